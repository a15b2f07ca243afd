/* Which faction owns a building and can train a squad, as the techs decide it. */
#pragma once

#include "data/tables.h"

/* Fills the tables' starts, factions and rules, and each record's sets and links. */
void factions_assign(Tables *tables);

/* The civ of a bit, and the tech that it starts with. */
const Record *faction_civ(const Tables *tables, guint index);
const Record *faction_tech(const Tables *tables, guint index);
gboolean faction_is_in(FactionSet set, guint index);
/* The display names of a set, joined by "and". */
char *factions_describe(const Tables *tables, FactionSet set);

/* Whether a tech that no leader gets by itself enables the squad. Mods activate those by script. */
gboolean squad_is_left_to_scripts(const Record *squad);
/* Whether the building has factions and none of them can train the squad. A building that several
 * share rightly offers each its own squads. */
gboolean factions_cannot_train(const Tables *tables, const Record *building, const Record *squad);

/* The screen where players choose a leader has this many places, unless a mod replaces it. */
#define PICKER_PLACES 9
#define PICKER_ORDER "LeaderPickerOrder"
/* By which the leader is sorted there; -1 for one who is not shown. */
int leader_picker_order(const XmbNode *leader);
