/* A leader's place on the screen where players choose one. */
#pragma once

#include "data/factions.h"
#include "edit/changes.h"

/* The order for a new leader that is like `source`. Where the screen is full, a random entry gives
 * up its place. */
int picker_make_room(EraChanges *changes, const Tables *tables, const Record *source);
/* Gives the place of `leader`, who is being deleted, back to the entry that had it in `base`. */
void picker_give_back(EraChanges *changes, const Tables *tables, const Tables *base,
                      const Record *leader);
