/* How the enabled mods go together, worked out in a worker. */
#pragma once

#include "core/game-state.h"

typedef struct {
    GameState *state;
    guint n_enabled;
    gboolean is_current; /* the game loads them merged, as they are now */
    EraMerge *merge;     /* NULL for fewer than two mods, and if they cannot be merged */
    guint n_conflicts;
    guint n_errors;    /* in what the game loads */
    GPtrArray *groups; /* GuiItems under headings; `number` is the index of an EraConflictGroup */
    char *code;        /* by which two players compare their mods, or NULL */
} Together;

Together *together_new(GameState *state);
gboolean together_run(gpointer data, EraTask *task, GError **error);
void together_free(gpointer data);
