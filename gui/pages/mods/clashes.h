/* How the enabled mods get along, worked out in a worker. */
#pragma once

#include "core/game-state.h"

typedef struct {
    GameState *state;

    GPtrArray *folders; /* of the enabled mods, each once, and then NULL */
    char *merged;       /* the one of them that a merge wrote, or NULL */
    guint merged_from;  /* how many mods that one stands for */
    guint files;        /* that several mods change in different ways */
    guint conflicts;    /* changes that not even a merge can keep both of */
    GPtrArray *items;   /* GuiItems: the conflicts, and then the files */
    char *fingerprint;  /* NULL if no mod is enabled */
} Clashes;

Clashes *clashes_new(GameState *state);
gboolean clashes_run(gpointer data, EraTask *task, GError **error);
void clashes_free(gpointer data);
