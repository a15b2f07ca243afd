/* A mod that is based on another says so in `erakit-base.xml`, beside its `ModData`. */
#pragma once

#include <era/game.h>

#define BASE_FILE "erakit-base.xml"

/* That file's content, for the mod with the top folder `top`. */
GBytes *base_format(const char *top, const EraMod *base, GError **error);
/* The top folders of the mod's base, of the base of that and so on, lowest first. `manifest` and
 * `game` are as era_manifest_locate takes them. */
char **base_chain(const char *mod, const char *manifest, const char *game, GError **error);

/* Such a mod keeps, in the folder `erakit-base`, the version that each of its documents started
 * from. That tells its own changes from those of a later version of the base. */

/* Where the origin of the game's file `name` is kept, whether or not it is there. */
char *base_origin_path(const char *top, const char *name);
gboolean base_is_origin(const char *top, const char *path);
/* NULL if none is kept. Free with file_free. */
EraFile *base_origin(const char *top, const char *name);
/* Whether `current`, which may be NULL, is another version than the origin of the mod's `file`. */
gboolean base_is_ahead(const char *top, const EraFile *file, const EraFile *current);
