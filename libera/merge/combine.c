#include "merge/combine.h"

#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "game/content.h"
#include "merge/dispute.h"
#include "merge/forks.h"
#include "merge/leaders.h"
#include "merge/load.h"
#include "merge/missing.h"
#include "merge/retext.h"
#include "merge/summary.h"
#include "merge/table.h"
#include "merge/tree.h"

/* Takes over `*document`. The tree of a main table stays, since the result is looked into. */
static void set_result(Target *target, const char *name, GBytes *bytes, XmbDocument **document)
{
    target->result = missing_is_table(target->key)
                         ? file_new_document(name, bytes, g_steal_pointer(document))
                         : file_new_bytes(name, bytes);
}

static gboolean means_the_original(const Loading *loading, guint file, const XmbNode *root)
{
    const XmbNode *original = loading->originals[file].root;
    return original && loading_is_mounted(loading, file) && xmb_node_same(root, original);
}

static gboolean take_document(const Loading *loading, guint file, XmbDocument **document,
                              GError **error)
{
    Target *target = loading->targets[file];
    if (means_the_original(loading, file, xmb_document_root(*document)))
        return TRUE;
    g_autoptr(GBytes) xml = xmb_document_write(*document, XMB_FORMAT_XML, error);
    if (xml)
        set_result(target, target->name, xml, document);
    else
        fail_prefix(error, "%s: cannot be merged: ", target->name);
    return xml != NULL;
}

/* One mod's file goes in with its comments, and byte for byte unless it had to be changed. */
static gboolean take_edit(const Loading *loading, guint file, Edit *edit, GError **error)
{
    Target *target = loading->targets[file];
    const EraFile *own = edit->parsed.file;
    if (edit->parsed.malformed)
        task_note_error(loading->task, ERA_SEVERITY_WARNING, edit->parsed.malformed);
    if (!own || (edit->is_borrowed && edit->parsed.owned))
        return take_document(loading, file, &edit->parsed.owned, error);
    if (edit->parsed.root && means_the_original(loading, file, edit->parsed.root))
        return TRUE;
    if (!edit->rewritten)
        return (target->result = file_new_path(edit->is_borrowed ? target->name : own->name,
                                               own->path, error)) != NULL;
    g_autoptr(GBytes) bytes = era_file_read(own, error);
    g_autoptr(GBytes) changed = bytes ? retext(own->path, bytes, edit->parsed.owned, error) : NULL;
    if (changed)
        set_result(target, own->name, changed, &edit->parsed.owned);
    return changed != NULL;
}

/* Takes the last mod's file where that has all the changes. */
static gboolean take_merged(const Loading *loading, guint file, XmbDocument **merged,
                            GError **error)
{
    const GPtrArray *edits = loading->edits[file];
    Edit *last = edits->len > 0 ? edits->pdata[edits->len - 1] : NULL;
    if (last && last->parsed.root && xmb_node_same(last->parsed.root, xmb_document_root(*merged)))
        return take_edit(loading, file, last, error);
    return take_document(loading, file, merged, error);
}

/* The edits of which no mod that is based on theirs has its own. */
static GPtrArray *list_latest(const Loading *loading, guint file)
{
    const GPtrArray *edits = loading->edits[file];
    const EraMerge *merge = loading->targets[file]->merge;
    GPtrArray *latest = g_ptr_array_copy((GPtrArray *)edits, NULL, NULL);
    g_ptr_array_set_free_func(latest, NULL);
    for (guint i = 0; i < edits->len; i++) {
        guint parent = merge_mod(merge, ((const Edit *)edits->pdata[i])->mod)->parent;
        g_ptr_array_remove(latest, loading_find(loading, file, parent));
    }
    return latest;
}

static gboolean all_agree(const GPtrArray *edits, gboolean *agree, GError **error)
{
    *agree = TRUE;
    for (guint i = 1; *agree && i < edits->len; i++)
        if (!parsed_compare(&((Edit *)edits->pdata[0])->parsed, &((Edit *)edits->pdata[i])->parsed,
                            agree, error))
            return FALSE;
    return TRUE;
}

static const Edit *find_unreadable(const GPtrArray *edits)
{
    for (guint i = 0; i < edits->len; i++)
        if (((const Edit *)edits->pdata[i])->parsed.malformed)
            return edits->pdata[i];
    return NULL;
}

static gboolean fail_unreadable(const Edit *edit, GError **error)
{
    g_propagate_error(error, g_error_copy(edit->parsed.malformed));
    fail_append(error, "; other mods change this file too, so it must be mended before they can be "
                       "merged");
    return FALSE;
}

