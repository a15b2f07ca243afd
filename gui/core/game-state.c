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
    g_clear_pointer(&state->history, era_history_free);
    items_free(state->remarks);
}

void game_state_unref(gpointer state)
{
    if (state)
        g_atomic_rc_box_release_full(state, game_state_clear);
}

const char *game_state_layer_title(const GameState *state, const EraLayer *layer)
{
    return state->snapshot ? era_snapshot_layer_title(state->snapshot, layer)
                           : name_last_part(layer->name);
}
