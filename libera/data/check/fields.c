/* The rules for the names and values of one element. */
#include "data/check/scan.h"
#include "data/check/suggest.h"
#include "data/walk.h"

#include <string.h>

static Findings *findings_of(const Scan *scan)
{
    return &scan->outline->findings;
}

static const char *where(const Scan *scan, const char *attribute)
{
    return findings_where(findings_of(scan), scan->node->name, attribute, scan->place.record);
}

/* `list` is one of a field's lists of fields, or else its `values`. */
static Suggester *suggester_of(Scan *scan, gconstpointer list, gboolean are_values)
{
    Suggester *suggester = g_hash_table_lookup(scan->suggesters, list);
    if (suggester)
        return suggester;
    suggester = suggester_new();
    g_hash_table_insert(scan->suggesters, (gpointer)list, suggester);
    for (const EraSchemaValue *const *value = list; are_values && *value; value++)
        if ((*value)->status != ERA_NAME_NO_EFFECT)
            suggester_add(suggester, (*value)->name, (*value)->label);
    for (const EraSchemaField *const *field = list; !are_values && *field; field++)
        if ((*field)->status != ERA_NAME_NO_EFFECT)
            suggester_add(suggester, (*field)->name, (*field)->label);
    return suggester;
}

/* Where the game may know more than the schema, only a near name makes a mistake likely. */
static void settle(Scan *scan, Finding *finding, gboolean is_open, const char *advice)
{
    if (finding->shown.suggestion)
        return;
    findings_append(findings_of(scan), finding, "%s",
                    is_open ? "the game may still read it" : advice);
    if (is_open)
        finding->shown.severity = ERA_SEVERITY_INFO;
}

static void report_no_effect(Scan *scan, const char *attribute, const char *name, const char *why)
{
    findings_add(findings_of(scan), RULE_NO_EFFECT, NULL, scan->place, name, "%s %s",
                 where(scan, attribute), why);
}

/* Modders give squads the fields, flags and sounds of objects. This is the object's field of that
 * place, for a squad's field. */
static const EraSchemaField *counterpart(const EraSchemaField *field)
{
    if (!field || field->defines == schema_kind_info(SCHEMA_SQUAD))
        return field ? era_schema_record(schema_kind_info(SCHEMA_OBJECT)) : NULL;
    const EraSchemaField *parent = counterpart(field->parent);
    return field->is_attribute ? era_schema_attribute(parent, field->name)
                               : era_schema_child(parent, field->name);
}

static const EraSchemaField *record_named(const EraSchemaField *field, const char *name)
{
    for (; field; field = field->parent) {
        const EraSchemaField *record = era_schema_child(field->parent, name);
        if (field->defines && record && record->defines && *record->name != '*')
            return record;
    }
    return NULL;
}

void judge_unknown(Scan *scan, const EraSchemaField *parent)
{
    const XmbNode *node = scan->node;
    Findings *findings = findings_of(scan);
    const EraSchemaField *record = record_named(parent, node->name);
    if (record && schema_record_key(record, node)) {
        const char *key = findings_clip(findings, schema_record_key(record, node));
        findings_add(findings, RULE_NESTED_RECORD, NULL, scan->place, key,
                     "the <%s> %s lies inside %s, where the game does not look for it; move it "
                     "after the end of that record",
                     record->name, key, *scan->place.record ? scan->place.record : "another");
        return;
    }
    if (era_schema_child(counterpart(parent), node->name)) {
        report_no_effect(scan, NULL, node->name,
                         "has no effect in a squad; give it to the members");
        return;
    }
    Finding *finding = findings_add(findings, RULE_UNKNOWN_NAME, NULL, scan->place, node->name,
                                    "%s is not a known part of <%s>", where(scan, NULL),
                                    findings_clip(findings, node->parent->name));
    suggest(suggester_of(scan, parent->children, FALSE), findings, finding, (Fix){FIX_RENAME});
    settle(scan, finding, parent->is_open, "move it to where it belongs, or remove it");
}

static void judge_unknown_attribute(Scan *scan, const char *name)
{
    if (g_str_has_prefix(name, "xmlns"))
        return;
    Findings *findings = findings_of(scan);
    if (era_schema_attribute(counterpart(scan->field), name)) {
        report_no_effect(scan, name, name, "has no effect in a squad");
        return;
    }
    Finding *finding = findings_add(findings, RULE_UNKNOWN_NAME, NULL, scan->place, name,
                                    "%s has the unknown attribute %s", where(scan, NULL),
                                    findings_clip(findings, name));
    suggest(suggester_of(scan, scan->field->attributes, FALSE), findings, finding,
            (Fix){FIX_RENAME, finding->shown.name});
    if (finding->fix.kind && xmb_node_attribute(scan->node, finding->fix.value))
        finding->fix.kind = FIX_NONE;
    settle(scan, finding, scan->field->is_open, "remove it");
}

