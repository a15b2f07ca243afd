#include "data/check/scan.h"
#include "data/check/suggest.h"
#include "data/walk.h"
#include "game/file.h"

#include <string.h>
#include <xmb/end-tags.h>

/* Each attribute may refer, and finding each again must not take time in their square. */
#define MOST_SEARCHED 256

static void outline_free(gpointer data)
{
    Outline *outline = data;
    g_array_unref(outline->definitions);
    g_array_unref(outline->references);
    for (int kind = 0; kind < SCHEMA_KINDS; kind++)
        g_clear_pointer(&outline->defined[kind], g_hash_table_unref);
    findings_clear(&outline->findings);
    g_free(outline);
}

gboolean outline_defines(const Outline *outline, SchemaKind kind, const char *name)
{
    return outline->defined[kind] && g_hash_table_contains(outline->defined[kind], name);
}

Finding *reference_report(Findings *findings, const EraFile *file, const Reference *reference,
                          Rule rule, const char *absence)
{
    const EraSchemaKind *kind = schema_kind_info(reference->kind);
    const char *name = findings_clip(findings, reference->name);
    g_autofree char *path = schema_file_name(reference->kind, name);
    const char *element = reference->field->name;
    Finding *finding = findings_add(
        findings, rule, file, reference->place, name, "%s names the %s \"%s\", which %s",
        findings_where(findings, *element == '*' ? reference->field->label : element,
                       reference->attribute, reference->place.record),
        kind->noun, path ? path : name, absence);
    g_autofree char *topic = path ? g_strconcat(kind->ending, " file", NULL) : NULL;
    finding->topic = topic ? findings_clip(findings, topic) : kind->noun;
    return finding;
}

Fix reference_fix(const Reference *reference)
{
    return (Fix){reference->is_whole ? FIX_SET : FIX_NONE, reference->attribute};
}

static void add_reference(const XmbNode *node, const char *attribute, SchemaKind kind,
                          const char *name, gpointer data)
{
    const Scan *scan = data;
    Arena *arena = &scan->outline->findings.arena;
    Reference reference = {
        .name = arena_strdup(arena, name),
        .kind = kind,
        .place = scan->place,
        .record_kind = scan->record_kind,
        .field = scan->field,
        .attribute = attribute ? arena_strdup(arena, attribute) : NULL,
        .parent = scan->parent,
        .is_whole = attribute != name && node->n_attributes <= MOST_SEARCHED &&
                    name == (attribute ? xmb_node_attribute(node, attribute) : node->text)};
    g_array_append_val(scan->outline->references, reference);
}

static gboolean is_part_of_script(SchemaKind kind)
{
    return kind == SCHEMA_VARIABLE || kind == SCHEMA_TRIGGER;
}

static void enter_record(Scan *scan, const char *key)
{
    Outline *outline = scan->outline;
    SchemaKind kind = schema_kind_of(scan->field->defines);
    scan->record_kind = kind;
    scan->place.record = findings_clip(&outline->findings, key);
    if (kind == SCHEMA_STRING || outline_defines(outline, kind, key))
        return;
    Definition definition = {is_overlong(key, LONGEST_NAME)
                                 ? arena_strdup(&outline->findings.arena, key)
                                 : scan->place.record,
                             kind, scan->place};
    if (!outline->defined[kind])
        outline->defined[kind] = caseless_table_new(NULL);
    g_hash_table_add(outline->defined[kind], (gpointer)definition.name);
    if (!is_part_of_script(kind))
        g_array_append_val(outline->definitions, definition);
}

static void report_local(Scan *scan, const Reference *reference, Suggester **suggesters)
{
    Outline *outline = scan->outline;
    SchemaKind kind = reference->kind;
    Finding *finding = reference_report(
        &outline->findings, NULL, reference, RULE_DANGLING_REFERENCE,
        is_part_of_script(kind) ? "this script does not define" : "this file does not define");
    if (!suggesters[kind]) {
        suggesters[kind] = suggester_new();
        for (guint i = 0; !is_part_of_script(kind) && i < outline->definitions->len; i++)
            if (outline_definition(outline, i)->kind == kind)
                suggester_add(suggesters[kind], outline_definition(outline, i)->name, NULL);
    }
    suggest(suggesters[kind], &outline->findings, finding, reference_fix(reference));
}

/* A script's editor leaves stale variables and groups behind, which the game never looks at. */
static gboolean is_stale(const Reference *reference, GHashTable *used)
{
    if (reference->record_kind == SCHEMA_VARIABLE)
        return !g_hash_table_contains(used, reference->place.record);
    return reference->kind == SCHEMA_TRIGGER;
}

/* Looks up, and takes away, the references from `first` on that the file or script must answer. */
static void close_scope(Scan *scan, guint first)
{
    Outline *outline = scan->outline;
    g_autoptr(GHashTable) used = caseless_table_new(NULL);
    for (guint i = first; i < outline->references->len; i++)
        if (outline_reference(outline, i)->kind == SCHEMA_VARIABLE)
            g_hash_table_add(used, (gpointer)outline_reference(outline, i)->name);
    Suggester *suggesters[SCHEMA_KINDS] = {0};
    guint kept = first;
    for (guint i = first; i < outline->references->len; i++) {
        const Reference *reference = outline_reference(outline, i);
        if (is_stale(reference, used))
            continue;
        /* The objects of a map lie in up to three files. */
        if (!schema_kind_is_local(reference->kind) || reference->kind == SCHEMA_PLACED) {
            *outline_reference(outline, kept) = *reference;
            outline_reference(outline, kept++)->record_kind =
                is_part_of_script(reference->record_kind) ? SCHEMA_NOTHING : reference->record_kind;
        } else if (scan->judged && !outline_defines(outline, reference->kind, reference->name)) {
            report_local(scan, reference, suggesters);
        }
    }
    g_array_set_size(outline->references, kept);
    for (SchemaKind kind = 0; kind < SCHEMA_KINDS; kind++) {
        suggester_free(suggesters[kind]);
        if (is_part_of_script(kind))
            g_clear_pointer(&outline->defined[kind], g_hash_table_unref);
    }
}

