#include "data/fields/values.h"

#include "base/fail.h"
#include "data/check/names.h"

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

static const char *check_name(const Tables *tables, const EraSchemaKind *info, const char *value,
                              const EraFile *file, const XmbNode *node, GError **error)
{
    SchemaKind kind = schema_kind_of(info);
    const Record *record = tables_find(tables, kind, value);
    if (record)
        return record->shown.name;
    if (!file && (info->scope == ERA_SCOPE_FILE || info->scope == ERA_SCOPE_UNIT))
        return value;
    return names_require(tables, kind, value, file ? file->key : NULL, node, error) ? value : NULL;
}

const char *value_check(const Tables *tables, const EraSchemaField *field, const char *value,
                        const EraFile *file, const XmbNode *node, GError **error)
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
    return check_name(tables, field->refers, value, file, node, error);
}
