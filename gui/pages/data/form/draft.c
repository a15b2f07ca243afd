#include "pages/data/form/draft.h"

#include "base/hash.h"
#include "pages/data/form/labels.h"

#include <era/rules.h>

struct Draft {
    FormRows *source;
    const FormRow *list_row;
    GHashTable *values; /* what the user has set, by the rows' ids */

    /* Made anew after each change. */
    FormRows *rows;
    XmbNode *item;
    const char *const *targets; /* the only kinds of target that suit what is chosen, or NULL */
    const char *lacking;
    GArray *edits; /* EraEdits, whose text the rows hold */
};

/* Whether it means something only beside certain other values, as most of an effect's do. */
static gboolean is_conditional(const EraSchemaField *field)
{
    g_autoptr(XmbDocument) blank = xmb_document_new(field->parent->name);
    return !era_schema_applies(field, xmb_document_root(blank));
}

static gboolean is_asked_for(const EraSchemaField *field, const XmbNode *node)
{
    if (field->status == ERA_NAME_NO_EFFECT || g_str_equal(field->name, "*") ||
        !era_schema_applies(field, node))
        return FALSE;
    if (field_is_key(field->parent, field) || is_conditional(field))
        return TRUE;
    if (field->is_list || field->type == ERA_VALUE_NONE)
        return FALSE;
    return field_has_main_part(field->parent) ? field_is_main(field) : field->is_attribute;
}

static gboolean is_needed(const EraSchemaField *field)
{
    if (field->fallback || field->type == ERA_VALUE_MARK || field->type == ERA_VALUE_BOOL)
        return FALSE;
    if (field->is_list)
        return field->type != ERA_VALUE_NONE && field->type != ERA_VALUE_TEXT;
    const char *const *key = field->parent->key;
    const char *first = key[0] && g_str_equal(key[0], ".") ? key[1] : key[0];
    if (is_conditional(field))
        return field->type != ERA_VALUE_TEXT;
    return (field->type == ERA_VALUE_INTEGER && field_is_main(field)) ||
           (first && field->type != ERA_VALUE_VECTOR &&
            g_ascii_strcasecmp(first + (first[0] == '@'), field->name) == 0);
}

static const char *const *allowed_values(const Draft *draft, const EraSchemaField *field)
{
    return draft->targets && era_schema_value(field, draft->targets[0]) ? draft->targets : NULL;
}

/* A name that was picked does not carry over to another kind of name. */
static const char *id_of(Draft *draft, const char *path, const EraSchemaField *field)
{
    return form_rows_format(draft->rows, "%s %s", path, field->refers ? field->refers->word : "");
}

static const char *value_of(Draft *draft, const char *path, const EraSchemaField *field)
{
    const char *value = g_hash_table_lookup(draft->values, id_of(draft, path, field));
    const char *const *allowed = allowed_values(draft, field);
    if (allowed)
        return value && g_strv_contains(allowed, value) ? form_rows_format(draft->rows, "%s", value)
                                                        : allowed[0];
    if (value) {
        gboolean is_off = field->type == ERA_VALUE_MARK && !g_str_equal(value, "true");
        return value[0] && !is_off ? form_rows_format(draft->rows, "%s", value) : NULL;
    }
    if (!is_needed(field))
        return NULL;
    if (field->type == ERA_VALUE_ENUM)
        return field->values[0]->name;
    return field->type == ERA_VALUE_NUMBER || field->type == ERA_VALUE_INTEGER ? "1" : NULL;
}

static void add_edit(Draft *draft, EraEditAction action, const char *path, const char *value)
{
    EraEdit edit = {.action = action, .path = path, .value = value};
    g_array_append_val(draft->edits, edit);
}

static void add_row(Draft *draft, const char *path, const EraSchemaField *field,
                    const XmbNode *node, const char *value)
{
    /* Which weapons there are depends on the draft's own target. */
    gboolean needs_draft = field->refers && field->refers->scope == ERA_SCOPE_UNIT;
    FormRow row = {
        .type = ROW_FIELD,
        .id = id_of(draft, path, field),
        .label = field->label,
        .help = field_is_effect(field) ? NULL : field->help,
        .record = draft->list_row->record,
        .path = path,
        .schema = field,
        .file = draft->list_row->file,
        .node = needs_draft ? node : draft->list_row->node,
        .allowed = allowed_values(draft, field),
    };
    form_rows_set_value(draft->rows, &row, value);
    row.link = NULL;
    const EraSchemaValue *known = era_schema_value(field, row.value);
    if (known && known->help[0])
        row.help = known->help;
    form_rows_add(draft->rows, &row);
    if (value)
        add_edit(draft, ERA_EDIT_SET, path, value);
    else if (is_needed(field) && !draft->lacking)
        draft->lacking = field->label;
}

