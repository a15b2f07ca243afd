/* Records, and the keys of lists. */
#include "base/number.h"
#include "schema/private.h"

#include <string.h>

/* Deeper than this lies no record. */
#define DEEPEST_RECORD 3

static const char *child_text(const XmbNode *node, const char *name)
{
    const XmbNode *child = xmb_node_child(node, name);
    return child ? child->text : NULL;
}

/* `part` is ".", "@attribute" or "Child". */
static const char *part_text(const XmbNode *node, const char *part)
{
    return *part == '.'   ? node->text
           : *part == '@' ? xmb_node_attribute(node, part + 1)
                          : child_text(node, part);
}

const char *schema_record_key(const EraSchemaField *field, const XmbNode *node)
{
    if (!field || !field->defines || !node)
        return NULL;
    const char *key = part_text(node, ((const Field *)field)->named);
    return key && *key ? key : NULL;
}

const char *schema_key(const SchemaFile *file, const XmbNode *node, SchemaKind *kind)
{
    const XmbNode *above = node;
    for (guint depth = 0; above && depth <= DEEPEST_RECORD; depth++)
        above = above->parent;
    const EraSchemaField *field = above ? NULL : era_schema_field(file, node, NULL);
    const char *key = schema_record_key(field, node);
    if (!key || field->defines->scope == ERA_SCOPE_GAME)
        return NULL;
    if (kind)
        *kind = schema_kind_of(field->defines);
    return key;
}

gboolean schema_is_skipped(const SchemaFile *file, const XmbNode *node)
{
    if (!schema_file_skips(file) || !node->parent || node->parent->parent)
        return FALSE;
    const EraSchemaField *field = era_schema_field(file, node, NULL);
    const char *update = field && field->defines ? xmb_node_attribute(node, "update") : NULL;
    return update && g_ascii_strcasecmp(update, "true") == 0;
}

/* So that `1.0` and `1`, or `1, 2, 3` and `1,2,3`, are one key. */
static void append_numbers(GString *key, const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", 3);
    for (char **part = parts; *part; part++) {
        double number;
        char digits[NUMBER_TEXT_SIZE];
        gboolean is_number = schema_number(*part, &number);
        if (is_number)
            number_format_double(digits, number);
        if (part > parts)
            g_string_append_c(key, ',');
        g_string_append(key, is_number ? digits : *part);
    }
}

static void append_part(GString *key, const EraSchemaField *list, const XmbNode *node,
                        const char *part)
{
    /* ".=WORD" asks only whether the text is that word. */
    if (part[0] == '.' && part[1]) {
        if (g_ascii_strcasecmp(node->text, part + 2) == 0)
            g_string_append(key, part + 2);
        return;
    }
    const EraSchemaField *field = *part == '.'   ? list
                                  : *part == '@' ? era_schema_attribute(list, part + 1)
                                                 : era_schema_child(list, part);
    const char *text = part_text(node, part);
    /* A record whose name is no part of its key goes by that name where the key is not whole. */
    if (!text && list->defines)
        text = part_text(node, ((const Field *)list)->named);
    if (!text)
        g_string_append(key, field->fallback ? field->fallback : "");
    else if (field->type == ERA_VALUE_MARK)
        g_string_append_c(key, '1');
    else if (field->type >= ERA_VALUE_INTEGER && field->type <= ERA_VALUE_VECTOR)
        append_numbers(key, text);
    else
        g_string_append(key, text);
}

char *era_schema_key(const EraSchemaField *field, const XmbNode *node)
{
    if (!field || !*field->key)
        return NULL;
    GString *key = g_string_new(NULL);
    for (const char *const *part = field->key; *part; part++) {
        if (part > field->key)
            g_string_append_c(key, '|');
        append_part(key, field, node, *part);
    }
    return g_string_free(g_string_ascii_down(key), FALSE);
}

static const char *string_id(const XmbNode *record, const char *usual, const char *of_leader)
{
    /* A power keeps its fields one level down. */
    const char *id = child_text(xmb_node_child(record, "Attributes"), usual);
    if (!id)
        id = child_text(record, usual);
    return id ? id : child_text(record, of_leader);
}

const char *schema_name_id(const XmbNode *record)
{
    return string_id(record, "DisplayNameID", "NameID");
}

const char *schema_description_id(const XmbNode *record)
{
    return string_id(record, "RolloverTextID", "DescriptionID");
}
