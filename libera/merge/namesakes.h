/* Two players may each make a unit and give it the same name. The first keeps the name, and a later
 * one gets another, with its members, its tactics and all that names those.
 *
 * That is only for what erakit made, which the id of its name shows. Published mods that grew from
 * one another share their new records, and those must stay one. */
#pragma once

#include "merge/state.h"

/* Fills in the mods' `renames`. */
void namesakes_find(const EraMerge *merge, const EraGame *game, EraTask *task);
/* The name that the file of `mod` has in the merge. */
char *namesakes_file_name(const EraMerge *merge, guint mod, const EraFile *file);
/* Gives the file `key` of `mod` the new names. Returns whether it had any. */
gboolean namesakes_rename(const EraMerge *merge, guint mod, const char *key, XmbDocument *document);
