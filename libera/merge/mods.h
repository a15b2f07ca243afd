/* The mods of a merge, in an order in which each comes after its base. */
#pragma once

#include "merge/state.h"

/* Lists the mods with their bases, and their files. */
gboolean merge_list_mods(EraMerge *merge, const EraGame *game, const char *const *folders,
                         const char *manifest, EraTask *task, GError **error);