/* Notes for people, such as a README, of which it does not matter whose stays. */
static gboolean is_never_loaded(const Loading *loading)
{
    const char *key = loading->targets[MAIN_FILE]->key;
    return !loading->originals[MAIN_FILE].file && content_is_about_mod(key);
}

static gboolean can_merge(const Loading *loading, const Edit *edit)
{
    const Parsed *original = &loading->originals[MAIN_FILE];
    return (original->root || !original->file) &&
           tree_can_merge(loading->targets[MAIN_FILE]->name, original->root, edit->parsed.root);
}

/* Sets `winner` to the file that goes in whole, or to NULL if those win that can be merged. */
static gboolean choose_file(const Loading *loading, const GPtrArray *latest, Edit **winner,
                            GError **error)
{
    g_autoptr(GPtrArray) sizes = g_ptr_array_new_with_free_func(g_free);
    g_autofree XmbSide *sides = g_new0(XmbSide, latest->len);
    g_autofree gboolean *merges = g_new0(gboolean, latest->len);
    gboolean differ = FALSE;
    for (guint i = 0; i < latest->len; i++) {
        Edit *edit = latest->pdata[i];
        merges[i] = can_merge(loading, edit);
        g_ptr_array_add(sizes, summary_size(edit->parsed.file->size));
        sides[i] = (XmbSide){edit->mod, sizes->pdata[i], NULL, i};
        for (guint j = 0; sides[i].alike == i && j < i; j++) {
            gboolean alike = merges[i] && merges[j];
            if (!merges[i] && sides[j].alike == j &&
                !parsed_compare(&edit->parsed, &((Edit *)latest->pdata[j])->parsed, &alike, error))
                return FALSE;
            sides[i].alike = alike ? j : i;
        }
        differ = differ || sides[i].alike > 0;
    }
    const EraFile *original = loading->originals[MAIN_FILE].file;
    g_autofree char *size = original ? summary_size(original->size) : NULL;
    XmbChoice choice = {.path = "", .base.value = size, .sides = sides, .n_sides = latest->len};
    guint chosen =
        differ ? dispute_judge(ERA_CONFLICT_FILE, &choice, MAIN_FILE, loading->targets[MAIN_FILE])
               : latest->len - 1;
    *winner = merges[chosen] ? NULL : latest->pdata[chosen];
    return TRUE;
}

static gboolean merge_trees(const Loading *loading, GError **error)
{
    Target *target = loading->targets[MAIN_FILE];
    const GPtrArray *edits = loading->edits[MAIN_FILE];
    g_auto(Versions) versions = versions_new(loading->originals[MAIN_FILE].root, edits->len);
    for (guint i = 0; i < edits->len; i++) {
        const Edit *edit = edits->pdata[i];
        const Edit *parent =
            loading_find(loading, MAIN_FILE, merge_mod(target->merge, edit->mod)->parent);
        if (can_merge(loading, edit))
            versions_add(&versions, edit->parsed.root, edit->mod, parent ? parent->mod : NO_MOD);
    }
    g_autoptr(XmbDocument) merged =
        tree_merge(target->name, &versions, (Judge){dispute_judge, target}, error);
    if (!merged)
        return FALSE;
    missing_check_file(target, &versions, xmb_document_root(merged));
    if (schema_file_defines(era_schema_file(target->name), SCHEMA_LEADER))
        leaders_make_room(&versions, xmb_document_root(merged), loading->task);
    return take_merged(loading, MAIN_FILE, &merged, error);
}

static gboolean combine_file(Loading *loading, GError **error)
{
    g_autoptr(GPtrArray) latest = list_latest(loading, MAIN_FILE);
    gboolean agree = TRUE;
    if (latest->len == 0 || !all_agree(latest, &agree, error))
        return latest->len == 0;
    if (agree || is_never_loaded(loading))
        return take_edit(loading, MAIN_FILE, latest->pdata[latest->len - 1], error);

    const Edit *unreadable = find_unreadable(latest);
    const SchemaFile *schema = era_schema_file(loading->targets[MAIN_FILE]->name);
    if (unreadable && !schema_file_defines(schema, SCHEMA_PLACED) &&
        (schema || loading->originals[MAIN_FILE].root))
        return fail_unreadable(unreadable, error);
    Edit *winner = NULL;
    if (!choose_file(loading, latest, &winner, error))
        return FALSE;
    return winner ? take_edit(loading, MAIN_FILE, winner, error) : merge_trees(loading, error);
}

