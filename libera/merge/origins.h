/* The files of a mod, each with the version that its changes are measured against. */
#pragma once

#include "game/file.h"

typedef struct {
    EraMod *mod;
    GPtrArray *files; /* sorted by key */
    /* For each file the version of the mod's base that it was copied from, else the base's present
     * one, else the game's; or NULL. */
    GPtrArray *origins;
    GPtrArray *inherited; /* the files of its bases, lowest first */

    EraGame *originals;
    GPtrArray *kept;
} Origins;

/* `manifest` is as era_manifest_locate takes it. Fails if the mod's base is missing. */
Origins *origins_new(const EraGame *game, const char *folder, const char *manifest, EraTask *task,
                     GError **error);
void origins_free(Origins *origins);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Origins, origins_free)

/* The archives' version, also where only a map has one; or NULL. */
const EraFile *origins_find_in_game(const EraGame *game, const char *name);
/* The version that the mod in `folder` keeps as the origin of its file `name`, or NULL. Free with
 * file_free. */
EraFile *origins_find_kept(const char *folder, const char *name);
