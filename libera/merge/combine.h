/* Making one result of the mods' versions of a file. */
#pragma once

#include "merge/state.h"

/* Makes the result and finds the conflicts of both files of `target->pair`. */
gboolean target_merge(Target *target, const EraGame *game, EraTask *task, GError **error);
