#include "data/check/findings.h"

#include "data/walk.h"

#include <string.h>

#define ERROR_RULE(name, summary)                                                                  \
    {                                                                                              \
        name, ERA_SEVERITY_ERROR, summary                                                          \
    }
#define WARNING_RULE(name, summary)                                                                \
    {                                                                                              \
        name, ERA_SEVERITY_WARNING, summary                                                        \
    }

static const EraCheckRule rules[RULES] = {
    [RULE_MALFORMED] = ERROR_RULE("malformed", "XML that is not well-formed"),
    [RULE_UNREADABLE] = ERROR_RULE("unreadable", "a damaged file"),
    [RULE_WRONG_FORMAT] = ERROR_RULE("wrong_format", "a file that is not what its ending says"),
    [RULE_REPEATED_OBJECT] = ERROR_RULE("repeated_object", "two objects of one name"),
    [RULE_MODEL_CYCLE] = ERROR_RULE("model_cycle", "a model that contains itself"),
    [RULE_UNKNOWN_NAME] = WARNING_RULE("unknown_name", "an unknown element or attribute"),
    [RULE_UNKNOWN_VALUE] = WARNING_RULE("unknown_value", "an unknown flag or choice"),
    [RULE_WRONG_VALUE] = WARNING_RULE("wrong_value", "a value of the wrong type or out of range"),
    [RULE_REPEATED_FIELD] = WARNING_RULE("repeated_field", "a field that is given twice"),
    [RULE_NESTED_RECORD] = WARNING_RULE("nested_record", "a record inside a record"),
    [RULE_NAMELESS_RECORD] = WARNING_RULE("nameless_record", "a record without its name"),
    [RULE_REPEATED_SQUAD] = WARNING_RULE("repeated_squad", "two squads of one name"),
    [RULE_REPEATED_TECH] = WARNING_RULE("repeated_tech", "two techs of one name"),
    [RULE_REPEATED_KEY] = WARNING_RULE("repeated_key", "two other records of one name or id"),
    [RULE_STRING_CONFLICT] = WARNING_RULE("string_conflict", "two texts for one id"),
    [RULE_DANGLING_REFERENCE] = WARNING_RULE("dangling_reference", "a name that does not exist"),
    [RULE_IDLE_EFFECT] = WARNING_RULE("idle_effect", "a tech's effect that changes nothing"),
    [RULE_UNTRAINABLE_SQUAD] = WARNING_RULE("untrainable_squad", "a squad that cannot be trained"),
    [RULE_UNREACHABLE_TECH] = WARNING_RULE("unreachable_tech", "a tech that nobody can get"),
    [RULE_MAP_ONLY_FILE] = WARNING_RULE("map_only_file", "a file that only some maps have"),
    [RULE_MISPLACED_FILE] = WARNING_RULE("misplaced_file", "a wrong folder or ending"),
    [RULE_END_TAG] = WARNING_RULE("end_tag", "an end tag with another name"),
    [RULE_ENCODING] = WARNING_RULE("encoding", "text in another encoding than it declares"),
    [RULE_TWIN] = WARNING_RULE("twin", "an XML and an XMB of one name that differ"),
    [RULE_STALE_MERGE] = WARNING_RULE("stale_merge", "a merge that is out of date"),
    [RULE_STALE_BASE] = WARNING_RULE("stale_base", "a file that is behind its mod's base"),
    [RULE_NO_EFFECT] = {"no_effect", ERA_SEVERITY_INFO, "a name that the game does not read"},
    [RULE_UNUSED_RECORD] = {"unused_record", ERA_SEVERITY_INFO,
                            "a squad or tech that nothing offers"},
};

const EraCheckRule *era_check_rule(guint index)
{
    return index < RULES ? &rules[index] : NULL;
}

void findings_clear(Findings *findings)
{
    g_clear_pointer(&findings->items, g_array_unref);
    arena_clear(&findings->arena);
}

guint findings_count(const Findings *findings)
{
    return findings->items ? findings->items->len : 0;
}

Finding *findings_get(const Findings *findings, guint index)
{
    return &g_array_index(findings->items, Finding, index);
}

/* Takes over `text`. */
static const char *keep(Findings *findings, char *text)
{
    g_autofree char *owned = text;
    return arena_strdup(&findings->arena, owned);
}

const char *findings_clip(Findings *findings, const char *text)
{
    return is_overlong(text, LONGEST_NAME) ? keep(findings, clipped_copy(text))
                                           : arena_strdup(&findings->arena, text);
}

const char *findings_where(Findings *findings, const char *element, const char *attribute,
                           const char *record)
{
    return keep(findings, g_strconcat("<", findings_clip(findings, element), attribute ? " " : "",
                                      attribute ? findings_clip(findings, attribute) : "",
                                      *record ? "> of " : ">", record, NULL));
}

