/* Finding the changes that patch notes tell. A record's count wherever they stand: in either file
 * of its table, in its tactics, or in the strings. */
#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "game/base.h"
#include "game/overlay.h"
#include "merge/diff-trees.h"
#include "merge/missing.h"
#include "merge/nodes.h"
#include "merge/notes/copies.h"
#include "merge/notes/lines.h"
#include "merge/origins.h"
#include "merge/parsed.h"
#include "merge/summary.h"

#include <era/file-names.h>
#include <era/records.h>

typedef struct {
    Lines lines;
    const char *strings; /* the key of the one string table that counts */
    GHashTable *told;    /* the keys of new files that are told as changes to another */
    const char *folder;  /* the mod's */
} Notes;

/* One comparison of trees. */
typedef struct {
    Notes *notes;
    const char *file;
    const Record *owner; /* for a tactics file, its object */
} Comparison;

static const Tables *tables_of(const Notes *notes, guint side)
{
    return words_tables(notes->lines.words[side]);
}

static void hear(const XmbDifference *difference, gpointer data);

static void compare(Comparison comparison, const XmbNode *before, const XmbNode *after)
{
    lines_flush(&comparison.notes->lines);
    diff_trees(comparison.file, before, after, hear, &comparison, NULL);
    lines_flush(&comparison.notes->lines);
}

static void add_whole(const Comparison *comparison, guint side, const Record *record,
                      const char *summary, guint line)
{
    lines_flush(&comparison->notes->lines);
    entries_add(comparison->notes->lines.entries, tables_of(comparison->notes, side), record,
                (EraPatchLine){side == AFTER ? ERA_DIFFERENCE_ADDED : ERA_DIFFERENCE_REMOVED, "",
                               side == AFTER ? NULL : summary, side == AFTER ? summary : NULL,
                               .path = record ? "" : NULL, .file = comparison->file, .line = line});
}

/* A record that one file gains or loses may only have moved to the other. */
static void hear_record(const Comparison *comparison, SchemaKind kind, const char *key,
                        const XmbNode *node, guint side)
{
    const Notes *notes = comparison->notes;
    const Record *own = tables_find(tables_of(notes, side), kind, key);
    const Record *other = tables_find(tables_of(notes, !side), kind, key);
    if (own && !other) {
        g_autofree char *summary =
            side == AFTER ? words_element(notes->lines.words[side], comparison->file, node, NULL)
                          : NULL;
        add_whole(comparison, side, own,
                  summary && !g_str_equal(summary, WORDS_PRESENT) ? summary : "",
                  side == AFTER ? node->line : 0);
        return;
    }
    g_autofree char *file_key = name_key(comparison->file);
    if (!own || side == BEFORE || !g_str_equal(own->shown.file->key, file_key) ||
        g_str_equal(other->shown.file->key, file_key))
        return;
    g_autoptr(XmbDocument) before = node_new_document(node->parent);
    g_autoptr(XmbDocument) after = node_new_document(node->parent);
    node_append_copy(before, xmb_document_root(before), other->node);
    node_append_copy(after, xmb_document_root(after), own->node);
    compare(*comparison, xmb_document_root(before), xmb_document_root(after));
}

/* A new text is told by the field that names it. */
static void hear_string(const Comparison *comparison, const char *id,
                        const XmbDifference *difference)
{
    Lines *lines = &comparison->notes->lines;
    if (difference->kind != XMB_DIFFERENCE_CHANGED || difference->attribute)
        return;
    const EraSchemaField *field = NULL;
    const Record *user = words_string_user(lines->words[AFTER], id, &field);
    g_autofree char *label = user ? g_strdup(field->label) : g_strdup_printf("Text %.240s", id);
    g_autofree char *path = user ? era_field_text_name(field) : NULL;
    g_autofree char *before = summary_for_players(difference->before);
    g_autofree char *after = summary_for_players(difference->after);
    entries_add(lines->entries, tables_of(comparison->notes, AFTER), user,
                (EraPatchLine){ERA_DIFFERENCE_CHANGED, label, before, after,
                               .path = user && !path ? field->name : path, .file = comparison->file,
                               .line = difference->after_node->line});
}

