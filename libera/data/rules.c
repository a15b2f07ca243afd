#include "data/rules.h"

#include "base/name.h"
#include "data/factions.h"

#include <string.h>

/* Each suggestion looks at all of a file's records, so only the first few findings get one. */
#define LOCAL_SUGGESTIONS 20

void finding_clear(EraFinding *finding)
{
    g_free((char *)finding->record);
    g_free((char *)finding->name);
    g_free((char *)finding->suggestion);
    g_free((char *)finding->message);
    *finding = (EraFinding){0};
}

static void clear_element(gpointer finding)
{
    finding_clear(finding);
}

GArray *findings_new(void)
{
    GArray *findings = g_array_new(FALSE, FALSE, sizeof(Finding));
    g_array_set_clear_func(findings, clear_element);
    return findings;
}

static Finding *append(GArray *findings, EraFinding shown)
{
    Finding finding = {.shown = shown};
    g_array_append_val(findings, finding);
    return &g_array_index(findings, Finding, findings->len - 1);
}

Finding *findings_add(GArray *findings, const EraFile *file, EraSeverity severity, const char *rule,
                      char *message)
{
    return append(findings, (EraFinding){.severity = severity,
                                         .rule = rule,
                                         .file = file,
                                         .line = 1,
                                         .record = g_strdup(""),
                                         .name = g_strdup(""),
                                         .message = message});
}

Finding *findings_add_at(GArray *findings, const Walk *walk, EraSeverity severity, const char *rule,
                         const char *name, char *message)
{
    return append(findings, (EraFinding){.severity = severity,
                                         .rule = rule,
                                         .file = walk->file,
                                         .line = walk->node->line,
                                         .record = clipped_copy(walk->key),
                                         .name = clipped_copy(name),
                                         .message = message});
}

void finding_suggest(Finding *finding, const char *meant)
{
    if (!meant)
        return;
    g_autofree char *message = (char *)finding->shown.message;
    finding->shown.suggestion = clipped_copy(meant);
    finding->shown.message =
        g_strdup_printf("%s; did you mean \"%s\"?", message, finding->shown.suggestion);
}

static void report_error(const EraFile *file, const GError *error, GArray *findings)
{
    guint line = 0;
    guint column = 0;
    g_free(xmb_error_locate(error, &line, &column));
    gboolean malformed = g_error_matches(error, XMB_ERROR, XMB_ERROR_MALFORMED);
    Finding *finding =
        findings_add(findings, file, ERA_SEVERITY_ERROR, malformed ? "malformed" : "unreadable",
                     g_strdup(xmb_error_cause(error)));
    finding->shown.line = MAX(line, 1);
    finding->shown.column = column;
}

void rules_check_form(const EraFile *file, const XmbDocument *document, const GError *error,
                      GArray *findings)
{
    if (error) {
        report_error(file, error, findings);
        return;
    }
    guint line = 1;
    const char *warning = xmb_document_warning(document, &line);
    if (warning)
        findings_add(findings, file, ERA_SEVERITY_WARNING, "encoding", g_strdup(warning))
            ->shown.line = line;
}

typedef struct {
    const Tables *tables;
    GArray *findings;
    Walk walk;
    const Record *object; /* the one that the walk is in, unless it repeats another */
    /* The file's strings and local records: the first element of each name, and the names. */
    GHashTable *own[SCHEMA_KINDS];
    GPtrArray *own_names[SCHEMA_KINDS];
    guint suggestions;
} Scan;