Finding *findings_share(Findings *findings, const Finding *finding)
{
    if (!findings->items)
        findings->items = g_array_new(FALSE, FALSE, sizeof(Finding));
    g_array_append_vals(findings->items, finding, 1);
    return findings_get(findings, findings->items->len - 1);
}

Finding *findings_add(Findings *findings, Rule rule, const EraFile *file, Place place,
                      const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = keep(findings, g_strdup_vprintf(format, arguments));
    va_end(arguments);
    return findings_share(findings,
                          &(Finding){.shown = {.severity = rules[rule].severity,
                                               .rule = rules[rule].name,
                                               .file = file,
                                               .line = place.line,
                                               .record = findings_clip(findings, place.record),
                                               .name = findings_clip(findings, name),
                                               .message = message},
                                     .rule = rule,
                                     .element = place.element,
                                     .topic = ""});
}

void findings_add_error(Findings *findings, const EraFile *file, const GError *error)
{
    Place place = WHOLE_FILE;
    guint column = 0;
    g_free(xmb_error_locate(error, &place.line, &column));
    place.line = MAX(place.line, 1);
    Rule rule =
        g_error_matches(error, XMB_ERROR, XMB_ERROR_MALFORMED) ? RULE_MALFORMED : RULE_UNREADABLE;
    findings_add(findings, rule, file, place, "", "%s", xmb_error_cause(error))->shown.column =
        column;
}

void findings_append(Findings *findings, Finding *finding, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *advice = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    finding->shown.message =
        keep(findings, g_strconcat(finding->shown.message, "; ", advice, NULL));
    finding->has_advice = TRUE;
}

void findings_suggest(Findings *findings, Finding *finding, const char *meant)
{
    finding->shown.suggestion = findings_clip(findings, meant);
    findings_append(findings, finding, "did you mean \"%s\"?", finding->shown.suggestion);
}

typedef struct {
    EraCheck shown; /* first, so that one is the other */
    Findings findings;
    const char **labels;
    GPtrArray *files;
} Check;

static char *describe_fix(const Finding *finding)
{
    const char *name = finding->shown.name;
    switch (finding->fix.kind) {
    case FIX_REMOVE:
        return g_strdup_printf("Remove the second %s", name);
    case FIX_END_TAG:
        return g_strdup_printf("Change </%s> to </%s>", name, finding->fix.value);
    case FIX_MOVE_FILE:
        return g_strdup_printf("Rename the file to %s", finding->fix.value);
    default:
        return g_strdup_printf("Change \"%s\" to \"%s\"", name, finding->fix.value);
    }
}

static void own_texts(Findings *findings, Finding *finding)
{
    const char **texts[] = {
        &finding->shown.record,  &finding->shown.name, &finding->shown.suggestion,
        &finding->shown.message, &finding->topic,      &finding->fix.attribute,
        &finding->fix.value};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        if (*texts[i])
            *texts[i] = arena_strdup(&findings->arena, *texts[i]);
}

EraCheck *check_new(const Findings *findings, GPtrArray *files)
{
    Check *check = g_new0(Check, 1);
    check->files = g_ptr_array_ref(files);
    EraCheck *shown = &check->shown;
    shown->n_findings = findings_count(findings);
    shown->findings = g_new(EraFinding, shown->n_findings);
    check->labels = g_new0(const char *, shown->n_findings);
    for (guint i = 0; i < shown->n_findings; i++) {
        Finding *finding = findings_share(&check->findings, findings_get(findings, i));
        own_texts(&check->findings, finding);
        shown->findings[i] = finding->shown;
        shown->errors += finding->shown.severity == ERA_SEVERITY_ERROR;
        shown->warnings += finding->shown.severity == ERA_SEVERITY_WARNING;
        shown->infos += finding->shown.severity == ERA_SEVERITY_INFO;
        shown->fixable += finding->fix.kind != FIX_NONE;
        if (finding->fix.kind)
            check->labels[i] = keep(&check->findings, describe_fix(finding));
    }
    return shown;
}

const Finding *check_finding(const EraCheck *check, guint index)
{
    return findings_get(&((const Check *)check)->findings, index);
}

const char *era_check_fix_label(const EraCheck *check, guint index)
{
    return index < check->n_findings ? ((const Check *)check)->labels[index] : NULL;
}

const char *era_check_topic(const EraCheck *check, guint index)
{
    return index < check->n_findings ? check_finding(check, index)->topic : NULL;
}

void era_check_free(EraCheck *check)
{
    if (!check)
        return;
    Check *own = (Check *)check;
    findings_clear(&own->findings);
    g_free(own->labels);
    g_ptr_array_unref(own->files);
    g_free(check->findings);
    g_free(own);
}
