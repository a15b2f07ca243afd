/* Seeing to it that a new button shows, and can be used. */
#pragma once

#include "data/tables.h"
#include "edit/changes.h"

/* Enables a squad or an object for each faction of the stages that lacks it. The techs that this
 * changes go to `techs`. */
void usable_enable(EraChanges *changes, const Tables *tables, const GPtrArray *stages,
                   const Record *target, GStrvBuilder *techs);
/* Whether somebody has the building, and nobody can ever use its button for `target`. */
gboolean usable_by_nobody(const Tables *tables, const Record *building, const Record *target);
/* Shows that button again after each effect that hides it. Returns whether there is one. */
gboolean usable_unhide(EraChanges *changes, const Record *building, const Record *target);
/* Fails with the kind "unusable-button", and the likely cause. */
gboolean usable_fail(const Record *building, const Record *target, GError **error);
