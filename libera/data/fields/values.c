#include "data/fields/values.h"

#include "base/fail.h"
#include "base/name.h"

gboolean field_is_number(const EraSchemaField *field)
{
    return field && !field->is_several &&
           (field->type == ERA_VALUE_NUMBER || field->type == ERA_VALUE_INTEGER);
}

gboolean value_same(const EraSchemaField *field, const char *a, const char *b)
{
    double first = 0;
    double second = 0;
    if (field_is_number(field) && schema_number(a, &first) && schema_number(b, &second))
        return field->type == ERA_VALUE_INTEGER ? first == second : (float)first == (float)second;
    return xmb_value_same(a, b) || (field && field->type != ERA_VALUE_TEXT && caseless_equal(a, b));
}

static const char *check_local(const EraSchemaKind *kind, const char *value, const XmbNode *tactics,
                               GError **error)
{
    const EraSchemaField *field = era_schema_record(kind);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const XmbNode *node = xmb_node_child(tactics, field->name); node;
         node = xmb_node_next(node, field->name)) {
        const char *name = schema_record_key(field, node);
        if (caseless_equal(name, value))
            return value;
        if (name)
            g_ptr_array_add(names, (gpointer)name);
    }
    const char *meant = name_nearest(value, (const char *const *)names->pdata, names->len);
    fail_set(error, ERA_ERROR, ERA_ERROR_INVALID, "its tactics have no %s \"%.60s\"", kind->noun,
             value);
    if (meant)
        fail_append(error, "; did you mean \"%s\"?", meant);
    return NULL;
}

static const char *check_name(const Tables *tables, const EraSchemaKind *info, const char *value,
                              const XmbNode *tactics, GError **error)
{
    SchemaKind kind = schema_kind_of(info);
    if (schema_kind_is_shared(kind) || kind == SCHEMA_UNIT) {
        const Record *record = tables_require(tables, kind, value, error);
        return record ? record->shown.name : NULL;
    }
    if (info->scope == ERA_SCOPE_FILE && tactics)
        return check_local(info, value, tactics, error);
    g_autofree char *file = schema_file_name(kind, value);
    if (file && tables_lack(tables, kind, value)) {
        era_game_find(tables->game, file, error);
        return NULL;
    }
    return value;
}

const char *value_check(const Tables *tables, const EraSchemaField *field, const char *value,
                        const XmbNode *tactics, GError **error)
{
    if (!field)
        return value;
    if (field->type == ERA_VALUE_NONE)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "%s has no value of its own; name one of its fields, as in %s/%s%s",
                         field->name, field->name, *field->children ? "" : "@",
                         *field->children     ? field->children[0]->name
                         : *field->attributes ? field->attributes[0]->name
                                              : "name");
    if (field->type == ERA_VALUE_MARK || field->type == ERA_VALUE_BOOL) {
        if (caseless_equal(value, "true") || caseless_equal(value, "false"))
            return caseless_equal(value, "true") ? "true" : "false";
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "%s takes true or false, not \"%.60s\"", field->name, value);
    }
    const EraSchemaValue *known = era_schema_value(field, value);
    if (known && known->status == ERA_NAME_NO_EFFECT)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "the game does not know the %s \"%s\", so it would do nothing",
                         field->name, known->name);
    if (known || !era_schema_accepts(field, value, error))
        return known ? known->name : NULL;
    if (field->type != ERA_VALUE_REFERENCE || field->is_several)
        return value;
    return check_name(tables, field->refers, value, tactics, error);
}
