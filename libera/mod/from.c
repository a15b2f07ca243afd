#include "mod/from.h"

#include "archive/file.h"
#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "core/task.h"
#include "edit/changes.h"
#include "game/levels.h"
#include "game/path.h"
#include "mod/result.h"
#include "system/input.h"

typedef struct {
    EraChanges *changes;
    FromSource source;
    char *source_id;
    GArray *files; /* of FromFile */
    char *record_path;
    GTree *record;
    gboolean force;
    EraTask *task;
} From;

static void from_file_clear(gpointer judged)
{
    g_clear_pointer(&((FromFile *)judged)->carried, file_free);
}

static void from_clear(From *from)
{
    g_clear_pointer(&from->record, g_tree_unref);
    g_free(from->record_path);
    g_clear_pointer(&from->files, g_array_unref);
    g_free(from->source_id);
    from_source_clear(&from->source);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(From, from_clear)

static FromFile *file_at(const From *from, gsize index)
{
    return &g_array_index(from->files, FromFile, index);
}

static gboolean judge_file(gsize index, guint worker, gpointer data, GError **error)
{
    const From *from = data;
    FromFile *judged = file_at(from, index);
    return task_advance(from->task, 1, error) &&
           from_judge(&from->source, judged, from->task, error);
}

static gboolean judge_files(From *from, guint *failed, GError **error)
{
    const char *output = changes_folder(from->changes);
    from->files = g_array_new(FALSE, FALSE, sizeof(FromFile));
    g_array_set_clear_func(from->files, from_file_clear);
    for (guint i = 0; i < era_game_count(from->source.files); i++) {
        FromFile judged = {era_game_file(from->source.files, i)};
        const EraFile *file = judged.file;
        /* The output may lie inside the source, with the files of an earlier run. */
        if (!game_file_is_stamp(file) && !(file->path && path_is_within(file->path, output) &&
                                           !path_is_within(file->layer->path, output)))
            g_array_append_val(from->files, judged);
    }
    gint64 start = g_get_monotonic_time();
    gboolean ran = task_begin(from->task, "comparing", from->files->len, error) &&
                   task_run_all(from->task, from->files->len, judge_file, from, failed, error);
    task_time(from->task, "compare", start);
    return ran;
}

/* The record */

static gboolean load_record(From *from, const char *source, GError **error)
{
    g_autofree char *real = os_real_path(source);
    from->source_id = g_compute_checksum_for_string(G_CHECKSUM_SHA256, real ? real : source, -1);
    from->source_id[16] = '\0';
    from->record_path = g_build_filename(changes_folder(from->changes), FROM_RECORD_NAME, NULL);
    OsInfo info;
    if (os_lstat(from->record_path, &info) && info.kind != OS_FILE)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s: this is a link or a folder, so it is not written. Remove it",
                    from->record_path);
    g_autoptr(GBytes) bytes =
        info.kind == OS_FILE ? input_read(from->record_path, FROM_RECORD_MAX_SIZE, error) : NULL;
    if (bytes || info.kind != OS_FILE)
        from->record = from_record_parse(bytes, from->record_path, error);
    return from->record != NULL;
}

static const FromEntry *own_entry(const From *from, const char *key)
{
    const FromEntry *entry = g_tree_lookup(from->record, key);
    return entry && g_str_equal(entry->source, from->source_id) ? entry : NULL;
}

/* Whether the file at `path` is still what an earlier run wrote. */
static gboolean is_as_written(const FromEntry *entry, const char *path)
{
    g_autofree char *hash = entry ? fingerprint_text(file_fingerprint(path)) : NULL;
    return hash && g_str_equal(hash, entry->hash);
}

static gboolean hash_piece(const guint8 *bytes, gsize size, gpointer hasher, GError **error)
{
    fingerprinter_add(hasher, bytes, size);
    return TRUE;
}

static void record_item(const From *from, const CopyItem *item)
{
    if (!item->is_written && own_entry(from, item->file->key))
        return;
    g_autoptr(Fingerprinter) hasher = fingerprinter_new();
    if (!era_file_stream(item->file, item->converted, hash_piece, hasher, NULL))
        return;
    g_autofree char *hash = fingerprint_text(fingerprinter_finish(hasher));
    from_record_set(from->record, item->file->key, from->source_id, hash);
}

static gboolean save_record(const From *from, GError **error)
{
    if (g_tree_nnodes(from->record) == 0 && os_kind(from->record_path) == OS_MISSING)
        return TRUE;
    g_autoptr(GBytes) bytes = from_record_format(from->record, error);
    return bytes && era_changes_write(from->changes, from->record_path, bytes, NULL, error);
}

/* Writing */

static Folder *level_of(const GPtrArray *levels, const char *path)
{
    for (guint i = 0; path && i < levels->len; i++)
        if (path_is_within(path, folder_path(levels->pdata[i])))
            return levels->pdata[i];
    return levels->pdata[levels->len - 1];
}

static EraModResult *put_changes(const From *from, GError **error)
{
    const char *mod = era_workspace_options(changes_workspace(from->changes))->mod;
    g_auto(GStrv) paths = levels_to_write(mod, error);
    if (!paths)
        return NULL;
    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)folder_free);
    for (char **path = paths; *path; path++)
        g_ptr_array_add(levels, folder_new(*path));

    g_autoptr(GArray) items = copy_list_new();
    for (guint i = 0; i < from->files->len; i++) {
        const FromFile *judged = file_at(from, i);
        if (judged->verdict != VERDICT_CHANGED)
            continue;
        const char *key = judged->file->key;
        g_autofree char *path = changes_path(from->changes, key, NULL, NULL);
        copy_list_add(items, judged->carried ? judged->carried : judged->file,
                      level_of(levels, path));
        g_array_index(items, CopyItem, items->len - 1).replace =
            path && is_as_written(own_entry(from, key), path);
    }
    EraModResult *result = mod_result_stage(from->changes, items, from->force, from->task, error);
    for (guint i = 0; result && i < items->len; i++) {
        const CopyItem *item = &g_array_index(items, CopyItem, i);
        if (item->outcome == COPY_DONE || item->is_written)
            record_item(from, item);
    }
    return result;
}