static gboolean has_dependents(const EraMerge *merge, guint mod)
{
    for (guint i = mod + 1; i < merge->mods->len; i++)
        if (merge_mod(merge, i)->parent == mod)
            return TRUE;
    return FALSE;
}

/* Hands the mod's records to the table, and frees the trees that nothing will ask for again. */
static void add_to_table(const Loading *loading, TableMerge *table, guint mod)
{
    const EraMerge *merge = loading->targets[MAIN_FILE]->merge;
    const XmbNode *roots[] = {loading_root(loading, MAIN_FILE, mod),
                              loading_root(loading, UPDATE_FILE, mod)};
    guint parent = merge_mod(merge, mod)->parent;
    const Edit *inherited[] = {loading_find(loading, MAIN_FILE, parent),
                               loading_find(loading, UPDATE_FILE, parent)};
    parent = inherited[0] && inherited[1]   ? MAX(inherited[0]->mod, inherited[1]->mod)
             : inherited[0] || inherited[1] ? inherited[!inherited[0]]->mod
                                            : NO_MOD;
    table_merge_add(table, roots, mod, parent);
    for (guint file = 0; file < PAIR; file++) {
        const GPtrArray *edits = loading->edits[file];
        Edit *earlier = edits->len > 1 ? edits->pdata[edits->len - 2] : NULL;
        if (earlier && !has_dependents(merge, earlier->mod))
            parsed_replace(&earlier->parsed, NULL);
    }
}

static gboolean take_table_file(const Loading *loading, guint file, XmbDocument **merged,
                                GError **error)
{
    g_autoptr(GPtrArray) latest = list_latest(loading, file);
    const Edit *unreadable = find_unreadable(latest);
    gboolean agree = TRUE;
    if (!unreadable)
        return !*merged || take_merged(loading, file, merged, error);
    if (!all_agree(latest, &agree, error))
        return FALSE;
    return agree ? take_edit(loading, file, latest->pdata[0], error)
                 : fail_unreadable(unreadable, error);
}

static gboolean combine_table(const Loading *loading, TableMerge *table, GError **error)
{
    XmbDocument *merged[PAIR] = {NULL, NULL};
    gboolean done = table_merge_finish(table, (Judge){dispute_judge, loading->targets[MAIN_FILE]},
                                       merged, error);
    for (guint file = 0; file < PAIR; file++) {
        done = done && take_table_file(loading, file, &merged[file], error);
        xmb_document_free(merged[file]);
    }
    return done;
}

static void note_records(const Loading *loading, guint mod)
{
    Target *target = loading->targets[MAIN_FILE];
    guint parent = merge_mod(target->merge, mod)->parent;
    const XmbNode *before[PAIR];
    const XmbNode *after[PAIR];
    for (guint file = 0; file < PAIR; file++) {
        before[file] = loading_root(loading, file, parent);
        after[file] = loading_root(loading, file, mod);
    }
    missing_note_removals(target, before, after, mod);
    forks_note(target, before, after, mod);
}

gboolean target_merge(Target *target, const EraGame *game, EraTask *task, GError **error)
{
    gint64 start = g_get_monotonic_time();
    g_auto(Loading) loading = loading_new(target, game, task);
    g_autoptr(TableMerge) table = NULL;
    if (target->pair[UPDATE_FILE]) {
        if (!parsed_read(&loading.originals[MAIN_FILE], error) ||
            !parsed_read(&loading.originals[UPDATE_FILE], error))
            return FALSE;
        table =
            table_merge_new(target->key, (const XmbNode *[]){loading.originals[MAIN_FILE].root,
                                                             loading.originals[UPDATE_FILE].root});
    }
    for (guint mod = 0; mod < target->merge->mods->len; mod++) {
        guint count = loading.edits[MAIN_FILE]->len + loading.edits[UPDATE_FILE]->len;
        if (!loading_add_mod(&loading, mod, error) || !task_advance(task, 0, error))
            return FALSE;
        if (count == loading.edits[MAIN_FILE]->len + loading.edits[UPDATE_FILE]->len)
            continue;
        note_records(&loading, mod);
        if (table)
            add_to_table(&loading, table, mod);
    }
    start = task_time(task, "read", start);
    gboolean done = table ? combine_table(&loading, table, error) : combine_file(&loading, error);
    task_time(task, "merge", start);
    return done;
}