/* An object that gets a copy of its tactics has the changes that were made to the copy. */
static gboolean hear_new_tactics(const Comparison *comparison, const Record *object,
                                 const XmbDifference *difference)
{
    Notes *notes = comparison->notes;
    const EraSchemaField *field =
        era_schema_field(era_schema_file(comparison->file), difference->after_node, NULL);
    if (difference->kind != XMB_DIFFERENCE_CHANGED || !field || !object ||
        schema_kind_of(field->refers) != SCHEMA_TACTICS_FILE)
        return FALSE;
    const EraFile *old = tables_tactics(tables_of(notes, BEFORE), difference->before_node->parent);
    const EraFile *new = tables_tactics(tables_of(notes, AFTER), difference->after_node->parent);
    const XmbDocument *before = old ? era_file_document(old, NULL) : NULL;
    const XmbDocument *after = new ? era_file_document(new, NULL) : NULL;
    /* With a base, the copy has an origin under its own name. */
    const EraFile *known = after ? tables_file(tables_of(notes, BEFORE), new->key) : NULL;
    if (!before || !after ||
        (known && !(known->path && base_is_origin(notes->folder, known->path))))
        return FALSE;
    g_hash_table_add(notes->told, (gpointer) new->key);
    compare((Comparison){notes, new->name, object}, xmb_document_root(before),
            xmb_document_root(after));
    return TRUE;
}

static gboolean is_copied_entry(const Comparison *comparison, const XmbDifference *difference)
{
    return difference->kind == XMB_DIFFERENCE_ADDED && !difference->attribute &&
           copies_is_entry(tables_of(comparison->notes, BEFORE),
                           tables_of(comparison->notes, AFTER), comparison->file,
                           difference->after_node);
}

static void hear(const XmbDifference *difference, gpointer data)
{
    const Comparison *comparison = data;
    gboolean is_element = !difference->attribute && difference->kind != XMB_DIFFERENCE_CHANGED;
    guint side = is_element && difference->kind == XMB_DIFFERENCE_REMOVED ? BEFORE : AFTER;
    const XmbNode *node = side == AFTER ? difference->after_node : difference->before_node;
    const char *key = NULL;
    SchemaKind kind = SCHEMA_NOTHING;
    const XmbNode *owner = words_owner(comparison->file, node, &key, &kind);
    const Record *record =
        owner ? tables_find(tables_of(comparison->notes, AFTER), kind, key) : comparison->owner;
    if (kind == SCHEMA_STRING)
        hear_string(comparison, key, difference);
    else if (owner && owner == node && is_element && difference->kind != XMB_DIFFERENCE_MOVED)
        hear_record(comparison, kind, key, node, side);
    else if (!is_copied_entry(comparison, difference) &&
             !hear_new_tactics(comparison, record, difference))
        lines_add(&comparison->notes->lines, comparison->file, record, difference);
}

