#include "pages/data/form/outline.h"

#include "pages/data/form/labels.h"
#include "pages/data/form/members.h"

#include <string.h>

/* So few fields are not worth a folder. */
#define FEW_FIELDS 3
#define UNGROUPED_FIELDS 14
/* Elements that can hold their own kind would otherwise unfold for ever. */
#define MAX_DEPTH 8

/* An element whose fields are being listed. */
typedef struct {
    const EraSchemaField *schema;
    const EraField *field; /* NULL if the record lacks it, as is `base` if the game's does */
    const EraField *base;
    const EraField *nearest; /* it, or else the nearest around it that is there */
    const char *path;
    const char *id;
    guint depth;
    gboolean compared;
} Scope;

static void add_fields(Outline *outline, const Scope *scope, GPtrArray *members);
static void add_member(Outline *outline, const Scope *scope, const Member *member);

static const EraData *data_of(const Outline *outline)
{
    return outline->rows->data->data;
}

static FormRow *add_row(Outline *outline, const Scope *scope, RowType type, const char *name,
                        const char *label)
{
    FormRow row = {
        .type = type,
        .id = form_rows_format(outline->rows, "%s/%s", scope->id, name),
        .depth = scope->depth,
        .label = label,
        .record = outline->record,
        .path = scope->path,
        .file = scope->nearest->file,
        .node = scope->nearest->node,
    };
    return form_rows_add(outline->rows, &row);
}

/* Makes it a row that opens, and returns whether it is open. */
static gboolean unfold(const Outline *outline, FormRow *row, gboolean at_first)
{
    gpointer chosen =
        outline->opened ? g_hash_table_lookup(outline->opened, row->id) : OUTLINE_OPEN;
    gboolean open = chosen ? chosen == OUTLINE_OPEN : at_first;
    row->branch = open ? ITEM_OPEN : ITEM_CLOSED;
    return open;
}

static void add_each(Outline *outline, const Scope *scope, const GPtrArray *members)
{
    for (guint i = 0; i < members->len; i++)
        add_member(outline, scope, members->pdata[i]);
}

/* Returns whether the folder is open. */
static gboolean add_folder(Outline *outline, const Scope *scope, const char *label,
                           const GPtrArray *members)
{
    FormRow *row =
        add_row(outline, scope, ROW_FOLDER, form_rows_format(outline->rows, "(%s)", label), label);
    guint changed = 0;
    for (guint i = 0; scope->compared && i < members->len; i++)
        changed += member_is_changed(members->pdata[i]) ? 1 : 0;
    if (changed > 0)
        row->change = form_rows_format(outline->rows, "%u changed", changed);
    return unfold(outline, row, FALSE);
}

static const char *group_of(const Member *member)
{
    const EraSchemaField *schema = member->schema;
    if (!schema || schema->status == ERA_NAME_NO_EFFECT)
        return "Unknown or without effect";
    /* The fields of another file, such as an object's tactics, go by that file's name. */
    return schema->group[0] ? schema->group : schema->parent->label;
}

static void add_groups(Outline *outline, const Scope *scope, const GPtrArray *members)
{
    if (members->len <= UNGROUPED_FIELDS) {
        add_each(outline, scope, members);
        return;
    }
    g_autoptr(GPtrArray) groups = g_ptr_array_new();
    for (guint i = 0; i < members->len; i++) {
        const char *group = group_of(members->pdata[i]);
        if (!g_ptr_array_find_with_equal_func(groups, group, g_str_equal, NULL))
            g_ptr_array_add(groups, (char *)group);
    }
    Scope inner = *scope;
    inner.depth += groups->len > 1;
    for (guint g = 0; g < groups->len; g++) {
        g_autoptr(GPtrArray) own = g_ptr_array_new();
        for (guint i = 0; i < members->len; i++) {
            if (g_str_equal(group_of(members->pdata[i]), groups->pdata[g]))
                g_ptr_array_add(own, members->pdata[i]);
        }
        if (groups->len == 1 || add_folder(outline, scope, groups->pdata[g], own))
            add_each(outline, &inner, own);
    }
}

/* An item's label tells its key, so a key of one attribute needs no row. */
static GPtrArray *list_members(const Scope *scope)
{
    GPtrArray *members = members_list(scope->schema, scope->field, scope->base);
    gboolean has_one_key = scope->schema && scope->schema->key[0] && !scope->schema->key[1];
    for (guint i = members->len; has_one_key && i-- > 0;) {
        const Member *member = members->pdata[i];
        if (member->is_attribute && member->items->len > 0 && scope->depth > 0 &&
            field_is_key(scope->schema, member->schema))
            g_ptr_array_remove_index(members, i);
    }
    return members;
}

