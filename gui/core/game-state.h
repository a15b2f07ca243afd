/* What the pages show at one moment. It never changes, so workers may share it. */
#pragma once

#include <era/changes.h>
#include <era/mod.h>
#include <era/play.h>

/* An empty file in a mod that was made while the list of mods had no place. */
#define WAITING_MARK ".erakit-waits"

typedef struct {
    EraGame *game; /* what the game loads, or one archive; or NULL */
    char *problem; /* why there is no `game` */

    /* These are NULL for one archive. */
    EraWorkspace *workspace;
    EraSnapshot *snapshot;
    EraModList *mods;    /* as the player sees them; NULL also if the list has no place yet */
    char *mods_problem;  /* why a list that has a place cannot be read */
    gboolean mod_waits;  /* the mod that is worked on has WAITING_MARK, and now there is a list */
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

/* Where a file is from: an archive's name, a mod's title, or those of a merged file's sources. Free
 * with g_free. */
char *game_state_name_origin(const GameState *state, const EraFile *file);
/* Whether the mod with this top folder is turned on, alone or merged with others. */
gboolean game_state_is_enabled(const GameState *state, const char *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameState, game_state_unref)
