/* The game and its list of mods at one moment. */
#include <era/workspace.h>

#include "base/name.h"
#include "game/file.h"
#include "game/path.h"

static void load_manifest(EraSnapshot *snapshot, const char *given, EraTask *task)
{
    snapshot->manifest_path =
        era_manifest_locate(given, snapshot->folder, task, &snapshot->manifest_error);
    /* Opening the game notes what is odd about it. */
    if (snapshot->manifest_path)
        snapshot->manifest = era_manifest_load(
            snapshot->manifest_path, snapshot->folder ? NULL : task, &snapshot->manifest_error);
    snapshot->n_mods = snapshot->manifest ? snapshot->manifest->n_entries : 0;
    snapshot->mods = g_new0(EraMod *, snapshot->n_mods);
    for (guint i = 0; i < snapshot->n_mods; i++) {
        const char *folder = snapshot->manifest->entries[i].folder;
        snapshot->mods[i] = folder ? era_mod_load(folder, NULL, NULL) : NULL;
    }
}

static gboolean mods_overlap(const EraGame *game)
{
    for (guint i = 0; i < era_game_count(game); i++) {
        const EraFile *file = era_game_file(game, i);
        if (file->below && file->below->layer->mod &&
            g_strcmp0(file->below->layer->mod, file->layer->mod) != 0)
            return TRUE;
    }
    return FALSE;
}

EraSnapshot *era_workspace_snapshot(EraWorkspace *workspace, EraTask *task)
{
    const EraWorkspaceOptions *options = era_workspace_options(workspace);
    EraSnapshot *snapshot = g_atomic_rc_box_new0(EraSnapshot);
    snapshot->folder = era_game_locate(options->game, &snapshot->game_error);
    load_manifest(snapshot, options->manifest, task);
    snapshot->mod = options->mod ? era_mod_load(options->mod, NULL, NULL) : NULL;
    /* With a list that cannot be read there are still the archives to show. */
    const EraGameOptions archives = {.folder = snapshot->folder, .map = options->map};
    if (snapshot->folder)
        snapshot->game =
            snapshot->manifest || !snapshot->manifest_path
                ? era_workspace_game(workspace, ERA_VIEW_LOADED, task, &snapshot->game_error)
                : era_game_open(&archives, task, &snapshot->game_error);
    snapshot->mods_overlap = snapshot->game && mods_overlap(snapshot->game);
    return snapshot;
}

EraSnapshot *era_snapshot_ref(EraSnapshot *snapshot)
{
    return g_atomic_rc_box_acquire(snapshot);
}

static void snapshot_clear(gpointer data)
{
    EraSnapshot *snapshot = data;
    g_free(snapshot->folder);
    era_game_free(snapshot->game);
    g_clear_error(&snapshot->game_error);
    g_free(snapshot->manifest_path);
    g_clear_pointer(&snapshot->manifest, era_manifest_free);
    g_clear_error(&snapshot->manifest_error);
    for (guint i = 0; i < snapshot->n_mods; i++)
        era_mod_free(snapshot->mods[i]);
    g_free(snapshot->mods);
    era_mod_free(snapshot->mod);
}

void era_snapshot_unref(EraSnapshot *snapshot)
{
    if (snapshot)
        g_atomic_rc_box_release_full(snapshot, snapshot_clear);
}

/* The listed mods, and at `n_mods` the edited one. Each may be NULL. */
static const EraMod *mod_at(const EraSnapshot *snapshot, guint index)
{
    return index < snapshot->n_mods ? snapshot->mods[index] : snapshot->mod;
}

const EraMod *era_snapshot_find_mod(const EraSnapshot *snapshot, const char *folder)
{
    for (guint i = 0; i <= snapshot->n_mods; i++) {
        const EraMod *mod = mod_at(snapshot, i);
        if (mod && g_strcmp0(mod->folder, folder) == 0)
            return mod;
    }
    return NULL;
}

const EraMod *era_snapshot_mod_of_file(const EraSnapshot *snapshot, const char *path, char **name)
{
    g_autofree char *absolute = path_absolute(path);
    for (guint i = 0; i <= snapshot->n_mods; i++) {
        const EraMod *mod = mod_at(snapshot, i);
        for (char **level = mod ? mod->levels : NULL; level && *level; level++) {
            g_autofree char *below = file_name_below(*level, absolute);
            if (!below)
                continue;
            if (name)
                *name = g_steal_pointer(&below);
            return mod;
        }
    }
    return NULL;
}

const char *era_snapshot_layer_title(const EraSnapshot *snapshot, const EraLayer *layer)
{
    const EraMod *mod = layer->mod ? era_snapshot_find_mod(snapshot, layer->mod) : NULL;
    return mod ? mod->title : name_last_part(layer->name);
}
