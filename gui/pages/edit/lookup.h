/* What the schema and the game say about a place in an editor's text. */
#pragma once

#include "core/game-state.h"
#include "pages/edit/editor.h"
#include "pages/edit/spot.h"

#include <era/names.h>

typedef struct {
    GameState *state;
    char *path;
    GBytes *text; /* ends with NUL */
    guint line;   /* from 0 */
    guint index;  /* of a byte in that line */

    /* lookup_run sets these. The fields may be NULL. */
    Spot *spot;
    const EraSchemaField *parent; /* of the spot's element */
    const EraSchemaField *element;
    const EraSchemaField *field; /* the element's, or its attribute's */

    char *name; /* of the file inside the game, or NULL */
    EraGame *game;
    EraData *data;
    EraName *names;
} Lookup;

/* For the main loop. NULL if the editor holds no XML, or the game is not known yet. */
Lookup *lookup_new(GuiEditor *editor, const GtkTextIter *place);
void lookup_free(gpointer data);

/* The others are for a worker, and this one comes first. */
void lookup_run(Lookup *lookup);
/* The records of the file's mod. While its tables are malformed, as they are in the midst of
 * typing, those that the game loads. NULL if there are neither. */
const EraData *lookup_data(Lookup *lookup, EraTask *task);
/* What the value at the spot can name; NULL if it is no reference. */
const EraName *lookup_names(Lookup *lookup, EraTask *task);
/* What it does name, or NULL. */
const EraName *lookup_target(Lookup *lookup, EraTask *task);