static void fill_attributes(Draft *draft, const EraSchemaField *element, XmbNode *node,
                            const char *path)
{
    for (const EraSchemaField *const *field = element->attributes; *field; field++) {
        if (!is_asked_for(*field, node))
            continue;
        const char *value = value_of(draft, form_rows_path(draft->rows, path, (*field)->name, TRUE),
                                     era_schema_resolve(*field, node));
        const EraSchemaValue *known = value ? era_schema_value(*field, value) : NULL;
        if (known && known->targets[0])
            draft->targets = known->targets;
        if (value)
            xmb_document_add_attribute(draft->rows->draft, node, (*field)->name, value);
    }
}

/* A part of the target comes late, since the target must be known first. */
static void add_attributes(Draft *draft, const EraSchemaField *element, const XmbNode *node,
                           const char *path, gboolean late)
{
    for (const EraSchemaField *const *each = element->attributes; *each; each++) {
        const EraSchemaField *field = era_schema_resolve(*each, node);
        gboolean is_late = field->refers && field->refers->scope == ERA_SCOPE_UNIT;
        /* What another value has made plain text, such as the weapon beside "all", is moot. */
        gboolean is_moot = field != *each && field->type == ERA_VALUE_TEXT;
        if (is_asked_for(*each, node) && is_late == late && !is_moot)
            add_row(draft, form_rows_path(draft->rows, path, field->name, TRUE), field, node,
                    xmb_node_attribute(node, field->name));
    }
}

static XmbNode *add_element(Draft *draft, const EraSchemaField *element, XmbNode *parent,
                            const char *path)
{
    XmbNode *node = xmb_document_append(draft->rows->draft, parent, element->name, "");
    if (element->is_list) {
        add_edit(draft, ERA_EDIT_APPEND, path, NULL);
        path = form_rows_format(draft->rows, "%s[#last]", path);
    }
    fill_attributes(draft, element, node, path);
    add_attributes(draft, element, node, path, FALSE);
    const EraSchemaField *resolved = era_schema_resolve(element, node);
    if (resolved->type != ERA_VALUE_NONE) {
        const char *value = value_of(draft, path, resolved);
        xmb_document_set_text(draft->rows->draft, node, value ? value : "");
        add_row(draft, path, resolved, node, value);
    }
    for (const EraSchemaField *const *child = element->children; *child; child++) {
        if (is_asked_for(*child, node))
            add_element(draft, *child, node,
                        form_rows_path(draft->rows, path, (*child)->name, FALSE));
    }
    add_attributes(draft, element, node, path, TRUE);
    return node;
}

/* Makes the elements from the file's root down to `element`, as the schema's calls expect them. */
static XmbNode *add_surroundings(Draft *draft, const EraSchemaField *element)
{
    if (element->parent) {
        XmbNode *parent = add_surroundings(draft, element->parent);
        return xmb_document_append(draft->rows->draft, parent, element->name, "");
    }
    draft->rows->draft = xmb_document_new(element->name);
    return xmb_document_root(draft->rows->draft);
}

static void build(Draft *draft)
{
    form_rows_unref(draft->rows);
    draft->rows = form_rows_new(draft->source->data);
    draft->targets = NULL;
    draft->lacking = NULL;
    g_array_set_size(draft->edits, 0);
    const EraSchemaField *list = draft->list_row->list;
    draft->item =
        add_element(draft, list, add_surroundings(draft, list->parent), draft->list_row->list_path);
}

Draft *draft_new(FormRows *rows, const FormRow *row)
{
    Draft *draft = g_new(Draft, 1);
    *draft = (Draft){
        .source = form_rows_ref(rows),
        .list_row = row,
        .values = g_hash_table_new_full(hash_string, g_str_equal, g_free, g_free),
        .edits = g_array_new(FALSE, FALSE, sizeof(EraEdit)),
    };
    build(draft);
    return draft;
}

void draft_free(Draft *draft)
{
    form_rows_unref(draft->source);
    g_hash_table_unref(draft->values);
    form_rows_unref(draft->rows);
    g_array_unref(draft->edits);
    g_free(draft);
}

void draft_set(Draft *draft, const FormRow *row, const char *value)
{
    g_hash_table_insert(draft->values, g_strdup(row->id), g_strdup(value));
    build(draft);
}

FormRows *draft_rows(const Draft *draft)
{
    return draft->rows;
}

const char *draft_lacks(const Draft *draft)
{
    return draft->lacking;
}

char *draft_sentence(const Draft *draft)
{
    gboolean has_one = field_is_effect(draft->list_row->list) && !draft->lacking;
    return has_one ? era_effect_describe(draft->rows->data->data, draft->item) : NULL;
}

FieldEdits *draft_edits(const Draft *draft)
{
    FieldEdits *edits = field_edits_new(draft->list_row->record);
    for (guint i = 0; i < draft->edits->len; i++) {
        const EraEdit *edit = &g_array_index(draft->edits, EraEdit, i);
        field_edits_add(edits, edit->action, edit->path, edit->value);
    }
    return edits;
}
