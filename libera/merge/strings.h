/* Mods take the same free ids for different strings. The first mod keeps an id, and a later one
 * gets a new one, in all its languages and wherever its files name it. */
#pragma once

#include "merge/state.h"

/* Finds the ids that mods take for different strings, and fills in `moved_strings`. */
gboolean merge_move_strings(EraMerge *merge, const EraGame *game, EraTask *task, GError **error);
/* Gives the file `key` of `mod` the moved ids. Returns whether it had any. */
gboolean merge_rename_strings(const MergeMod *mod, const char *key, XmbDocument *document);
