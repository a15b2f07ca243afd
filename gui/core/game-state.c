#include "core/game-state.h"

#include "base/name.h"
#include "core/rows.h"

static char *message_of(const GError *error)
{
    return error ? g_utf8_make_valid(error->message, -1) : NULL;
}

GameState *game_state_load(EraWorkspace *workspace, EraTask *task)
{
    GameState *state = g_atomic_rc_box_new0(GameState);
    EraSnapshot *snapshot = era_workspace_snapshot(workspace, task);
    /* The mod's folder may be gone. */
    state->workspace =
        snapshot->mod ? era_workspace_ref(workspace) : era_workspace_with_mod(workspace, NULL);
    state->snapshot = snapshot;
    state->game = snapshot->game ? era_game_ref(snapshot->game) : NULL;
    state->problem = message_of(snapshot->game_error);
    g_autoptr(GError) error = NULL;
    state->mods =
        snapshot->manifest_path ? era_mod_list_load(snapshot->manifest_path, &error) : NULL;
    state->mods_problem = message_of(error);
    g_autofree char *mark =
        snapshot->mod ? g_build_filename(snapshot->mod->folder, WAITING_MARK, NULL) : NULL;
    state->mod_waits = mark && state->mods && g_file_test(mark, G_FILE_TEST_EXISTS);
    state->history = snapshot->mod ? era_history_load(snapshot->mod->folder, NULL) : NULL;
    state->remarks = rows_of_notes(task);
    return state;
}

GameState *game_state_load_archive(const char *path)
{
    GameState *state = g_atomic_rc_box_new0(GameState);
    g_autoptr(GError) error = NULL;
    state->game = era_game_open_archive(path, &error);
    state->problem = message_of(error);
    return state;
}

GameState *game_state_ref(GameState *state)
{
    return g_atomic_rc_box_acquire(state);
}

static void game_state_clear(gpointer data)
{
    GameState *state = data;
    g_clear_pointer(&state->game, era_game_free);
    g_free(state->problem);
    g_clear_pointer(&state->snapshot, era_snapshot_unref);
    g_clear_pointer(&state->workspace, era_workspace_unref);
    era_mod_list_free(state->mods);
    g_free(state->mods_problem);
    g_clear_pointer(&state->history, era_history_free);
    items_free(state->remarks);
}

void game_state_unref(gpointer state)
{
    if (state)
        g_atomic_rc_box_release_full(state, game_state_clear);
}

char *game_state_name_origin(const GameState *state, const EraFile *file)
{
    const EraLayer *layer = file->layer;
    g_autofree const EraMod **sources =
        state->mods && layer->mod ? era_mod_list_sources(state->mods, layer->mod, file->key) : NULL;
    if (!sources || !sources[0])
        return g_strdup(state->snapshot ? era_snapshot_layer_title(state->snapshot, layer)
                                        : name_last_part(layer->name));
    GString *titles = g_string_new(sources[0]->title);
    for (const EraMod **source = sources + 1; *source; source++)
        g_string_append_printf(titles, " + %s", (*source)->title);
    return g_string_free(titles, FALSE);
}

gboolean game_state_is_enabled(const GameState *state, const char *folder)
{
    const EraListedMod *listed = state->mods ? era_mod_list_find(state->mods, folder) : NULL;
    return listed && listed->enabled;
}
