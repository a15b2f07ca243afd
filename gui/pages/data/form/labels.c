#include "pages/data/form/labels.h"

#include "base/number.h"
#include "core/game-data.h"

#include <era/rules.h>

#define SUMMARY_PARTS 4

const char *field_default(const EraSchemaField *schema)
{
    if (!schema)
        return "";
    if (schema->fallback)
        return schema->fallback;
    if (schema->type == ERA_VALUE_MARK || schema->type == ERA_VALUE_BOOL)
        return "false";
    return schema->type == ERA_VALUE_NUMBER || schema->type == ERA_VALUE_INTEGER ? "0" : "";
}

static const EraRecord *find_record(const EraData *data, const EraSchemaKind *kind,
                                    const char *name)
{
    if (!kind || !name[0])
        return NULL;
    if (kind->either[0]) {
        const EraRecord *record = find_record(data, kind->either[0], name);
        return record ? record : find_record(data, kind->either[1], name);
    }
    gboolean has_form = kind->scope == ERA_SCOPE_TABLES && era_schema_record(kind);
    return has_form ? era_data_find(data, kind->word, name, NULL) : NULL;
}

const EraRecord *field_link(const EraData *data, const EraSchemaField *schema, const char *value)
{
    return schema && !schema->is_several ? find_record(data, schema->refers, value) : NULL;
}

char *field_value_text(const EraData *data, const EraSchemaField *schema, const char *value)
{
    const EraSchemaValue *known = era_schema_value(schema, value);
    const EraRecord *record = known ? NULL : field_link(data, schema, value);
    if (known || record)
        return g_strdup(known ? known->label : record_title(record));
    if (!schema || schema->type != ERA_VALUE_NUMBER || !value[0])
        return g_strdup(value);
    char *end = NULL;
    double number = g_ascii_strtod(value, &end);
    char text[NUMBER_TEXT_SIZE];
    /* The game's numbers are floats, and its files have more digits than those hold. */
    number_format_float(text, (float)number);
    return g_strdup(*end ? value : text);
}

char *field_text(const EraData *data, const EraField *field)
{
    if (field->text)
        return g_strdup(field->text);
    const EraSchemaField *schema = field->schema;
    g_autofree char *text = field_value_text(data, schema, field->value);
    if (schema && (schema->type == ERA_VALUE_MARK || schema->type == ERA_VALUE_BOOL))
        return g_strdup(g_ascii_strcasecmp(text, "true") == 0 ? "on" : "off");
    return g_strjoin(" ", text, schema && schema->unit[0] ? schema->unit : NULL, NULL);
}

gboolean field_is_key(const EraSchemaField *list, const EraSchemaField *part)
{
    if (!list || !part)
        return FALSE;
    for (const char *const *key = list->key; *key; key++) {
        gboolean is_attribute = **key == '@';
        if (is_attribute == !!part->is_attribute &&
            g_ascii_strcasecmp(*key + is_attribute, part->name) == 0)
            return TRUE;
    }
    return FALSE;
}

static gboolean any_is_main(const EraSchemaField *const *fields)
{
    while (*fields && (*fields)->prominence != ERA_PROMINENCE_MAIN)
        fields++;
    return *fields != NULL;
}

gboolean field_has_main_part(const EraSchemaField *schema)
{
    return schema && (any_is_main(schema->attributes) || any_is_main(schema->children));
}

gboolean field_is_main(const EraSchemaField *schema)
{
    return schema && (schema->prominence == ERA_PROMINENCE_MAIN || field_has_main_part(schema));
}

gboolean field_is_effect(const EraSchemaField *schema)
{
    const EraSchemaField *tech = era_schema_record(era_schema_kind("tech"));
    return schema && schema->is_ordered && schema->parent && schema->parent->parent == tech;
}

static void append_keys(GString *label, const EraData *data, const EraField *item,
                        const EraField *const *parts)
{
    for (; *parts; parts++) {
        const EraSchemaField *schema = (*parts)->schema;
        if (!field_is_key(item->schema, schema) || schema->type == ERA_VALUE_VECTOR ||
            g_ascii_strcasecmp((*parts)->value, schema->fallback ? schema->fallback : "") == 0)
            continue;
        g_autofree char *text = field_text(data, *parts);
        g_string_append_printf(label, "%s%s", label->len ? ", " : "", text);
    }
}

char *field_item_label(const EraData *data, const EraField *item, guint position)
{
    const EraSchemaField *schema = item->schema;
    if (field_is_effect(schema))
        return era_effect_describe(data, item->node);
    if (!schema)
        return g_strdup(item->name);
    if (!schema->key[0])
        return g_strdup_printf("%s %u", schema->label, position);
    g_autoptr(GString) keys = g_string_new(NULL);
    append_keys(keys, data, item, item->attributes);
    append_keys(keys, data, item, item->children);
    if (schema->defines && keys->len)
        return g_strdup(keys->str);
    return g_strjoin(": ", schema->label, keys->len ? keys->str : NULL, NULL);
}

static void append_parts(GPtrArray *texts, const EraData *data, const EraField *field,
                         const EraField *const *parts)
{
    gboolean main_only = field_has_main_part(field->schema);
    for (; *parts && texts->len < SUMMARY_PARTS; parts++) {
        const EraSchemaField *schema = (*parts)->schema;
        if (!schema || !(*parts)->value[0] || field_is_key(field->schema, schema) ||
            (main_only && !field_is_main(schema)))
            continue;
        g_autofree char *text = field_text(data, *parts);
        g_ptr_array_add(texts, g_strdup_printf("%s %s", schema->label, text));
    }
}

char *field_summary(const EraData *data, const EraField *field)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    append_parts(texts, data, field, field->attributes);
    append_parts(texts, data, field, field->children);
    return g_strjoinv(" · ", (char **)texts->pdata);
}
