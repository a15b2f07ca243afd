/* References that lead nowhere in a merge, although they were sound in each mod: one mod removes a
 * record, and another uses it. */
#pragma once

#include "data/tables.h"
#include "merge/state.h"

/* Whether the file `key` is one of the main tables. */
gboolean missing_is_table(const char *key);
/* Adds to `target->removals` the records of the main tables that the files `after` have lost. */
void missing_note_removals(Target *target, const XmbNode *const before[PAIR],
                           const XmbNode *const after[PAIR], guint mod);
/* For the records that only their own file sees, such as weapons. */
void missing_check_file(Target *target, const Versions *versions, const XmbNode *merged);
/* For the main tables, once all files are merged. `result` has the merged ones. */
gboolean missing_check_merge(const EraMerge *merge, const EraGame *game, const Tables *result,
                             EraTask *task, GError **error);
