#include "core/game-state.h"

#include "base/name.h"
#include "core/rows.h"

void game_paths_clear(GamePaths *places)
{
    g_clear_pointer(&places->game, g_free);
    g_clear_pointer(&places->manifest, g_free);
    g_clear_pointer(&places->mod, g_free);
    g_clear_pointer(&places->map, g_free);
}

static void free_mod(gpointer mod)
{
    if (mod)
        era_mod_free(mod);
}

static GameState *game_state_new(void)
{
    GameState *state = g_atomic_rc_box_new0(GameState);
    state->mods = g_ptr_array_new_with_free_func(free_mod);
    return state;
}

static char *message_of(const GError *error)
{
    return error ? g_utf8_make_valid(error->message, -1) : NULL;
}

static void load_manifest(GameState *state, const char *given, EraTask *task)
{
    g_autoptr(GError) error = NULL;
    state->manifest_path = era_manifest_locate(given, state->folder, task, &error);
    if (state->manifest_path)
        state->manifest = era_manifest_load(state->manifest_path, task, &error);
    state->manifest_problem = message_of(error);
    for (guint i = 0; state->manifest && i < state->manifest->n_entries; i++) {
        const char *folder = state->manifest->entries[i].folder;
        g_ptr_array_add(state->mods, folder ? era_mod_load(folder, NULL, NULL) : NULL);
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

GameState *game_state_load(const GamePaths *places, EraTask *task)
{
    GameState *state = game_state_new();
    g_autoptr(GError) error = NULL;
    state->folder = era_game_locate(places->game, &error);
    load_manifest(state, places->manifest, task);
    state->mod = places->mod ? era_mod_load(places->mod, NULL, NULL) : NULL;
    if (state->folder) {
        const char *mods[] = {state->mod ? state->mod->folder : NULL, NULL};
        EraGameOptions options = {
            .folder = state->folder,
            .map = places->map,
            .enabled_mods = state->manifest != NULL,
            .manifest = state->manifest_path,
            .mods = mods,
        };
        state->game = era_game_open(&options, task, &error);
    }
    state->problem = message_of(error);
    state->remarks = rows_of_notes(task);
    state->mods_overlap = state->game && mods_overlap(state->game);
    return state;
}

GameState *game_state_load_archive(const char *path)
{
    GameState *state = game_state_new();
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
    g_free(state->folder);
    g_free(state->problem);
    g_clear_pointer(&state->game, era_game_free);
    g_free(state->manifest_path);
    g_free(state->manifest_problem);
    g_clear_pointer(&state->manifest, era_manifest_free);
    g_ptr_array_unref(state->mods);
    free_mod(state->mod);
    items_free(state->remarks);
}

void game_state_unref(gpointer state)
{
    if (state)
        g_atomic_rc_box_release_full(state, game_state_clear);
}

EraGame *game_state_open_mod(const GameState *state, const char *mod, EraTask *task, GError **error)
{
    const char *mods[] = {mod, NULL};
    return era_game_open(&(EraGameOptions){.folder = state->folder, .mods = mods}, task, error);
}

const EraMod *game_state_find_mod(const GameState *state, const char *folder)
{
    for (guint i = 0; i < state->mods->len; i++) {
        const EraMod *mod = state->mods->pdata[i];
        if (mod && g_strcmp0(mod->folder, folder) == 0)
            return mod;
    }
    return state->mod && g_strcmp0(state->mod->folder, folder) == 0 ? state->mod : NULL;
}

const char *game_state_layer_title(const GameState *state, const EraLayer *layer)
{
    const EraMod *mod = layer->mod ? game_state_find_mod(state, layer->mod) : NULL;
    return mod ? mod->title : name_last_part(layer->name);
}

gboolean game_state_is_enabled(const GameState *state, const char *folder)
{
    for (guint i = 0; i < state->mods->len; i++) {
        const EraMod *mod = state->mods->pdata[i];
        if (mod && state->manifest->entries[i].enabled && g_strcmp0(mod->folder, folder) == 0)
            return TRUE;
    }
    return FALSE;
}