static void pass_over(Scan *scan, const XmbNode *top)
{
    for (const XmbNode *node = xmb_node_walk(top, top); node; node = xmb_node_walk(node, top))
        scan->elements++;
}

static void visit(Scan *scan, const XmbNode *node, const EraSchemaField *field, Siblings *siblings);

static void visit_children(Scan *scan)
{
    const EraSchemaField *field = scan->field;
    const Place place = scan->place;
    const SchemaKind record_kind = scan->record_kind;
    Siblings siblings;
    siblings.count = 0;
    siblings.by_key = NULL;
    for (const XmbNode *child = scan->node->first_child; child; child = child->next) {
        scan->node = child;
        scan->place = (Place){++scan->elements, child->line, place.record};
        scan->parent = place.element;
        scan->record_kind = record_kind;
        const EraSchemaField *own = era_schema_child(field, child->name);
        if (own && (field->parent || !schema_is_skipped(scan->schema, child))) {
            visit(scan, child, own, &siblings);
            continue;
        }
        if (!own && scan->judged && !schema_is_partial(field))
            judge_unknown(scan, field);
        pass_over(scan, child);
    }
    siblings_clear(&siblings);
}

static void visit(Scan *scan, const XmbNode *node, const EraSchemaField *field, Siblings *siblings)
{
    scan->field = field;
    const char *key = schema_record_key(field, node);
    if (key)
        enter_record(scan, key);
    if (scan->judged && !schema_is_partial(field)) {
        judge_element(scan);
        if (siblings)
            judge_repeat(scan, siblings);
    }
    if (schema_is_ignored(field)) {
        pass_over(scan, node);
        return;
    }
    guint first = scan->outline->references->len;
    if (scan->record_kind != SCHEMA_VARIABLE || !attribute_is(node, "IsNull", "true"))
        schema_field_references(field, node, add_reference, scan);
    if (node->first_child)
        visit_children(scan);
    if (!field->parent ||
        (field->parent->parent == NULL && strcmp(field->name, "TriggerSystem") == 0))
        close_scope(scan, first);
}

static void judge_form(const XmbDocument *document, Findings *findings)
{
    Place place = WHOLE_FILE;
    const char *warning = xmb_document_warning(document, &place.line);
    if (warning)
        findings_add(findings, RULE_ENCODING, NULL, place, "", "%s", warning);
    if (!xmb_document_misnamed_end_tag(document, 0))
        return;
    g_autoptr(GHashTable) tags = g_hash_table_new(NULL, NULL);
    const XmbEndTag *tag;
    for (guint i = 0; (tag = xmb_document_misnamed_end_tag(document, i)); i++)
        g_hash_table_insert(tags, (gpointer)tag->node, (gpointer)tag);
    const XmbNode *root = xmb_document_root(document);
    for (const XmbNode *node = root; node; node = xmb_node_walk(node, root), place.element++) {
        tag = g_hash_table_lookup(tags, node);
        if (!tag)
            continue;
        const char *name = findings_clip(findings, node->name);
        place.line = tag->line;
        Finding *finding = findings_add(
            findings, RULE_END_TAG, NULL, place, tag->name,
            "</%s> closes the <%s> of line %u; other tools refuse that, so make it </%s>",
            findings_clip(findings, tag->name), name, node->line, name);
        finding->shown.column = tag->column;
        finding->shown.suggestion = name;
        finding->fix = (Fix){FIX_END_TAG, NULL, name};
    }
}

/* A mod's spare copy, such as `data\squads_old.xml`, is nothing that the game reads. */
static gboolean is_spare(const EraFile *file)
{
    return !era_schema_file(file->key) && file->layer && !era_file_original(file);
}

static Outline *outline_new(const EraFile *file, const XmbDocument *document, gboolean judged)
{
    Outline *outline = g_new0(Outline, 1);
    outline->definitions = g_array_new(FALSE, FALSE, sizeof(Definition));
    outline->references = g_array_new(FALSE, FALSE, sizeof(Reference));
    if (judged)
        judge_form(document, &outline->findings);
    const SchemaFile *schema = is_spare(file) ? NULL : schema_game_file(file->key);
    if (!schema)
        return outline;
    const XmbNode *root = xmb_document_root(document);
    g_autoptr(GHashTable) suggesters = g_hash_table_new_full(NULL, NULL, NULL, suggester_free);
    Scan scan = {outline,
                 schema,
                 judged,
                 .node = root,
                 .place = {0, root->line, ""},
                 .suggesters = suggesters};
    visit(&scan, root, era_schema_root(schema), NULL);
    if (judged && schema_file_defines(schema, SCHEMA_MODEL))
        judge_cycles(root, &outline->findings);
    return outline;
}

const Outline *outline_of(const EraFile *file, gboolean judged, GError **error)
{
    static const char KEYS[2];
    const Outline *kept = file_kept(file, &KEYS[TRUE]);
    if (!kept && !judged)
        kept = file_kept(file, &KEYS[FALSE]);
    if (kept)
        return kept;
    g_autoptr(XmbDocument) owned = NULL;
    const XmbDocument *document = file_borrow_document(file, &owned, error);
    if (!document)
        return NULL;
    return file_keep(file, &KEYS[judged != FALSE], outline_new(file, document, judged),
                     outline_free);
}
