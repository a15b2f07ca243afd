/* A game's data, and short ways to ask it. All results live until the test ends. */
#pragma once

#include "support.h"

#include <era/rules.h>

/* Loads the game in `folder` with `mod`, which may be NULL. The calls below ask the latest. */
const EraData *load(const char *folder, const char *mod);
const EraRecord *record(const char *kind, const char *name);
EraPlayer *start(const char *leader);
void research(EraPlayer *player, const char *tech);
const EraStats *stats_of(const EraPlayer *player, const char *kind, const char *name);
double against(const EraStats *stats, const char *armour);
/* Takes the list, and gives its names with a blank after each. */
const char *names(const EraRecord **records);
/* A line for each sentence. `squad` may be NULL. */
const char *sentences(const char *tech, const char *squad);

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon(a, b, 1e-6)
