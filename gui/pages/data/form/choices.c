#include "pages/data/form/choices.h"

#include "core/records.h"

#include <era/names.h>

typedef struct {
    FormRows *rows;
    const FormRow *row;
} RowChoices;

static gboolean set_has(char *const *set, const char *name)
{
    while (*set && g_ascii_strcasecmp(*set, name) != 0)
        set++;
    return *set != NULL;
}

static void list_values(const FormRow *row, GPtrArray *items)
{
    g_auto(GStrv) set = g_strsplit(row->input == INPUT_SET ? row->value : "", ", ", -1);
    for (const EraSchemaValue *const *each = row->schema->values; *each; each++) {
        const EraSchemaValue *value = *each;
        gboolean has = set_has(set, value->name);
        if ((value->status == ERA_NAME_NO_EFFECT && !has) ||
            (row->allowed && !g_strv_contains(row->allowed, value->name)))
            continue;
        GuiItem *item =
            items_add(items, value->name, value->label, value->help[0] ? value->help : NULL);
        item->number = has ? 1 : 0;
        if (row->input == INPUT_SET) {
            item->icon = has ? "checkbox-checked-symbolic" : "checkbox-symbolic";
            item->style = has ? "accent" : NULL;
        }
    }
}

static void list_names(const FormRows *rows, const FormRow *row, const EraSchemaKind *kind,
                       GPtrArray *items)
{
    if (kind->either[0]) {
        list_names(rows, row, kind->either[0], items);
        items_add(items, NULL, kind->either[1]->heading, NULL)->is_heading = TRUE;
        list_names(rows, row, kind->either[1], items);
        return;
    }
    g_autofree const EraRecord **records =
        kind->scope == ERA_SCOPE_TABLES ? era_data_list(rows->data->data, kind->word, NULL) : NULL;
    if (records && records[0]) {
        records_list(rows->data, kind->word, FALSE, items);
        return;
    }
    g_autofree EraName *names = era_data_names(rows->data->data, kind, row->file->name, row->node);
    for (const EraName *name = names; name->name; name++)
        items_add(items, name->name, name->display_name ? name->display_name : name->name,
                  name->display_name ? name->name : NULL);
}

static void list_choices(gpointer data, GPtrArray *items)
{
    const RowChoices *choices = data;
    list_values(choices->row, items);
    if (choices->row->schema->refers)
        list_names(choices->rows, choices->row, choices->row->schema->refers, items);
}

static void choices_free(gpointer data)
{
    RowChoices *choices = data;
    form_rows_unref(choices->rows);
    g_free(choices);
}

void choices_open(GtkWidget *anchor, FormRows *rows, const FormRow *row,
                  void (*picked)(gpointer owner, const GuiItem *item), gpointer owner)
{
    RowChoices *choices = g_new(RowChoices, 1);
    *choices = (RowChoices){form_rows_ref(rows), row};
    const EraSchemaValue *known = row->value ? era_schema_value(row->schema, row->value) : NULL;
    const char *selected = row->link ? row->link->name : row->value;
    picker_open(anchor, &(Picking){list_choices, choices, choices_free,
                                   known ? known->name : selected, picked, owner});
}
