/* The invented game in the folder `game`, and a mod for it in `mod`. */
#pragma once

#include "support.h"

#include <era/data.h>

#define OBJECTS "data/objects.xml"
#define SQUADS "data/squads.xml"
#define TECHS "data/techs.xml"
#define STRINGS "data/stringtable-en.xml"
#define TACTICS "data/tactics/league_veh_tank_01.tactics"
#define VISUAL "art/league/vehicle/tank_01.vis"
#define BARRACKS "league_bldg_barracks_01"

/* Makes both folders; the mod has no files. */
void fixture_start(void);
/* The path of the mod's file `name`, which is first copied from the game's `root` if need be. */
const char *fixture_file(const char *name);
/* Replaces the first `before` in that file. */
void fixture_edit(const char *name, const char *before, const char *after);
/* The game with the mod on top. It lives until the test ends. */
EraGame *fixture_open(void);

/* The line on which `text` first occurs in a file. */
guint line_of(const char *path, const char *text);
guint count_lines(const char *text);
/* `text` with its only `before` replaced. It lives until the test ends. */
const char *with_replaced(const char *text, const char *before, const char *after);

#define check_mod(status, ...) erakit(status, "check", "--game", "game", __VA_ARGS__)
#define mod_command(status, ...) erakit(status, "mod", "command", "--game", "game", __VA_ARGS__)