static Scope scope_of(const Scope *outer, const FormRow *row, const EraField *field,
                      const EraField *base)
{
    return (Scope){
        .schema = row->schema,
        .field = field,
        .base = base,
        .nearest = field ? field : outer->nearest,
        .path = field ? field->path : row->path,
        .id = row->id,
        .depth = outer->depth + 1,
        /* What is new is marked as a whole. */
        .compared = outer->compared && (base || !field),
    };
}

/* A row with a value has its main parts below it, and opens for the others. */
static void add_parts_of_value(Outline *outline, const Scope *inner, FormRow *row,
                               const GPtrArray *members)
{
    for (guint i = 0; i < members->len; i++) {
        const Member *member = members->pdata[i];
        if (field_is_main(member->schema) || unfold(outline, row, FALSE))
            add_member(outline, inner, member);
    }
}

static void add_parts(Outline *outline, const Scope *inner, FormRow *row)
{
    g_autoptr(GPtrArray) members = list_members(inner);
    if (members->len == 0 || inner->depth > MAX_DEPTH)
        return;
    if (row->input != INPUT_NONE && !field_is_effect(row->schema)) {
        if (inner->field)
            add_parts_of_value(outline, inner, row, members);
        return;
    }
    gboolean at_first = outline->open_items && g_strv_contains(outline->open_items, row->label);
    gboolean open = unfold(outline, row, at_first);
    FormRow own = *row;
    row->input = INPUT_NONE;
    row->link = NULL;
    row->shown = NULL;
    if (!open)
        return;
    add_fields(outline, inner, members);
    if (own.input != INPUT_NONE && inner->field) {
        own = (FormRow){ROW_FIELD,
                        .id = form_rows_format(outline->rows, "%s/.", row->id),
                        .depth = inner->depth,
                        .label = "Which",
                        .record = own.record,
                        .path = own.path,
                        .schema = own.schema,
                        .file = own.file,
                        .node = own.node};
        form_rows_set_value(outline->rows, form_rows_add(outline->rows, &own), inner->field->value);
    }
}

static const char *describe_change(Outline *outline, const FormRow *row, const EraField *base)
{
    const EraData *data = outline->rows->data->base;
    if (!base && row->list)
        return "Added by your mod";
    if (!base) {
        const char *before = field_default(row->schema);
        return form_rows_format(outline->rows, "Game: %s", before[0] ? before : "none");
    }
    g_autofree char *text = field_is_effect(base->schema) ? field_item_label(data, base, 0)
                            : row->input == INPUT_NONE    ? field_summary(data, base)
                                                          : field_text(data, base);
    const char *now = row->input == INPUT_NONE ? row->help : row->shown;
    gboolean tells = text[0] && g_strcmp0(text, now) != 0 && !g_str_equal(text, row->label);
    return tells ? form_rows_format(outline->rows, "Game: %s", text) : "Changed by your mod";
}

static void show_wording(FormRow *row, const char *path, const char *text)
{
    row->path = path;
    row->input = INPUT_TEXT;
    row->is_wording = TRUE;
    row->value = row->shown = text ? text : "";
    row->link = NULL;
}

/* Fills in a row that has its label, path and schema, and adds the rows below it. */
static void fill_field(Outline *outline, const Scope *scope, FormRow *row, const EraField *field,
                       const EraField *base)
{
    FormRows *rows = outline->rows;
    Scope inner = scope_of(scope, row, field, base);
    row->file = inner.nearest->file;
    row->node = inner.nearest->node;
    form_rows_set_value(rows, row, field ? field->value : NULL);
    g_autofree char *text_name = field || !row->schema ? NULL : era_field_text_name(row->schema);
    if (field && field->text_path)
        show_wording(row, field->text_path, field->text);
    else if (text_name)
        show_wording(row, form_rows_path(rows, scope->path, text_name, FALSE), NULL);

    if (field && row->input == INPUT_NONE && !field->value[0] && !field_is_effect(row->schema))
        row->help = form_rows_take(rows, field_summary(data_of(outline), field));
    else if (row->schema && !field_is_effect(row->schema) && row->position <= 1)
        row->help = row->schema->help;
    if (scope->compared && fields_differ(field, base))
        row->change = describe_change(outline, row, base);
    add_parts(outline, &inner, row);
}

