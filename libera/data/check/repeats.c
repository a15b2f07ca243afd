/* Fields, items and records that their parent holds twice. */
#include "base/hash.h"
#include "base/name.h"
#include "data/check/scan.h"
#include "data/walk.h"

#include <string.h>

void siblings_clear(Siblings *siblings)
{
    g_clear_pointer(&siblings->by_key, g_hash_table_unref);
}

Finding *report_repeated_record(Findings *findings, SchemaKind kind, Place place, guint line,
                                const char *file_name)
{
    Rule rule = kind == SCHEMA_OBJECT  ? RULE_REPEATED_OBJECT
                : kind == SCHEMA_SQUAD ? RULE_REPEATED_SQUAD
                : kind == SCHEMA_TECH  ? RULE_REPEATED_TECH
                                       : RULE_REPEATED_KEY;
    const char *noun = schema_kind_info(kind)->noun;
    Finding *finding = findings_add(
        findings, rule, NULL, place, place.record,
        "the %s \"%s\" is defined twice, here and on line %u%s%s, %s; rename or remove one", noun,
        place.record, line, file_name ? " of " : "", file_name ? file_name : "",
        kind == SCHEMA_OBJECT ? "which is known to crash the game"
                              : "so one of the two is never used");
    finding->topic = rule == RULE_REPEATED_KEY ? noun : "";
    return finding;
}

static void report_string(Scan *scan, const XmbNode *first)
{
    Findings *findings = &scan->outline->findings;
    if (strcmp(first->text, scan->node->text) != 0)
        findings_add(findings, RULE_STRING_CONFLICT, NULL, scan->place, scan->place.record,
                     "the string %s is \"%s\" here, but \"%s\" on line %u; give one of them an id "
                     "of its own",
                     scan->place.record, findings_clip(findings, scan->node->text),
                     findings_clip(findings, first->text), first->line);
}

/* Such as `<Cost ResourceType="Power">`. */
static char *describe_item(Scan *scan)
{
    Findings *findings = &scan->outline->findings;
    GString *text = g_string_new("<");
    g_string_append(text, findings_clip(findings, scan->node->name));
    for (const char *const *part = scan->field->key; *part; part++) {
        const char *value = **part == '@' ? xmb_node_attribute(scan->node, *part + 1) : NULL;
        if (value)
            g_string_append_printf(text, " %s=\"%s\"", *part + 1, findings_clip(findings, value));
    }
    return g_string_free(g_string_append_c(text, '>'), FALSE);
}

/* Many may repeat one large element, so only those without children are compared with it. */
static gboolean is_plain_copy(const XmbNode *first, const XmbNode *node)
{
    return !first->first_child && !node->first_child && first->n_attributes == node->n_attributes &&
           !is_overlong(first->text, LONGEST_NAME) && xmb_node_same(first, node);
}

static void report_field(Scan *scan, const XmbNode *first)
{
    const char *record = scan->place.record;
    g_autofree char *item = describe_item(scan);
    gboolean is_copy = is_plain_copy(first, scan->node);
    gboolean is_entry = scan->field->is_ordered || scan->field->defines ||
                        (scan->field->is_list && !scan->field->parent->parent);
    Finding *finding =
        findings_add(&scan->outline->findings, is_entry ? RULE_REPEATED_KEY : RULE_REPEATED_FIELD,
                     NULL, scan->place, item, "%s%s%s is given twice, here and on line %u; %s",
                     item, *record ? " of " : "", record, first->line,
                     is_copy                   ? "the two are the same, so remove one"
                     : scan->field->is_ordered ? "give one of them another id"
                                               : "remove the one that should not count");
    finding->topic = scan->field->name;
    if (is_copy && !scan->field->is_ordered) {
        finding->shown.severity = ERA_SEVERITY_INFO;
        /* The game may count each item of a list. */
        finding->fix.kind = scan->field->is_list ? FIX_NONE : FIX_REMOVE;
    }
}

static const XmbNode *earlier_by_key(Siblings *siblings, const Scan *scan, const char *key)
{
    if (!siblings->by_key)
        siblings->by_key = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    char *full = g_strconcat(scan->field->name, "|", key, NULL);
    const XmbNode *first = g_hash_table_lookup(siblings->by_key, full);
    if (first)
        g_free(full);
    else
        g_hash_table_insert(siblings->by_key, full, (gpointer)scan->node);
    return first;
}

static const XmbNode *earlier_field(Siblings *siblings, const Scan *scan)
{
    for (guint i = 0; i < siblings->count; i++)
        if (siblings->fields[i] == scan->field)
            return siblings->nodes[i];
    if (siblings->count == G_N_ELEMENTS(siblings->fields))
        return earlier_by_key(siblings, scan, "");
    siblings->fields[siblings->count] = scan->field;
    siblings->nodes[siblings->count++] = scan->node;
    return NULL;
}

/* An item that goes by its own text, such as a flag or an effect, does no harm twice. */
static gboolean must_be_unique(const EraSchemaField *field)
{
    if (field->defines)
        return TRUE;
    return *field->name != '*' && field->status != ERA_NAME_NO_EFFECT &&
           (!field->is_list ||
            (*field->key && !g_strv_contains(field->key, ".") && !schema_may_repeat(field)));
}

void judge_repeat(Scan *scan, Siblings *siblings)
{
    const EraSchemaField *field = scan->field;
    if (!must_be_unique(field))
        return;
    g_autofree char *key = era_schema_key(field, scan->node);
    if (key && !key[strspn(key, "|")])
        return;
    const XmbNode *first =
        key ? earlier_by_key(siblings, scan, key) : earlier_field(siblings, scan);
    if (!first)
        return;
    SchemaKind kind = schema_kind_of(field->defines);
    if (kind == SCHEMA_STRING)
        report_string(scan, first);
    else if (kind && !field->key[1])
        report_repeated_record(
            &scan->outline->findings, kind, scan->place, first->line,
            kind <= SCHEMA_TECH ? name_last_part(schema_file_pattern(scan->schema)) : NULL);
    else
        report_field(scan, first);
}