static void scan_clear(Scan *scan)
{
    for (int kind = 0; kind < SCHEMA_KINDS; kind++) {
        g_clear_pointer(&scan->own[kind], g_hash_table_unref);
        g_clear_pointer(&scan->own_names[kind], g_ptr_array_unref);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scan, scan_clear)

static void collect_own_records(Scan *scan, const Walk *start)
{
    gboolean any = FALSE;
    for (SchemaKind kind = SCHEMA_STRING; kind <= SCHEMA_PLACED; kind++) {
        if (schema_file_defines(start->schema, kind)) {
            scan->own[kind] = caseless_table_new(NULL);
            scan->own_names[kind] = g_ptr_array_new();
            any = TRUE;
        }
    }
    for (Walk walk = *start; any && walk.node; walk_next(&walk)) {
        if (walk.node != walk.record || g_hash_table_contains(scan->own[walk.kind], walk.key))
            continue;
        g_hash_table_insert(scan->own[walk.kind], (gpointer)walk.key, (gpointer)walk.node);
        g_ptr_array_add(scan->own_names[walk.kind], (gpointer)walk.key);
    }
}

static void check_string(const Scan *scan)
{
    const Walk *walk = &scan->walk;
    const XmbNode *first = g_hash_table_lookup(scan->own[SCHEMA_STRING], walk->key);
    if (strcmp(first->text, walk->node->text) == 0)
        return;
    g_autofree char *id = clipped_copy(walk->key);
    g_autofree char *here = clipped_copy(walk->node->text);
    g_autofree char *there = clipped_copy(first->text);
    findings_add_at(scan->findings, walk, ERA_SEVERITY_WARNING, "string_conflict", id,
                    g_strdup_printf("the string %s is \"%s\" here, but \"%s\" on line %u; give one "
                                    "of them an id of its own",
                                    id, here, there, first->line));
}

static const struct {
    SchemaKind kind;
    EraSeverity severity;
    const char *rule;
    const char *outcome;
} repeats[] = {
    {SCHEMA_OBJECT, ERA_SEVERITY_ERROR, "repeated_object", "which is known to crash the game"},
    {SCHEMA_SQUAD, ERA_SEVERITY_WARNING, "repeated_squad", "so one of the two is never used"},
    {SCHEMA_TECH, ERA_SEVERITY_WARNING, "repeated_tech", "so one of the two is never used"},
};

static void check_repeat(const Scan *scan, const Record *first)
{
    const Walk *walk = &scan->walk;
    for (gsize i = 0; i < G_N_ELEMENTS(repeats); i++) {
        if (repeats[i].kind != walk->kind)
            continue;
        /* Point at the definition that the modder can edit. */
        const EraFile *file = walk->file;
        gboolean at_first = !file->path && first->shown.file->path;
        g_autofree char *name = clipped_copy(walk->key);
        Finding *finding = findings_add_at(
            scan->findings, walk, repeats[i].severity, repeats[i].rule, name,
            g_strdup_printf("the %s \"%s\" is defined twice, here and on line %u of %s, %s; rename "
                            "or remove one",
                            schema_kind_info(walk->kind)->noun, name,
                            at_first ? walk->node->line : first->shown.line,
                            name_last_part(at_first ? file->key : first->shown.file->key),
                            repeats[i].outcome));
        if (at_first) {
            finding->shown.file = first->shown.file;
            finding->shown.line = first->shown.line;
        }
    }
}

static void check_record(Scan *scan)
{
    const Walk *walk = &scan->walk;
    scan->object = NULL;
    if (walk->kind == SCHEMA_STRING) {
        check_string(scan);
        return;
    }
    const Record *first = tables_find(scan->tables, walk->kind, walk->key);
    if (first && first->node != walk->node)
        check_repeat(scan, first);
    else if (walk->kind == SCHEMA_OBJECT)
        scan->object = first;
}

/* Such as `<Command> of league_bldg_barracks_01`. */
static char *describe_place(const Walk *walk, const char *attribute)
{
    g_autofree char *record = clipped_copy(walk->key);
    g_autofree char *shown = clipped_copy(attribute ? attribute : "");
    return g_strdup_printf("<%s%s%s>%s%s", walk->node->name, attribute ? " " : "", shown,
                           *record ? " of " : "", record);
}

static const char *describe_absence(const Scan *scan, SchemaKind kind, const char *name)
{
    if (schema_kind_is_local(kind))
        return "this file does not define";
    if (kind == SCHEMA_STRING)
        return "stringtable-en.xml does not have";
    if (kind == SCHEMA_SQUAD && tables_find(scan->tables, SCHEMA_OBJECT, name))
        return "exists only as an object; add a squad for it to squads.xml";
    if (kind == SCHEMA_OBJECT && tables_find(scan->tables, SCHEMA_SQUAD, name))
        return "exists only as a squad; name one of its units";
    return "does not exist";
}

static void report_dangling(Scan *scan, const char *attribute, SchemaKind kind, const char *name)
{
    g_autofree char *place = describe_place(&scan->walk, attribute);
    g_autofree char *clipped = clipped_copy(name);
    g_autofree char *file = schema_file_name(kind, clipped);
    Finding *finding = findings_add_at(
        scan->findings, &scan->walk, ERA_SEVERITY_WARNING, "dangling_reference", name,
        g_strdup_printf("%s names the %s \"%s\", which %s", place, schema_kind_info(kind)->noun,
                        file ? file : clipped, describe_absence(scan, kind, name)));
    finding->missing = kind;
    const GPtrArray *names = scan->own_names[kind];
    if (schema_kind_is_local(kind) && scan->suggestions++ < LOCAL_SUGGESTIONS)
        finding_suggest(finding, name_nearest(name, (const char *const *)names->pdata, names->len));
}

static void check_trainable(const Scan *scan, const char *name)
{
    const Record *squad = tables_find(scan->tables, SCHEMA_SQUAD, name);
    if (!squad || !factions_cannot_train(scan->tables, scan->object, squad))
        return;
    guint owner = 0;
    while (!faction_is_in(scan->object->factions, owner))
        owner++;
    g_autofree char *factions = factions_describe(scan->tables, scan->object->factions);
    g_autofree char *building = clipped_copy(scan->walk.key);
    g_autofree char *tech = clipped_copy(faction_tech(scan->tables, owner)->shown.name);
    findings_add_at(scan->findings, &scan->walk, ERA_SEVERITY_WARNING, "untrainable_squad", name,
                    g_strdup_printf("%s offers the squad \"%s\", which %s cannot train; add an "
                                    "Enable effect for it to the tech %s",
                                    building, name, factions, tech));
}

static void check_reference(const XmbNode *node, const char *attribute, SchemaKind kind,
                            const char *name, gpointer data)
{
    Scan *scan = data;
    if (kind > SCHEMA_MODEL && kind != SCHEMA_UNIT &&
        (kind < SCHEMA_VISUAL_FILE || kind > SCHEMA_ANIMATION_FILE))
        return;
    gboolean lacking = schema_kind_is_local(kind) ? !g_hash_table_contains(scan->own[kind], name)
                                                  : tables_lack(scan->tables, kind, name);
    if (lacking)
        report_dangling(scan, attribute, kind, name);
    else if (kind == SCHEMA_SQUAD && scan->object && caseless_equal(node->name, "Command"))
        check_trainable(scan, name);
}

void rules_check_content(const Tables *tables, const Walk *start, GArray *findings)
{
    if (!start->schema)
        return;
    g_auto(Scan) scan = {.tables = tables, .findings = findings};
    collect_own_records(&scan, start);
    for (scan.walk = *start; scan.walk.node; walk_next(&scan.walk)) {
        if (scan.walk.node == scan.walk.record)
            check_record(&scan);
        schema_references(start->schema, scan.walk.node, check_reference, &scan);
    }
    if (schema_file_defines(start->schema, SCHEMA_MODEL))
        rules_check_cycles(start, findings);
}
