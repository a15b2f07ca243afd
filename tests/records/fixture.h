/* Short ways to edit the mod of ../data/fixture.h, and to see what that did. */
#pragma once

#include "../data/fixture.h"

#include <era/fields.h>

#define TANK "league_veh_tank_01"
#define RANGERS "league_inf_ranger_01"

#define on_game(status, ...) erakit(status, __VA_ARGS__, "--game", "game")
#define mod_set(status, ...) on_game(status, "mod", "set", "mod", __VA_ARGS__)

/* What the XPath selects in the mod's file, with a line break after each. */
const char *xpath(const char *name, const char *expression);

/* These work without starting a program. `game` is the game's folder. Results live until the test
 * ends. */
EraWorkspace *workspace_of(const char *game);
const EraData *data_of(EraWorkspace *workspace, EraView view);
/* Makes the edits and commits them. Returns the error's message, or "". */
const char *edit_list(EraWorkspace *workspace, const EraEdit *edits, guint count);
#define edit(workspace, ...)                                                                       \
    edit_list(workspace, (const EraEdit[]){__VA_ARGS__},                                           \
              sizeof((const EraEdit[]){__VA_ARGS__}) / sizeof(EraEdit))
/* A line for each difference that importing would make, or the error's message. */
const char *import_dry(EraWorkspace *workspace, GBytes *csv);
