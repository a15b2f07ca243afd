/* What can be wrong with a sound archive that is meant to replace one of the game's. */
#pragma once

#include "archive/slot.h"

#include <era/game.h>

/* The slot of the archive `name`, a path or a stem, in the game's folder. */
void rebuilt_find_slot(Slot *slot, const char *game, const char *name);

/* Fails if the archive at `path` would undo an update in this slot, lacks files of its original, or
 * has a change that a later archive hides. With `force` those are only noted. */
gboolean rebuilt_check_install(const EraGame *game, const Slot *slot, const char *path,
                               gboolean force, EraTask *task, GError **error);