static FormRow *add_member_row(Outline *outline, const Scope *scope, const Member *member,
                               RowType type, const char *suffix)
{
    FormRows *rows = outline->rows;
    const char *name =
        form_rows_format(rows, "%s%s%s", member->is_attribute ? "@" : "", member->name, suffix);
    FormRow *row = add_row(outline, scope, type, name, NULL);
    row->schema = member->is_attribute && scope->field
                      ? era_schema_resolve(member->schema, scope->field->node)
                      : member->schema;
    row->label = row->schema ? row->schema->label : member->name;
    row->path = form_rows_path(rows, scope->path, member->name, member->is_attribute);
    return row;
}

static void append_value(GString *text, const char *sign, const EraField *item, gboolean as_label)
{
    const EraSchemaValue *known = as_label ? era_schema_value(item->schema, item->value) : NULL;
    g_string_append_printf(text, "%s%s%s", text->len ? ", " : "", sign,
                           known ? known->label : item->value);
}

static void add_set(Outline *outline, const Scope *scope, const Member *member)
{
    FormRow *row = add_member_row(outline, scope, member, ROW_FIELD, "");
    GString *values = g_string_new(NULL);
    GString *labels = g_string_new(NULL);
    g_autoptr(GString) change = g_string_new(NULL);
    for (guint i = 0; i < member->items->len; i++) {
        append_value(values, "", member->items->pdata[i], FALSE);
        append_value(labels, "", member->items->pdata[i], TRUE);
        if (!member->origins->pdata[i])
            append_value(change, "+ ", member->items->pdata[i], TRUE);
    }
    for (guint i = 0; i < member->base_items->len; i++) {
        if (member_has_lost(member, member->base_items->pdata[i]))
            append_value(change, "− ", member->base_items->pdata[i], TRUE);
    }
    row->input = INPUT_SET;
    row->value = form_rows_take(outline->rows, g_string_free(values, FALSE));
    row->shown = form_rows_take(outline->rows, g_string_free(labels, FALSE));
    row->help = row->shown[0] ? row->shown : member->schema->help;
    if (scope->compared && change->len > 0)
        row->change = form_rows_format(outline->rows, "%s", change->str);
}

static FormRow *add_item_row(Outline *outline, const Scope *scope, const Member *member,
                             RowType type, guint index)
{
    gboolean removed = type == ROW_REMOVED;
    const EraField *item = (removed ? member->base_items : member->items)->pdata[index];
    const EraData *data = removed ? outline->rows->data->base : data_of(outline);
    const char *suffix = form_rows_format(outline->rows, "%s%u", removed ? "-" : "#", index);
    FormRow *row = add_member_row(outline, scope, member, type, suffix);
    row->list_path = row->path;
    row->list = member->schema;
    row->position = index + 1;
    row->count = member->items->len;
    row->path = item->path;
    row->schema = item->schema;
    row->label = form_rows_take(outline->rows, field_item_label(data, item, index + 1));
    if (removed) {
        const char *bracket = strchr(field_step(item, scope->base), '[');
        row->path =
            bracket && bracket[1] == '#'
                ? form_rows_format(outline->rows, "%s[#was %s", row->list_path, bracket + 2)
                : form_rows_format(outline->rows, "%s%s", row->list_path, bracket ? bracket : "");
        row->shown = form_rows_take(outline->rows, field_text(data, item));
        row->change = "Removed by your mod";
    }
    return row;
}

static void add_list(Outline *outline, const Scope *scope, const Member *member)
{
    for (guint i = 0; i < member->items->len; i++) {
        const EraField *item = member->items->pdata[i];
        fill_field(outline, scope, add_item_row(outline, scope, member, ROW_FIELD, i), item,
                   member->origins->pdata[i]);
    }
    for (guint i = 0; scope->compared && i < member->base_items->len; i++) {
        if (member_has_lost(member, member->base_items->pdata[i]))
            add_item_row(outline, scope, member, ROW_REMOVED, i);
    }
    /* Among a record's main fields, the menu of an item adds another. */
    const EraSchemaField *schema = member->schema;
    if (member->items->len > 0 && !scope->path[0] && scope->depth == 0 && !schema->defines)
        return;
    FormRow *row = add_member_row(outline, scope, member, ROW_ADD, "+");
    row->list_path = row->path;
    row->list = schema;
    row->label = form_rows_format(outline->rows, "Add %s…", schema->label);
    if (member->items->len > 0) {
        const EraField *last = member->items->pdata[member->items->len - 1];
        row->file = last->file;
        row->node = last->node->parent;
    }
}

