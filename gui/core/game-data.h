/* The game's records with and without the mod that is worked on. It never changes, so workers may
 * share it. */
#pragma once

#include "core/game-state.h"

#include <era/data.h>
#include <era/play.h>

/* What an edit of the mod leaves as it is. */
typedef struct BaseData BaseData;
typedef struct LoadedData LoadedData;

typedef struct {
    GameState *state;
    EraGame *game; /* ERA_VIEW_MOD */
    EraData *data;
    EraGame *base_game; /* ERA_VIEW_BASE */
    EraData *base;
    EraOtherMods *others; /* or NULL */
    BaseData *shared;     /* holds the last three */
    LoadedData *loaded;   /* see game_data_loaded */
} GameData;

/* For a worker. `state` has a game. `earlier` is NULL, or what was loaded before an edit, if
 * nothing else has happened since. */
GameData *game_data_load(GameState *state, const GameData *earlier, EraTask *task, GError **error);
GameData *game_data_ref(GameData *data);
/* Safe for NULL. */
void game_data_unref(gpointer data);
/* For the main loop: makes `*field` a reference to `data`, which may be NULL. */
void game_data_set(GameData **field, GameData *data);

/* For a worker: the tables that the game will load, or NULL. The first call reads them. */
const EraData *game_data_loaded(GameData *data);

/* What another enabled mod puts into a slot of a building, as a sentence to free; or NULL. */
char *game_data_other_command(const GameData *data, const EraRecord *building, guint position);
/* The first empty slot of the menu, and rather one that no other enabled mod fills; or
 * ERA_MENU_SLOTS. */
guint game_data_free_slot(const GameData *data, const EraMenu *menu);

/* Its display name, or else its name. */
const char *record_title(const EraRecord *record);
/* The record of `data` with the kind and name of `record`, or NULL. `record` may be NULL. */
const EraRecord *record_namesake(const EraData *data, const EraRecord *record);
gboolean record_is(const EraRecord *record, const char *kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameData, game_data_unref)
