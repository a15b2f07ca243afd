/* The figures of a unit, a building or a tech: the data of a WorkKind. */
#pragma once

#include "core/game-data.h"
#include "core/item.h"

typedef enum {
    COLUMN_GAME, /* without the mod */
    COLUMN_MOD,
    COLUMN_OTHER, /* the unit that it is compared with */
    N_COLUMNS,
} SheetColumn;

typedef struct {
    char *label;
    double amounts[N_COLUMNS];
    gboolean less_is_better;
} Figure;

typedef struct {
    /* The question. */
    GameData *data;
    const EraRecord *record;
    char *leader; /* a name, which counts only if that leader can have the record; or NULL */
    char **techs; /* the upgrades that are ticked */
    char *other;  /* a record of the same kind, or NULL */

    /* The answer. */
    const EraRecord *start;        /* the leader or civ that the figures are for, or NULL */
    const char *titles[N_COLUMNS]; /* NULL for a column that has nothing to tell */
    GArray *figures;
    GArray *damage;      /* Figures, one for each armour; empty without a weapon */
    GPtrArray *upgrades; /* GuiItems, whose keys are techs */
    /* For a tech, GuiItems under headings: what it does, and the techs that it needs and unlocks.
     */
    GPtrArray *facts;
} Sheet;

gboolean sheet_suits(const EraRecord *record);
/* It takes `techs`. */
Sheet *sheet_new(GameData *data, const EraRecord *record, const char *leader, char **techs,
                 const char *other);
gboolean sheet_run(gpointer data, EraTask *task, GError **error);
void sheet_free(gpointer data);
