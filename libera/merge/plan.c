#include "merge/plan.h"

#include "base/fail.h"
#include "base/name.h"
#include "base/text.h"
#include "core/task.h"
#include "game/path.h"
#include "schema/schema.h"

#include <era/mod.h>

#include <string.h>

static gboolean load_mod(MergeMod *mod, const char *folder, EraTask *task, GError **error)
{
    g_autoptr(EraMod) found = era_mod_load(folder, NULL, error);
    if (!found)
        return FALSE;
    mod->path = path_absolute(folder);
    mod->label = g_path_get_basename(found->folder);
    mod->levels = g_strdupv(found->levels);
    mod->files = blobs_in_folders((const char *const *)found->levels, task, error);
    return mod->files != NULL;
}

/* Mods whose folders have one name are called by their paths. */
static void tell_labels_apart(const EraMerge *merge)
{
    g_autofree gboolean *shared = g_new0(gboolean, merge->n_mods);
    for (guint i = 0; i < merge->n_mods; i++)
        for (guint j = 0; j < merge->n_mods; j++)
            shared[i] |= i != j && strcmp(merge->mods[i].label, merge->mods[j].label) == 0;
    for (guint i = 0; i < merge->n_mods; i++) {
        if (shared[i]) {
            g_free(merge->mods[i].label);
            merge->mods[i].label = g_strdup(merge->mods[i].path);
        }
    }
}

static void edit_clear(gpointer edit)
{
    content_clear(&((Edit *)edit)->content);
}

static void target_free(gpointer data)
{
    Target *target = data;
    target_unload(target);
    g_free(target->name);
    g_array_unref(target->edits);
    blob_free(target->result);
    g_array_unref(target->conflicts);
    arena_clear(&target->text);
    g_free(target);
}

static Target *target_for(const EraMerge *merge, GTree *by_key, const char *name)
{
    g_autofree char *key = name_key(name);
    Target *target = g_tree_lookup(by_key, key);
    if (target)
        return target;
    target = g_new0(Target, 1);
    target->merge = merge;
    target->name = name_without_ending(name, ".xmb");
    target->edits = g_array_new(FALSE, FALSE, sizeof(Edit));
    g_array_set_clear_func(target->edits, edit_clear);
    target->conflicts = g_array_new(FALSE, FALSE, sizeof(EraConflict));
    g_tree_insert(by_key, g_steal_pointer(&key), target);
    return target;
}

/* Where a mod has either file of a table that has two, makes both targets and links them. */
static void link_tables(const EraMerge *merge, GTree *by_key)
{
    for (guint i = 0; schema_table_key(i); i++) {
        const char *update_key = schema_table_key(i);
        if (!name_has_ending(update_key, "_update.xml"))
            continue;
        g_autofree char *stem = name_without_ending(update_key, "_update.xml");
        g_autofree char *table_key = g_strconcat(stem, ".xml", NULL);
        if (!g_tree_lookup(by_key, table_key) && !g_tree_lookup(by_key, update_key))
            continue;
        Target *table = target_for(merge, by_key, table_key);
        table->update = target_for(merge, by_key, update_key);
        table->update->is_update = TRUE;
    }
}

static void list_targets(const EraMerge *merge)
{
    g_autoptr(GTree) by_key = g_tree_new_full(text_compare_keys, NULL, g_free, NULL);
    for (guint mod = 0; mod < merge->n_mods; mod++) {
        const GPtrArray *files = merge->mods[mod].files;
        for (guint i = 0; i < files->len; i++) {
            Edit edit = {.mod = mod, .blob = files->pdata[i]};
            g_array_append_val(target_for(merge, by_key, edit.blob->name)->edits, edit);
        }
    }
    link_tables(merge, by_key);
    for (GTreeNode *node = g_tree_node_first(by_key); node; node = g_tree_node_next(node))
        g_ptr_array_add(merge->targets, g_tree_node_value(node));
}

typedef struct {
    const EraMerge *merge;
    const EraGame *game;
    EraTask *task;
} PlanRun;

static gboolean merge_target(const PlanRun *run, Target *target, GError **error)
{
    Target *update = target->update;
    gint64 start = g_get_monotonic_time();
    if (!target_load(target, run->game, run->task, error) ||
        (update && !target_load(update, run->game, run->task, error)))
        return FALSE;
    start = task_time(run->task, "read", start);

    if ((update && !updates_follow_moves(target, error)) || !target_combine(target, error) ||
        (update && !target_combine(update, error)))
        return FALSE;
    if (update) {
        updates_check_objects(target);
        target_unload(update);
    }
    target_unload(target);
    task_time(run->task, "merge", start);
    return TRUE;
}

static gboolean merge_item(gsize index, guint worker, gpointer data, GError **error)
{
    const PlanRun *run = data;
    Target *target = run->merge->targets->pdata[index];
    return (target->is_update || merge_target(run, target, error)) &&
           task_advance(run->task, 1, error);
}

EraMerge *era_merge_new(const EraGame *game, const char *const *folders, EraTask *task,
                        GError **error)
{
    if (!folders || !folders[0])
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID, "there are no mods to merge");
    g_autoptr(EraMerge) merge = g_new0(EraMerge, 1);
    merge->n_mods = g_strv_length((char **)folders);
    merge->mods = g_new0(MergeMod, merge->n_mods);
    merge->targets = g_ptr_array_new_with_free_func(target_free);
    merge->results = g_ptr_array_new();
    merge->conflicts = g_ptr_array_new();
    for (guint i = 0; i < merge->n_mods; i++)
        if (!load_mod(&merge->mods[i], folders[i], task, error))
            return NULL;
    tell_labels_apart(merge);
    list_targets(merge);

    PlanRun run = {merge, game, task};
    if (!task_begin(task, "merging", merge->targets->len, error) ||
        !task_run(task, merge->targets->len, merge_item, &run, error))
        return NULL;

    for (guint i = 0; i < merge->targets->len; i++) {
        const Target *target = merge->targets->pdata[i];
        if (target->result)
            g_ptr_array_add(merge->results, target->result);
        for (guint j = 0; j < target->conflicts->len; j++)
            g_ptr_array_add(merge->conflicts, &g_array_index(target->conflicts, EraConflict, j));
    }
    return g_steal_pointer(&merge);
}

void era_merge_free(EraMerge *merge)
{
    if (!merge)
        return;
    g_ptr_array_unref(merge->conflicts);
    g_ptr_array_unref(merge->results);
    g_ptr_array_unref(merge->targets);
    for (guint i = 0; i < merge->n_mods; i++) {
        g_free(merge->mods[i].path);
        g_free(merge->mods[i].label);
        g_strfreev(merge->mods[i].levels);
        g_clear_pointer(&merge->mods[i].files, g_ptr_array_unref);
    }
    g_free(merge->mods);
    g_free(merge);
}

const char *era_merge_source(const EraMerge *merge, guint index)
{
    return index < merge->n_mods ? merge->mods[index].path : NULL;
}

const char *era_merge_file(const EraMerge *merge, guint index)
{
    const Blob *result = index < merge->results->len ? merge->results->pdata[index] : NULL;
    return result ? result->name : NULL;
}

const EraConflict *era_merge_conflict(const EraMerge *merge, guint index)
{
    return index < merge->conflicts->len ? merge->conflicts->pdata[index] : NULL;
}
