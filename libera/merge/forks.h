/* A mod that changes a weapon of one object gives it a copy of the tactics file that it shares. To
 * that object the copy is one more version of the shared file, so what other mods change in the
 * shared file belongs in the copy too. */
#pragma once

#include "merge/state.h"

/* Notes in `target`, if it is the table of objects, those that `mod` gives another tactics file. */
void forks_note(Target *target, const XmbNode *const before[PAIR], const XmbNode *const after[PAIR],
                guint mod);
/* Whether the target may be such a copy, so that it must wait for the table of objects. */
gboolean forks_may_be_one(const Target *target, const EraGame *game);
/* Once that table is merged: sets the target's `forked_from` and `borrowed`, if it is a copy. */
void forks_link(Target *target);
