/* Which weapons an object uses on which armour, and the damage that they do. */
#pragma once

#include "data/play/player.h"

/* Damage a second, for each of `Rules.armours`. */
typedef struct {
    double raw[MOST_ARMOURS];
    double after_armour[MOST_ARMOURS];
} Damage;

/* Appends the EraWeapons of an object to `weapons`, and adds what `count` of it do to `damage`. */
gboolean weapons_add(const Tables *tables, const History *object, guint count, GArray *weapons,
                     Damage *damage, GError **error);
