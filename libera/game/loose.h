/* The files of folders, without mounting them in a game. */
#pragma once

#include "game/file.h"

/* The EraFiles of the folders `levels`, a list that ends with NULL, sorted by key and without
 * clutter. Of the versions of one file it has the one that the game would load. Links are noted. */
GPtrArray *loose_files(const char *const *levels, EraTask *task, GError **error);
/* The same for a mod, without what lies beside its folders and is none of `game`'s files, such as a
 * README. */
GPtrArray *loose_files_of_mod(const EraGame *game, const EraMod *mod, EraTask *task,
                              GError **error);
