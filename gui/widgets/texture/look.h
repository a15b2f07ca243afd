/* A record's pictures as the Look tab shows them. It is made in a worker, and never changes then.
 */
#pragma once

#include "core/game-data.h"
#include "widgets/texture/repaint.h"

#include <era/art.h>
#include <gtk/gtk.h>

typedef struct {
    GameData *data;
    const EraRecord *record;
    EraLook *look;         /* with its sharers */
    GPtrArray *thumbnails; /* for each of its textures a GdkTexture, or NULL */
    GList *programs;       /* the GAppInfos that open a PNG */
} ShownLook;

ShownLook *shown_look_new(GameData *data, const EraRecord *record);
/* A WorkKind's `run`. */
gboolean shown_look_load(gpointer data, EraTask *task, GError **error);
ShownLook *shown_look_ref(ShownLook *shown);
void shown_look_unref(gpointer data);

/* "Marine, Medic and 3 others" for all who share one of the textures, a list that ends with NULL;
 * or NULL if nobody does. */
char *look_name_sharers(const EraLookTexture *const *textures);

/* Submits and takes `repaint`, for any widget on a page. If that would change other units too, it
 * asks first whether the record should get its own look. */
void shown_look_change(const ShownLook *shown, Repaint *repaint, GtkWidget *widget);
