#include "core/game-data.h"

#include "core/work.h"

struct BaseData {
    char *folder; /* of the mod's base, or NULL */
    EraGame *game;
    EraData *data;
    EraOtherMods *others;
};

struct LoadedData {
    EraGame *game;
    EraData *data;
};

static EraData *load_view(GameState *state, EraView view, EraGame **game, EraTask *task,
                          GError **error)
{
    *game = era_workspace_game(state->workspace, view, task, error);
    return *game ? era_data_load_in(*game, era_game_language(*game), task, error) : NULL;
}

static void base_data_clear(gpointer memory)
{
    BaseData *base = memory;
    g_free(base->folder);
    g_clear_pointer(&base->others, era_other_mods_free);
    g_clear_pointer(&base->data, era_data_free);
    g_clear_pointer(&base->game, era_game_free);
}

static gboolean load_base(GameData *data, const GameData *earlier, EraTask *task, GError **error)
{
    const EraSnapshot *snapshot = data->state->snapshot;
    g_autofree char *folder = NULL;
    if (snapshot->mod &&
        !era_mod_base(snapshot->mod->folder, snapshot->manifest_path, &folder, error))
        return FALSE;
    if (earlier && earlier->state->workspace == data->state->workspace &&
        g_strcmp0(earlier->shared->folder, folder) == 0) {
        data->shared = g_atomic_rc_box_acquire(earlier->shared);
        return TRUE;
    }
    BaseData *base = data->shared = g_atomic_rc_box_new0(BaseData);
    base->folder = g_steal_pointer(&folder);
    base->data = load_view(data->state, ERA_VIEW_BASE, &base->game, task, error);
    /* The mod can be edited without a list of the others. */
    base->others = base->data ? era_other_mods_load(data->state->workspace, task, NULL) : NULL;
    return base->data != NULL;
}

GameData *game_data_load(GameState *state, const GameData *earlier, EraTask *task, GError **error)
{
    g_autoptr(GameData) data = g_atomic_rc_box_new0(GameData);
    data->state = game_state_ref(state);
    data->data = load_view(state, ERA_VIEW_MOD, &data->game, task, error);
    if (!data->data || !load_base(data, earlier, task, error))
        return NULL;
    data->base_game = data->shared->game;
    data->base = data->shared->data;
    data->others = data->shared->others;
    return g_steal_pointer(&data);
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
    if (data->loaded) {
        g_clear_pointer(&data->loaded->data, era_data_free);
        g_clear_pointer(&data->loaded->game, era_game_free);
        g_free(data->loaded);
    }
    if (data->shared)
        g_atomic_rc_box_release_full(data->shared, base_data_clear);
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

const EraData *game_data_loaded(GameData *data)
{
    if (g_once_init_enter(&data->loaded)) {
        LoadedData *loaded = g_new(LoadedData, 1);
        loaded->data = load_view(data->state, ERA_VIEW_LOADED, &loaded->game, NULL, NULL);
        g_once_init_leave(&data->loaded, loaded);
    }
    return data->loaded->data;
}

char *game_data_other_command(const GameData *data, const EraRecord *building, guint position)
{
    g_autofree char *label = NULL;
    const EraMod *mod =
        data->others ? era_other_mods_find_command(data->others, building->name, position, &label)
                     : NULL;
    g_autofree char *text = mod ? g_strdup_printf("“%s” puts %s here", mod->title, label) : NULL;
    return text ? g_utf8_make_valid(text, -1) : NULL;
}

guint game_data_free_slot(const GameData *data, const EraMenu *menu)
{
    guint first = ERA_MENU_SLOTS;
    for (guint position = 0; position < ERA_MENU_SLOTS; position++) {
        if (menu->slots[position].n_commands > 0)
            continue;
        if (!data->others ||
            !era_other_mods_find_command(data->others, menu->building->name, position, NULL))
            return position;
        first = MIN(first, position);
    }
    return first;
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
