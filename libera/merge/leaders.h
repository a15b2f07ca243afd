/* The places on the screen where players choose a leader, which several mods may each have filled.
 */
#pragma once

#include "merge/scope.h"

/* Takes random entries off the screen of `merged`, the root of the leaders' table, until it has no
 * more than the game's or some mod's has room for. */
void leaders_make_room(const Versions *versions, XmbNode *merged, EraTask *task);
