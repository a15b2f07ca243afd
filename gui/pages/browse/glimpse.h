/* What the preview shows of one file, made in a worker. */
#pragma once

#include "core/game-state.h"

#include <gtk/gtk.h>

typedef struct {
    GameState *state;
    const EraFile *file;

    /* One of these two, unless the file cannot be read. */
    GBytes *text;
    GdkTexture *picture;
    gboolean xml;
    gboolean editable;         /* all of it is text */
    const char *export_ending; /* of another form that it can be saved in, or NULL */
    char *facts;               /* "512 × 256, BC7, with transparency"; may be NULL */
    char *problem;             /* why it is shown as bytes after all; may be NULL */
} Glimpse;

Glimpse *glimpse_new(GameState *state, const EraFile *file);
gboolean glimpse_run(gpointer data, EraTask *task, GError **error);
void glimpse_free(gpointer data);