static const EraField *only_item(const GPtrArray *items)
{
    return items->len > 0 ? items->pdata[items->len - 1] : NULL;
}

static void add_member(Outline *outline, const Scope *scope, const Member *member)
{
    const EraSchemaField *schema = member->schema;
    if (schema && schema->is_list) {
        if (schema->type == ERA_VALUE_ENUM && !schema->attributes[0])
            add_set(outline, scope, member);
        else
            add_list(outline, scope, member);
        return;
    }
    const EraField *field = only_item(member->items);
    FormRow *row = add_member_row(outline, scope, member, ROW_FIELD, "");
    if (field) {
        row->path = field->path;
        row->schema = field->schema;
    }
    fill_field(outline, scope, row, field, only_item(member->base_items));
}

/* A main field that only holds others gets a card of its own. */
static void add_card(Outline *outline, const Scope *scope, const Member *member)
{
    const EraSchemaField *schema = member->schema;
    FormRow *row = add_member_row(outline, scope, member, ROW_HEADING, ":");
    if (schema->is_list) {
        row->label = schema->defines ? schema->defines->heading : schema->label;
        if (outline->heading)
            row->label = form_rows_format(outline->rows, "%s: %s", outline->heading, row->label);
        add_list(outline, scope, member);
        return;
    }
    row->help = schema->help;
    Scope inner = scope_of(scope, row, only_item(member->items), only_item(member->base_items));
    inner.depth = 0;
    inner.compared = scope->compared;
    g_autoptr(GPtrArray) members = list_members(&inner);
    add_fields(outline, &inner, members);
}

static gboolean is_main(const Outline *outline, const Scope *scope, const Member *member)
{
    const EraSchemaField *outer = scope->path[0] || member->is_attribute
                                      ? NULL
                                      : era_schema_child(outline->outer, member->name);
    return field_is_main(member->schema) && !(outer && outer->status != ERA_NAME_NO_EFFECT) &&
           (member->schema->prominence == ERA_PROMINENCE_MAIN || member->items->len > 0);
}

static void add_fields(Outline *outline, const Scope *scope, GPtrArray *members)
{
    g_autoptr(GPtrArray) rest = g_ptr_array_new();
    g_autoptr(GPtrArray) cards = g_ptr_array_new();
    for (guint i = 0; i < members->len; i++) {
        Member *member = members->pdata[i];
        if (!is_main(outline, scope, member))
            g_ptr_array_add(rest, member);
        else if (scope->depth == 0 && member->schema->type == ERA_VALUE_NONE)
            g_ptr_array_add(cards, member);
        else
            add_member(outline, scope, member);
    }
    Scope inner = *scope;
    inner.depth++;
    if (rest->len == members->len || rest->len <= FEW_FIELDS)
        add_groups(outline, scope, rest);
    else if (add_folder(outline, scope, "More Fields", rest))
        add_groups(outline, &inner, rest);
    for (guint i = 0; i < cards->len; i++)
        add_card(outline, scope, cards->pdata[i]);
}

gboolean outline_add(Outline *outline, GError **error)
{
    FormRows *rows = outline->rows;
    EraField *root = era_record_fields(rows->data->data, outline->record, error);
    if (!root)
        return FALSE;
    g_ptr_array_add(rows->trees, root);
    const EraRecord *original = record_namesake(rows->data->base, outline->record);
    EraField *base = original ? era_record_fields(rows->data->base, original, NULL) : NULL;
    if (base)
        g_ptr_array_add(rows->trees, base);

    Scope scope = {root->schema, root, base, root, "", outline->id, 0, base != NULL};
    add_row(outline, &scope, ROW_HEADING, ":", outline->heading)->help = outline->help;
    /* A string, for one, is its own value. */
    if (root->schema && root->schema->type != ERA_VALUE_NONE) {
        FormRow *row = add_row(outline, &scope, ROW_FIELD, ".", root->schema->label);
        row->schema = root->schema;
        form_rows_set_value(rows, row, root->value);
        if (base && !g_str_equal(root->value, base->value))
            row->change = describe_change(outline, row, base);
    }
    g_autoptr(GPtrArray) members = list_members(&scope);
    add_fields(outline, &scope, members);
    return TRUE;
}
