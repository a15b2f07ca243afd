/* Effects that are well spelt and still change nothing. */
#include "data/check/scan.h"
#include "data/walk.h"

#include <string.h>

/* An effect has a dozen at most; this keeps a hostile one from taking time in their square. */
#define MOST_ATTRIBUTES 64

static const char *where(const Scan *scan, const char *attribute)
{
    return findings_where(&scan->outline->findings, scan->node->name, attribute,
                          scan->place.record);
}

static void report_lack(Scan *scan, const char *what, const char *name, const char *advice)
{
    findings_add(&scan->outline->findings, RULE_IDLE_EFFECT, NULL, scan->place, what,
                 "%s, on %s, changes nothing without %s%s", where(scan, NULL), what, name, advice);
}

static void judge_attributes(Scan *scan, const char *what)
{
    const XmbNode *node = scan->node;
    for (const EraSchemaField *const *each = scan->field->attributes; *each; each++) {
        const EraSchemaField *field = *each;
        gboolean applies = era_schema_applies(field, node);
        gboolean is_there = xmb_node_attribute(node, field->name) != NULL;
        if (is_there && !applies && field->type != ERA_VALUE_NUMBER &&
            field->type != ERA_VALUE_ENUM)
            findings_add(&scan->outline->findings, RULE_NO_EFFECT, NULL, scan->place, field->name,
                         "%s has no effect on %s, and can be removed", where(scan, field->name),
                         what);
        if (is_there || !applies || !schema_is_required(field))
            continue;
        if (strcmp(field->name, "action") != 0)
            report_lack(scan, what, field->name, "; add that attribute");
        else if (!xmb_node_attribute(node, "allactions"))
            report_lack(scan, what, "action or allactions", "; add one of those attributes");
    }
}

static void judge_targets(Scan *scan, const EraSchemaValue *subtype)
{
    const EraSchemaField *list = schema_counts_per(scan->field);
    const EraSchemaField *type = era_schema_attribute(list, "type");
    if (!scan->node->first_child)
        report_lack(scan, subtype->name, "a <Target>", "; add one");
    for (const XmbNode *node = xmb_node_child(scan->node, list->name); node && *subtype->targets;
         node = xmb_node_next(node, list->name)) {
        const EraSchemaValue *value = era_schema_value(type, xmb_node_attribute(node, "type"));
        if (!value || value->status != ERA_NAME_USED ||
            g_strv_contains(subtype->targets, value->name))
            continue;
        g_autofree char *types = g_strjoinv(" or ", (char **)subtype->targets);
        const char *name = findings_clip(&scan->outline->findings, node->text);
        findings_add(
            &scan->outline->findings, RULE_IDLE_EFFECT, NULL,
            (Place){scan->place.element, node->line, scan->place.record}, name,
            "%s changes %s for the %s \"%s\", which is known to work only for a %s; change "
            "the target",
            where(scan, NULL), subtype->name, value->name, name, types);
    }
}

static const EraSchemaValue *value_of(const Scan *scan, const char *attribute)
{
    return era_schema_value(era_schema_attribute(scan->field, attribute),
                            xmb_node_attribute(scan->node, attribute));
}

void judge_effect(Scan *scan)
{
    if (scan->node->n_attributes > MOST_ATTRIBUTES)
        return;
    const EraSchemaValue *type = value_of(scan, "type");
    const EraSchemaValue *subtype = value_of(scan, "subtype");
    if (!type) {
        report_lack(scan, "anything", "type", "; add that attribute");
        return;
    }
    judge_attributes(scan, subtype ? subtype->name : type->name);
    if (subtype && era_schema_applies(schema_counts_per(scan->field), scan->node))
        judge_targets(scan, subtype);
}
