/* The invented game in the folder `game`, which every command uses, and a new mod `m`. */
#pragma once

#include "support.h"

#include <era/changes.h>

#define DATA "m/ModData/data/"
#define BARRACKS "league_bldg_barracks_01"
#define FOUNDRY "league_bldg_foundry_01"

void scene_start(void);
/* A change set for the mod, to be freed. */
EraChanges *scene_begin(const char *mod);
/* The names and checksums of a folder's files, but for its history. It lives until the test ends.
 */
const char *scene_state(const char *folder);
/* What an XPath selects, a line each. It lives until the test ends. */
const char *scene_get(const char *path, const char *xpath);