static gboolean add_file(Notes *notes, const EraFile *origin, const EraFile *file, EraTask *task,
                         GError **error)
{
    g_autofree char *name = name_without_ending(file->name, ".xmb");
    const SchemaFile *schema = schema_game_file(file->key);
    if (g_hash_table_contains(notes->told, file->key) ||
        (schema_file_defines(schema, SCHEMA_STRING) && !g_str_equal(file->key, notes->strings)))
        return TRUE;
    g_auto(Parsed) before = {origin, .is_read = !origin};
    g_auto(Parsed) after = {file};
    gboolean same = FALSE;
    if ((origin && !parsed_compare(&before, &after, &same, error)) ||
        (!same && era_name_is_document(name) && !parsed_read(&after, error)))
        return FALSE;
    if (after.malformed && !same)
        task_note_error(task, ERA_SEVERITY_ERROR, after.malformed);

    Comparison comparison = {notes, name, words_tactics_user(notes->lines.words[AFTER], name)};
    /* The parts of a script or a scenario mean nothing to players. */
    gboolean has_parts = after.root && !schema_file_defines(schema, SCHEMA_TRIGGER);
    if (same ||
        (!origin && comparison.owner &&
         !tables_find(tables_of(notes, BEFORE), SCHEMA_OBJECT, comparison.owner->shown.name)))
        return TRUE;
    if (has_parts && before.root)
        compare(comparison, before.root, after.root);
    else if (has_parts && !origin && missing_is_table(file->key))
        compare(comparison, &(XmbNode){.name = after.root->name, .text = ""}, after.root);
    else
        entries_add(notes->lines.entries, NULL, NULL,
                    (EraPatchLine){origin ? ERA_DIFFERENCE_CHANGED : ERA_DIFFERENCE_ADDED, "",
                                   origin ? "" : NULL, "", .file = name});
    return TRUE;
}

/* The game as the mod found it, or as the mod makes it. */
static EraGame *open_side(const Origins *origins, guint side)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    g_ptr_array_extend(files, origins->inherited, NULL, NULL);
    const GPtrArray *own = side == AFTER ? origins->files : origins->kept;
    for (guint i = 0; i < own->len; i++)
        if (own->pdata[i])
            g_ptr_array_add(files, own->pdata[i]);
    return game_with_files(origins->originals, files);
}

/* The language's strings if the mod has them, else the English ones. */
static const char *choose_strings(const Origins *origins, const Tables *tables)
{
    for (guint i = 0; tables->translation && i < origins->files->len; i++)
        if (g_str_equal(((const EraFile *)origins->files->pdata[i])->key, tables->translation->key))
            return tables->translation->key;
    return era_schema_kind_file(schema_kind_info(SCHEMA_STRING), 0);
}

static gboolean add_files(Notes *notes, const Origins *origins, const char *const *only,
                          EraTask *task, GError **error)
{
    g_autoptr(NameGlobs) globs = name_globs_new(only);
    if (!task_begin(task, "comparing", origins->files->len, error))
        return FALSE;
    for (guint i = 0; i < origins->files->len; i++) {
        const EraFile *file = origins->files->pdata[i];
        if ((name_globs_match(globs, file->name) &&
             !add_file(notes, origins->origins->pdata[i], file, task, error)) ||
            !task_advance(task, 1, error))
            return FALSE;
    }
    return !name_globs_unused(globs) || fail(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                                             "no file matches %s", name_globs_unused(globs));
}

EraPatchNotes *era_patch_notes_new(const EraGame *game, const char *folder,
                                   const EraPatchOptions *options, EraTask *task, GError **error)
{
    EraPatchOptions own = options ? *options : (EraPatchOptions){0};
    g_autoptr(Origins) origins = origins_new(game, folder, own.manifest, task, error);
    if (!origins)
        return NULL;
    g_autoptr(EraGame) without = open_side(origins, BEFORE);
    g_autoptr(EraGame) with = open_side(origins, AFTER);
    g_autoptr(Words) before = words_new(without, own.language, NULL, error);
    g_autoptr(Words) after = before ? words_new(with, own.language, NULL, error) : NULL;
    if (!after)
        return NULL;
    g_autoptr(GHashTable) told = caseless_table_new(NULL);
    Notes notes = {{entries_new(origins->mod), {before, after}},
                   choose_strings(origins, words_tables(after)),
                   told,
                   origins->mod->folder};
    gboolean done = add_files(&notes, origins, own.only, task, error);
    g_autoptr(EraPatchNotes) result = entries_finish(notes.lines.entries);
    return done ? g_steal_pointer(&result) : NULL;
}
