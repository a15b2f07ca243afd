/* Random installs, switches, moves, edits, choices and profiles, through the calls that the app
 * uses. A model of plain arrays says what the list must show and what the game must load. */
#pragma once

#include "support.h"

#include <era/play.h>

#define MODS 4
#define NOBODY (-1)

typedef struct {
    int order[MODS]; /* of those that are on */
    int count;
    int chosen;
} Set;

typedef struct {
    EraWorkspace *workspace;
    char *manifest;
    const char *folders[MODS]; /* NULL until it is installed */
    int versions[MODS];
    int own_values[MODS];
    Set set;
    Set saved;
    gboolean has_saved;
    gboolean paused;
} World;

/* For the game and the manifest of the environment. */
World world_new(EraWorkspace *workspace);
void world_install(World *world, int mod);
void world_take_step(World *world, GRand *rand);
/* By `game cat` and `game which`. */
void world_assert_game_loads(const World *world, const EraModList *list);
