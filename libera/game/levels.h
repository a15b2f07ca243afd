/* The folders of a mod, beyond era_mod_levels. All paths are absolute. */
#pragma once

#include "game/mod-data.h"

#include <era/game.h>

/* Whether `folder` directly holds `data`, `art` or another of the game's top folders. */
gboolean levels_holds_content(const char *folder);
/* Whether a mod's folder of this name would make the folder above it look like a mod. */
gboolean levels_is_reserved(const char *name);
/* The top of the mod that has this level: above `ModData`, and above the parts of a split mod. */
char *levels_top(const char *level);
/* Whether `folder` is the top of a mod. */
gboolean levels_is_top(const char *folder);
/* The top folders of the mods that `folder` holds, as era_mod_levels finds them. With `inner`,
 * those below it, though it is a mod itself. */
GPtrArray *levels_find_mods(const char *folder, gboolean inner);
/* era_mod_levels, but a folder that is not there yet is its own level. */
char **levels_to_write(const char *mod, GError **error);
