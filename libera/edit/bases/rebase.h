/* Following a new version of a mod's base. */
#pragma once

#include <era/changes.h>

/* Carries the mod's changes over to the base's present version of each file that started from
 * another one. `game` is ERA_VIEW_MOD. It does nothing for a mod without a base. */
gboolean rebase_files(EraChanges *changes, const EraGame *game, EraTask *task, GError **error);
