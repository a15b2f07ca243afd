/* What the pages show at one moment. It never changes, so workers may share it. */
#pragma once

#include <era/changes.h>
#include <era/mod.h>

typedef struct {
    EraGame *game; /* what the game loads, or one archive; or NULL */
    char *problem; /* why there is no `game` */

    /* These are NULL for one archive. */
    EraWorkspace *workspace;
    EraSnapshot *snapshot;
    EraHistory *history; /* of the mod that is worked on; NULL also if there is none */
    GPtrArray *remarks;  /* GuiItems: what was noted on the way */
} GameState;

/* These two read from the disk, so they are for workers. What is missing is told in the result. */
GameState *game_state_load(EraWorkspace *workspace, EraTask *task);
/* One archive as a game of its own. */
GameState *game_state_load_archive(const char *path);

GameState *game_state_ref(GameState *state);
/* Safe for NULL. */
void game_state_unref(gpointer state);

/* An archive's name, or a mod's title. */
const char *game_state_layer_title(const GameState *state, const EraLayer *layer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameState, game_state_unref)
