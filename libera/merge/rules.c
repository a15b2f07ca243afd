#include "merge/rules.h"

#include <stdlib.h>
#include <string.h>

const SchemaFile *rules_file(const char *name, const XmbNode *root)
{
    const SchemaFile *file = era_schema_file(name);
    return file || !root ? file : schema_file_by_root(root);
}

static int compare_attributes(const void *first, const void *second)
{
    return g_ascii_strcasecmp(((const XmbAttribute *)first)->name,
                              ((const XmbAttribute *)second)->name);
}

static void append_part(GString *key, const char *part)
{
    if (*part)
        g_string_append(g_string_append(key, key->len > 0 ? "|" : ""), part);
}

static gboolean is_amount(const char *attribute)
{
    return g_ascii_strcasecmp(attribute, "amount") == 0 ||
           g_ascii_strcasecmp(attribute, "relativity") == 0;
}

/* All attributes count but those that say how much, also ones that the schema lacks. A value that
 * is a number or empty says nothing without its name. */
static void append_effect_key(GString *key, const EraSchemaField *target, const XmbNode *effect)
{
    g_autofree XmbAttribute *sorted = g_new(XmbAttribute, effect->n_attributes + 1);
    for (guint32 i = 0; i < effect->n_attributes; i++)
        sorted[i] = effect->attributes[i];
    qsort(sorted, effect->n_attributes, sizeof *sorted, compare_attributes);
    for (guint32 i = effect->n_attributes; i-- > 0;) {
        if (is_amount(sorted[i].name))
            continue;
        gboolean is_name = g_ascii_isalpha(*sorted[i].value);
        append_part(key, is_name ? sorted[i].value : sorted[i].name);
        if (!is_name)
            g_string_append(g_string_append_c(key, '='), sorted[i].value);
    }
    append_part(key, effect->text);
    for (const XmbNode *node = xmb_node_child(effect, target->name); node;
         node = xmb_node_next(node, target->name)) {
        for (guint32 i = 0; i < node->n_attributes; i++)
            append_part(key, node->attributes[i].value);
        append_part(key, node->text);
    }
}

static const char *key_part(const char *part, const XmbNode *node)
{
    if (*part == '@')
        return xmb_node_attribute(node, part + 1);
    const XmbNode *holder = *part == '.' ? node : xmb_node_child(node, part);
    return holder ? holder->text : NULL;
}

void rules_append_key(GString *key, const EraSchemaField *field, const XmbNode *node)
{
    const EraSchemaField *target = schema_counts_per(field);
    if (target) {
        append_effect_key(key, target, node);
        return;
    }
    if (!field || !field->key[0])
        return;
    /* A key of one part is shown as it is written. */
    const char *written = field->key[1] ? NULL : key_part(field->key[0], node);
    g_autofree char *joined = written ? NULL : era_schema_key(field, node);
    if (written || joined)
        g_string_append(key, written ? written : joined);
}

gboolean rules_is_set(const EraSchemaField *field)
{
    return field && field->is_list && !field->defines && field->key[0] && !field->key[1] &&
           field->key[0][0] == '.' && !field->attributes[0] && !field->children[0];
}

static gboolean has_grandchildren(const XmbNode *node)
{
    for (const XmbNode *child = node->first_child; child; child = child->next)
        if (child->first_child)
            return TRUE;
    return FALSE;
}

/* Whether its text is for people, and no name of anything. */
static gboolean keeps_case(const EraSchemaField *field)
{
    if (field->type != ERA_VALUE_TEXT || (field->varies && !field->defines))
        return FALSE;
    return !g_strv_contains(field->key, ".");
}

static XmbRuleFlags flags_of(const EraSchemaField *field, const XmbNode *node, gboolean has_key)
{
    XmbRuleFlags flags = field->is_ordered ? 0 : XMB_RULE_UNORDERED;
    if (!keeps_case(field))
        flags |= XMB_RULE_CASELESS;
    if (schema_is_ignored(field))
        return flags | XMB_RULE_SINGLE | XMB_RULE_WHOLE;
    if (!field->is_list) {
        gboolean holds = field->type == ERA_VALUE_NONE && field->children[0];
        return flags | XMB_RULE_SINGLE | (holds ? XMB_RULE_CONTAINER : 0);
    }
    /* An effect's amount means nothing without its relativity, and nothing says that two edits of
     * an item without a key are about one thing. */
    if (schema_counts_per(field) || (!has_key && !has_grandchildren(node)))
        return flags | XMB_RULE_ITEM | XMB_RULE_WHOLE;
    gboolean is_record = has_key && (field->defines || node->first_child);
    return is_record ? flags : flags | XMB_RULE_ITEM;
}

void rules_apply(const XmbNode *node, gconstpointer parent_type, gboolean is_top, XmbRule *rule,
                 gconstpointer file)
{
    const EraSchemaField *field =
        is_top ? era_schema_root(file) : era_schema_child(parent_type, node->name);
    rule->type = field;
    /* A field of any name says only what its value may be. */
    if (!field || (*field->name == '*' && !field->key[0]))
        return;
    if (field->is_list)
        rules_append_key(rule->key, field, node);
    rule->flags = flags_of(field, node, rule->key->len > 0);
}

XmbCompareOptions rules_for(const SchemaFile *file)
{
    return (XmbCompareOptions){.rule = rules_apply, .data = file};
}
