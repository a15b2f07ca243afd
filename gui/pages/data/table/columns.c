#include "pages/data/table/columns.h"

static const EraSchemaField *find_field(const char *kind, const char *path)
{
    return era_schema_find(era_schema_record(era_schema_kind(kind)), path);
}

static gboolean has_own(const char *kind, const char *path)
{
    const EraSchemaField *field = find_field(kind, path);
    return field && field->status != ERA_NAME_NO_EFFECT;
}

/* A squad has its members' fields, too. */
static const char *member_kind(const char *kind)
{
    return g_str_equal(kind, "squad") ? "object" : NULL;
}

void columns_add_first(const char *kind, GPtrArray *paths)
{
    if (!member_kind(kind))
        return;
    const EraSchemaField *member = era_schema_record(era_schema_kind(member_kind(kind)));
    for (const EraSchemaField *const *each = member->children; *each; each++) {
        const EraSchemaField *field = *each;
        if (field->prominence == ERA_PROMINENCE_MAIN && field->type == ERA_VALUE_NUMBER &&
            !field->is_list && !has_own(kind, field->name))
            g_ptr_array_add(paths, g_strdup(field->name));
    }
}

gboolean columns_has(const TableContent *content, const char *path)
{
    for (guint i = 0; i < content->table->n_columns; i++) {
        if (g_strcmp0(content->table->columns[i].path, path) == 0)
            return TRUE;
    }
    return g_strv_contains((const char *const *)content->more_columns, path);
}

static void add_columns(const TableContent *content, const char *kind, gboolean chief,
                        GPtrArray *items)
{
    g_auto(GStrv) paths = era_kind_paths(kind);
    for (char **path = paths; *path; path++) {
        const EraSchemaField *field = find_field(kind, *path);
        gboolean is_chief = field && field->prominence == ERA_PROMINENCE_MAIN;
        gboolean has_value =
            !field || (field->type != ERA_VALUE_NONE && field->status != ERA_NAME_NO_EFFECT);
        gboolean is_hidden = kind != content->kind && has_own(content->kind, *path);
        if (is_chief != chief || !has_value || is_hidden)
            continue;
        GuiItem *item = items_add(items, *path, field ? field->label : *path, field ? *path : NULL);
        gui_item_set_tag(item, columns_has(content, *path) ? "shown" : NULL);
    }
}

static void list_columns(gpointer data, GPtrArray *items)
{
    const TableContent *content = data;
    for (int pass = 0; pass < 2; pass++) {
        add_columns(content, content->kind, pass == 0, items);
        if (member_kind(content->kind))
            add_columns(content, member_kind(content->kind), pass == 0, items);
    }
}

void columns_pick(GtkWidget *anchor, TableContent *content,
                  void (*picked)(gpointer owner, const GuiItem *item), gpointer owner)
{
    picker_open(anchor, &(Picking){list_columns, table_content_ref(content), table_content_unref,
                                   NULL, picked, owner});
}
