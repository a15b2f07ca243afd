/* Jobs that change a record's pictures or models in the mod, and painting in another program. */
#pragma once

#include "core/session.h"

typedef struct {
    char *kind; /* of the record */
    char *record;
    gboolean own_look;   /* it first gets its own copies, and those are what is changed */
    GPtrArray *textures; /* the names inside the game of textures or models, and then NULL */
    GPtrArray *pictures; /* for each the path of the file that replaces it */

    /* In the place of replacing it, the one texture is saved as a PNG and opened: in `program`, or
     * for NULL in its folder. From then on each save of that file replaces the texture. */
    gboolean paint;
    GAppInfo *program;
    char *mod; /* NULL for the one that is worked on */
} Repaint;

Repaint *repaint_new(const char *kind, const char *record);
void repaint_add(Repaint *repaint, const char *texture, const char *picture);
void repaint_free(gpointer data);

/* Queues it as one step of the mod's history, and takes it. */
void repaint_submit(Repaint *repaint, GuiSession *session);