/* An earlier run kept a change that the source no longer has. */
static gboolean take_back(const From *from, const char *key, EraModResult *result, GError **error)
{
    gboolean exists = FALSE;
    g_autofree char *path = changes_path(from->changes, key, &exists, error);
    if (!path)
        return FALSE;
    if (exists && !from->force && !is_as_written(own_entry(from, key), path)) {
        g_autoptr(GError) conflict = NULL;
        fail_set(&conflict, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                 "%s: the source no longer changes this file, but it was edited in the mod since, "
                 "and was left alone",
                 path);
        task_note_error(from->task, ERA_SEVERITY_ERROR, conflict);
        result->conflicts++;
        return TRUE;
    }
    if (exists)
        task_note(from->task, ERA_SEVERITY_INFO,
                  "%s: the source no longer changes this file, so it leaves the mod", path);
    result->removed += exists;
    g_tree_remove(from->record, key);
    return era_changes_put(from->changes, key, NULL, error);
}

/* Without a record, nothing tells a change that was taken back from the mod's own. */
static void warn_of_leftover(const From *from, const EraFile *untouched)
{
    gboolean exists = FALSE;
    g_autofree char *path = changes_path(from->changes, untouched->key, &exists, NULL);
    g_autoptr(EraFile) there = exists ? file_new_path(untouched->key, path, NULL) : NULL;
    const EraFile *same = NULL;
    if (there && game_find_same_file(from->source.game, there, &same, NULL) && !same)
        task_note(from->task, ERA_SEVERITY_WARNING,
                  "%s: it has a change that the source does not have, and stays, since it is not "
                  "known to come from this source. Delete it if you took that change back",
                  path);
}

static gboolean remove_leftovers(const From *from, EraModResult *result, GError **error)
{
    gboolean recorded = os_kind(from->record_path) == OS_FILE;
    g_autoptr(GHashTable) staying = g_hash_table_new(hash_string, g_str_equal);
    for (guint i = 0; i < from->files->len; i++) {
        const FromFile *judged = file_at(from, i);
        const char *key = judged->file->key;
        result->untouched += judged->verdict == VERDICT_UNTOUCHED;
        if (judged->verdict != VERDICT_UNTOUCHED)
            g_hash_table_add(staying, (gpointer)key);
        else if (!recorded || (g_tree_lookup(from->record, key) && !own_entry(from, key)))
            warn_of_leftover(from, judged->file);
    }
    g_autoptr(GPtrArray) gone = g_ptr_array_new_with_free_func(g_free);
    for (GTreeNode *at = g_tree_node_first(from->record); at; at = g_tree_node_next(at))
        if (own_entry(from, g_tree_node_key(at)) &&
            !g_hash_table_contains(staying, g_tree_node_key(at)))
            g_ptr_array_add(gone, g_strdup(g_tree_node_key(at)));
    for (guint i = 0; i < gone->len; i++)
        if (!take_back(from, gone->pdata[i], result, error))
            return FALSE;
    return TRUE;
}

static EraModResult *keep_changes(EraChanges *changes, const EraGame *game, const char *source,
                                  gboolean force, EraTask *task, GError **error)
{
    g_auto(From) from = {.changes = changes, .force = force, .task = task};
    guint failed = 0;
    g_autofree char *listed = name_has_ending(source, LISTING_ENDING) && os_kind(source) == OS_FILE
                                  ? g_path_get_dirname(source)
                                  : NULL;
    source = listed ? listed : source;
    if (!from_source_open(&from.source, game, source, changes_folder(changes), task, error) ||
        !load_record(&from, source, error) || !judge_files(&from, &failed, error))
        return NULL;
    changes_keep_game(changes, era_game_ref(from.source.files));
    changes_suggest_title(changes, "Take the changes of %s",
                          name_last_part(era_game_layer(from.source.files, 0)->path));
    g_autoptr(EraModResult) result = put_changes(&from, error);
    if (!result || !remove_leftovers(&from, result, error) || !save_record(&from, error))
        return NULL;
    result->failed += failed;
    return g_steal_pointer(&result);
}

EraModResult *era_changes_from(EraChanges *changes, const char *source, gboolean force,
                               EraTask *task, GError **error)
{
    g_autoptr(EraWorkspace) bare = era_workspace_with_mod(changes_workspace(changes), NULL);
    g_autoptr(EraGame) game = era_workspace_game(bare, ERA_VIEW_BASE, task, error);
    return game ? keep_changes(changes, game, source, force, task, error) : NULL;
}

EraModResult *era_mod_from(const EraGame *game, const char *source, const char *output,
                           gboolean force, EraTask *task, GError **error)
{
    const EraGameInfo *info = era_game_info(game);
    g_autoptr(EraWorkspace) workspace = era_workspace_new(
        &(EraWorkspaceOptions){.game = info->path, .manifest = info->manifest, .mod = output});
    g_autoptr(EraChanges) changes = era_changes_begin(workspace, error);
    if (!changes)
        return NULL;
    g_autoptr(EraModResult) result = info->path
                                         ? era_changes_from(changes, source, force, task, error)
                                         : keep_changes(changes, game, source, force, task, error);
    return result && era_changes_commit(changes, task, error) ? g_steal_pointer(&result) : NULL;
}