static void judge_unknown_value(Scan *scan, const EraSchemaField *field, const char *attribute,
                                const char *value)
{
    Findings *findings = findings_of(scan);
    const char *shown = findings_clip(findings, value);
    if (era_schema_value(counterpart(field), value)) {
        g_autofree char *why = g_strdup_printf("is \"%s\", which only an object can have", shown);
        report_no_effect(scan, attribute, value, why);
        return;
    }
    Finding *finding =
        findings_add(findings, RULE_UNKNOWN_VALUE, NULL, scan->place, value,
                     "%s has the unknown value \"%s\"", where(scan, attribute), shown);
    suggest(suggester_of(scan, field->values, TRUE), findings, finding,
            (Fix){FIX_SET, attribute ? field->name : NULL});
    g_autofree char *takes = era_schema_describe(field);
    g_autofree char *advice = g_strdup_printf("it takes %.*s", (int)strcspn(takes, ";"), takes);
    settle(scan, finding, field->is_open, advice);
}

/* "40,5" can only be 40.5, but "1,500" may be either of two numbers. */
static void suggest_point(Scan *scan, Finding *finding, const EraSchemaField *field,
                          const char *value)
{
    g_autofree char *pointed = strchr(value, ',') ? g_strdelimit(g_strdup(value), ",", '.') : NULL;
    if (!pointed || field->type != ERA_VALUE_NUMBER || schema_comma_may_group(value) ||
        !era_schema_accepts(field, pointed, NULL))
        return;
    findings_suggest(findings_of(scan), finding, pointed);
    finding->fix =
        (Fix){FIX_SET, field->is_attribute ? field->name : NULL, finding->shown.suggestion};
}

static void judge_wrong_value(Scan *scan, const EraSchemaField *field, const char *attribute,
                              const char *value)
{
    Findings *findings = findings_of(scan);
    g_autofree char *takes = era_schema_describe(field);
    Finding *finding = findings_add(
        findings, RULE_WRONG_VALUE, NULL, scan->place, value, "%s is \"%s\", but takes %.*s",
        where(scan, attribute), findings_clip(findings, value), (int)strcspn(takes, ";"), takes);
    finding->topic = field->name;
    if (*field->name != '*')
        suggest_point(scan, finding, field, value);
}

static void judge_value(Scan *scan, const EraSchemaField *field, const char *attribute,
                        const char *value)
{
    if (field->status == ERA_NAME_NO_EFFECT) {
        /* Nobody expects an effect of bookkeeping. */
        if (field->prominence != ERA_PROMINENCE_INTERNAL)
            report_no_effect(scan, attribute, attribute ? attribute : scan->node->name,
                             "has no known effect, and can be removed");
        return;
    }
    field = era_schema_resolve(field, scan->node);
    const EraSchemaValue *known = era_schema_value(field, value);
    if (known && known->status == ERA_NAME_NO_EFFECT) {
        g_autofree char *why = g_strdup_printf("is \"%s\", which has no known effect", known->name);
        report_no_effect(scan, attribute, value, why);
    }
    /* An empty value is how files leave a field out. */
    if (known || !*value || era_schema_accepts(field, value, NULL))
        return;
    if (field->type == ERA_VALUE_ENUM)
        judge_unknown_value(scan, field, attribute, value);
    else
        judge_wrong_value(scan, field, attribute, value);
}

static void judge_name(Scan *scan)
{
    const EraSchemaField *field = scan->field;
    /* An icon goes by its owner, and a name is only what techs need. */
    if (field->defines && field->key[1] == NULL && !schema_record_key(field, scan->node))
        findings_add(findings_of(scan), RULE_NAMELESS_RECORD, NULL, scan->place, scan->node->name,
                     "this <%s> has no %s, so nothing can refer to it; give it one, or remove it",
                     findings_clip(findings_of(scan), scan->node->name),
                     **field->key == '.' ? "name" : *field->key + (**field->key == '@'));
}

void judge_element(Scan *scan)
{
    const XmbNode *node = scan->node;
    judge_value(scan, scan->field, NULL, node->text);
    if (schema_is_ignored(scan->field))
        return;
    guint before = findings_count(findings_of(scan));
    for (guint32 i = 0; i < node->n_attributes; i++) {
        const XmbAttribute *attribute = &node->attributes[i];
        const EraSchemaField *field = era_schema_attribute(scan->field, attribute->name);
        if (field)
            judge_value(scan, field, attribute->name, attribute->value);
        else
            judge_unknown_attribute(scan, attribute->name);
    }
    /* One slip should give one finding. */
    if (findings_count(findings_of(scan)) > before)
        return;
    judge_name(scan);
    if (schema_counts_per(scan->field))
        judge_effect(scan);
}
