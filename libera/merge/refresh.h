/* Keeping the merges that the game loads up to date. */
#pragma once

#include <era/core.h>

/* After a change to `mod`, merges again each enabled merged folder that has it as a source. `game`
 * and `manifest` are as era_game_locate and era_manifest_locate take them. What fails is noted. The
 * mod's lock must be free. */
void merge_refresh_loaded(const char *mod, const char *game, const char *manifest, EraTask *task);
