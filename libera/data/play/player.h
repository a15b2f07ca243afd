/* A player is only the order of its active techs. Each value is worked out when it is asked for. */
#pragma once

#include "data/play/links.h"

#include <era/rules.h>

struct EraPlayer {
    const Tables *tables;
    const Record *leader; /* or NULL */
    GPtrArray *active;
    guint *order; /* by a tech's index: its place in `active` from 1, or 0 */
    guint *met;   /* likewise: how many of its prerequisites are active */
};

/* `start` is as era_player_new takes it. */
EraPlayer *player_new(const Tables *tables, const Record *start);
gboolean player_has(const EraPlayer *player, const Record *tech);
/* Whether a tech is ready when `met` of its prerequisites are active. */
gboolean tech_is_ready(const Record *tech, guint met);

/* What stands under a name. A transform puts a copy of the other record there, as that is at the
 * moment, and later effects on the name change the copy. */
typedef struct {
    const Record *definition;
    GPtrArray *effects; /* that have changed it, oldest first */
    gsize steps;        /* the work that it took */
} History;

History player_history(const EraPlayer *player, const Record *record);
void history_clear(History *history);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(History, history_clear)

/* `base` after the effects of one sort. `detail` is the weapon or the resource, or else NULL. */
double history_value(const History *history, Change change, const char *detail, double base);
