/* What a merged folder was made from, and making it again. */
#include "merge/refresh.h"

#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "game/game.h"
#include "game/merge-state.h"

#include <era/merge.h>

static char **list_sources(const MergeRecord *record, const char *name)
{
    g_autoptr(GStrvBuilder) sources = g_strv_builder_new();
    g_autofree char *wanted = name ? name_key(name) : NULL;
    for (guint i = 0; i < record->sources->len; i++) {
        const RecordedSource *source = record->sources->pdata[i];
        gboolean counts = !name && !source->is_base;
        for (guint j = 0; name && !counts && j < source->files->len; j++) {
            const RecordedFile *file = source->files->pdata[j];
            g_autofree char *key = name_key(file->name);
            counts = file->counts && g_str_equal(key, wanted);
        }
        if (counts)
            g_strv_builder_add(sources, source->path);
    }
    return g_strv_builder_end(sources);
}

static MergeRecord *load_record(const char *folder, GError **error)
{
    return journal_recover(folder, error) ? merge_record_load(folder, error) : NULL;
}

char **era_merge_read_sources(const char *folder, GError **error)
{
    g_autoptr(MergeRecord) record = load_record(folder, error);
    return record ? list_sources(record, NULL) : NULL;
}

char **era_merge_read_file_sources(const char *folder, const char *name, GError **error)
{
    g_autoptr(MergeRecord) record = load_record(folder, error);
    return record ? list_sources(record, name) : NULL;
}

EraChoice *era_merge_read_choices(const char *folder, GError **error)
{
    g_autoptr(MergeRecord) record = load_record(folder, error);
    EraChoice *choices = record ? g_new0(EraChoice, record->choices->len + 1) : NULL;
    for (guint i = 0; record && i < record->choices->len; i++) {
        const RecordedChoice *choice = record->choices->pdata[i];
        choices[i] = (EraChoice){g_strdup(choice->mod), g_strdup(choice->pattern)};
    }
    return choices;
}

void era_choices_free(EraChoice *choices)
{
    for (EraChoice *choice = choices; choice && choice->mod; choice++) {
        g_free((char *)choice->mod);
        g_free((char *)choice->pattern);
    }
    g_free(choices);
}

gboolean era_merge_find_stale(const EraGame *game, const char *folder, char **reason,
                              GError **error)
{
    *reason = NULL;
    return journal_recover(folder, error) && merge_find_stale(game, folder, reason, error);
}

static gboolean merge_again(const EraGame *game, const char *folder, const char *manifest,
                            EraTask *task, GError **error)
{
    g_auto(GStrv) sources = era_merge_read_sources(folder, error);
    g_autoptr(EraChoice) choices = sources ? era_merge_read_choices(folder, error) : NULL;
    EraMergePlanOptions options = {choices, manifest};
    g_autoptr(EraMerge) merge =
        choices ? era_merge_plan(game, (const char *const *)sources, &options, task, error) : NULL;
    return merge && era_merge_write(merge, folder, NULL, task, error);
}

gboolean era_merge_refresh(const EraGame *game, const char *folder, const char *manifest,
                           EraTask *task, GError **error)
{
    /* Of two merges that run at once, the one that read the sources first may write last. */
    enum {
        MOST_ROUNDS = 4
    };
    for (guint round = 0; round < MOST_ROUNDS; round++) {
        g_autofree char *reason = NULL;
        if (!era_merge_find_stale(game, folder, &reason, error))
            return FALSE;
        if (!reason)
            return TRUE;
        if (!merge_again(game, folder, manifest, task, error))
            return FALSE;
    }
    return fail(error, ERA_ERROR, ERA_ERROR_CONFLICT,
                "%s: its mods keep changing while they are merged", folder);
}

/* Whether `mod` is a source of the merge in `folder`, or of one that is. Those in between are added
 * to `stale` before `folder` is. */
static gboolean find_stale(const char *folder, const EraMod *mod, GPtrArray *seen, GPtrArray *stale)
{
    if (g_ptr_array_find_with_equal_func(seen, folder, g_str_equal, NULL))
        return g_ptr_array_find_with_equal_func(stale, folder, g_str_equal, NULL);
    g_autoptr(MergeRecord) record = load_record(folder, NULL);
    g_ptr_array_add(seen, g_strdup(folder));
    gboolean holds = FALSE;
    for (guint i = 0; record && i < record->sources->len; i++) {
        const char *path = ((const RecordedSource *)record->sources->pdata[i])->path;
        g_autoptr(EraMod) source = era_mod_load(path, NULL, NULL);
        if (source &&
            (os_same_file(source->folder, mod->folder) || find_stale(path, mod, seen, stale)))
            holds = TRUE;
    }
    if (holds)
        g_ptr_array_add(stale, g_strdup(folder));
    return holds;
}

void merge_refresh_loaded(const char *mod, const char *game, const char *manifest, EraTask *task)
{
    g_autofree char *game_folder = era_game_locate(game, NULL);
    g_autofree char *path =
        game_folder ? era_manifest_locate(manifest, game_folder, NULL, NULL) : NULL;
    /* Whoever changes the list and its merge together holds this lock. A merge that lies in the
     * list's own folder takes it by itself. */
    g_autofree char *place = path ? g_path_get_dirname(path) : NULL;
    g_autoptr(MergeRecord) in_place = place ? merge_record_load(place, NULL) : NULL;
    G_GNUC_UNUSED g_autoptr(OsLock) lock = place && !in_place ? os_lock_folder(place) : NULL;
    g_autoptr(EraManifest) list = path ? era_manifest_load(path, NULL, NULL) : NULL;
    g_autoptr(EraMod) changed = list ? era_mod_load(mod, NULL, NULL) : NULL;
    g_autoptr(GPtrArray) seen = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) stale = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; changed && i < list->n_entries; i++)
        if (list->entries[i].enabled && g_path_is_absolute(list->entries[i].folder))
            find_stale(list->entries[i].folder, changed, seen, stale);

    g_autoptr(EraGame) originals = NULL;
    for (guint i = 0; i < stale->len; i++) {
        const char *folder = stale->pdata[i];
        g_autoptr(GError) error = NULL;
        originals = originals ? originals : game_open_originals(game_folder, NULL, &error);
        if (originals && era_merge_refresh(originals, folder, path, NULL, &error))
            task_note_kind(task, ERA_SEVERITY_INFO, "merge-refreshed",
                           "%s: was merged again, so the game loads this change", folder);
        else
            task_note_kind(task, ERA_SEVERITY_WARNING, "stale-merge",
                           "%s: the game loads this merge, and it lacks the change, since it could "
                           "not be merged again: %s",
                           folder, error->message);
    }
}
