/* The game and its mods as they were at one moment. It never changes, so workers may share it. */
#pragma once

#include <era/mod.h>

typedef struct {
    char *folder;  /* the game's, or NULL if it was not found */
    char *problem; /* why there is no `game` */
    EraGame *game; /* with the enabled mods, and the mod that is worked on above those; or NULL */

    char *manifest_path;    /* or NULL */
    char *manifest_problem; /* why there is no `manifest` */
    EraManifest *manifest;
    GPtrArray *mods; /* for each entry of the manifest its EraMod, or NULL if that is gone */

    EraMod *mod;           /* the one that is worked on, or NULL */
    GPtrArray *remarks;    /* GuiItems: what was noted on the way; NULL for one archive */
    gboolean mods_overlap; /* one mod hides a file of another */
} GameState;

/* Each field may be NULL; the first two are as era_game_locate and its kin take them. */
typedef struct {
    char *game;
    char *manifest;
    char *mod;
    char *map;
} GamePaths;

void game_paths_clear(GamePaths *places);

/* These two read from the disk, so they are for workers. What is missing is told in the result. */
GameState *game_state_load(const GamePaths *places, EraTask *task);
/* One archive as a game of its own. */
GameState *game_state_load_archive(const char *path);

GameState *game_state_ref(GameState *state);
/* Safe for NULL. */
void game_state_unref(gpointer state);

/* The archives with one mod on top of them, or none for NULL: what that mod does on its own. */
EraGame *game_state_open_mod(const GameState *state, const char *mod, EraTask *task,
                             GError **error);
/* The mod with this top folder, or NULL. */
const EraMod *game_state_find_mod(const GameState *state, const char *folder);
/* An archive's name, or a mod's title. */
const char *game_state_layer_title(const GameState *state, const EraLayer *layer);
/* Whether the manifest enables any level of this mod. */
gboolean game_state_is_enabled(const GameState *state, const char *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameState, game_state_unref)
