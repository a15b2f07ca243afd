/* All that a player can come to have. Nothing that can be had is ever taken away again, so choices
 * that exclude each other all count. */
#pragma once

#include "data/play/player.h"

typedef enum {
    MARK_REACHED = 1 << 0, /* as `Record.reached` */
    MARK_OFFERED = 1 << 1,
    MARK_ENABLED = 1 << 2,
} Mark;

/* The last of the kinds that have marks. */
#define LAST_MARKED SCHEMA_POWER

/* The work after which a search gives up. A leader of the largest known mod takes about 150,000. */
#define MOST_STEPS 50000000

typedef struct {
    const EraPlayer *player;
    EraWhen when;
    guint8 *marks[LAST_MARKED + 1]; /* by a record's index */
    GPtrArray *used;                /* the Buttons that work; a tech's after those it needs */
    GPtrArray *fresh;               /* records that were reached, and not looked at yet */
    GArray *pending;                /* buttons that do not work yet */
    gsize steps;
} Reach;

/* `steps` were taken already, by the searches that share a limit with this one. */
Reach reach_find(const EraPlayer *player, EraWhen when, gsize steps);
gboolean reach_has(const Reach *reach, const Record *record, Mark mark);
void reach_clear(Reach *reach);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reach, reach_clear)
