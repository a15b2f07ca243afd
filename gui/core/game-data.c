#include "core/game-data.h"

#include "core/work.h"

static EraData *load_view(GameState *state, EraView view, EraGame **game, EraTask *task,
                          GError **error)
{
    *game = era_workspace_game(state->workspace, view, task, error);
    return *game ? era_data_load_in(*game, era_game_language(*game), task, error) : NULL;
}

GameData *game_data_load(GameState *state, EraTask *task, GError **error)
{
    g_autoptr(GameData) data = g_atomic_rc_box_new0(GameData);
    data->state = game_state_ref(state);
    data->data = load_view(state, ERA_VIEW_MOD, &data->game, task, error);
    if (data->data)
        data->base = load_view(state, ERA_VIEW_BASE, &data->base_game, task, error);
    return data->base ? g_steal_pointer(&data) : NULL;
}

GameData *game_data_ref(GameData *data)
{
    return g_atomic_rc_box_acquire(data);
}

static void game_data_clear(gpointer memory)
{
    GameData *data = memory;
    g_clear_pointer(&data->data, era_data_free);
    g_clear_pointer(&data->game, era_game_free);
    g_clear_pointer(&data->base, era_data_free);
    g_clear_pointer(&data->base_game, era_game_free);
    game_state_unref(data->state);
}

void game_data_unref(gpointer data)
{
    if (data)
        g_atomic_rc_box_release_full(data, game_data_clear);
}

void game_data_set(GameData **field, GameData *data)
{
    if (*field == data)
        return;
    work_discard(*field, game_data_unref);
    *field = data ? game_data_ref(data) : NULL;
}

const char *record_title(const EraRecord *record)
{
    return record->display_name && record->display_name[0] ? record->display_name : record->name;
}

const EraRecord *record_namesake(const EraData *data, const EraRecord *record)
{
    return record ? era_data_find(data, record->kind, record->name, NULL) : NULL;
}

gboolean record_is(const EraRecord *record, const char *kind)
{
    return record && g_str_equal(record->kind, kind);
}
