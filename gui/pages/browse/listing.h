/* The rows of the Browse page, made in a worker. */
#pragma once

#include "core/game-state.h"
#include "core/item.h"

typedef enum {
    LISTING_NAMES,    /* the tree, narrowed to the names that hold all the words */
    LISTING_CONTENTS, /* the lines that hold the text */
    LISTING_USES,     /* where the tables define and use a name */
} ListingMode;

typedef struct {
    GameState *state; /* one with a game */
    ListingMode mode;
    char *text;
    /* The keys of the folders that are open. With a filter all start open, and these are closed. */
    GHashTable *toggled;

    GPtrArray *items; /* `key` is a file's or folder's key, and `number` a line or 0 */
    char *summary;    /* "4,526 files" */
} Listing;

/* It copies `text` and `toggled`. */
Listing *listing_new(GameState *state, ListingMode mode, const char *text, GHashTable *toggled);
gboolean listing_run(gpointer data, EraTask *task, GError **error);
void listing_free(gpointer data);
