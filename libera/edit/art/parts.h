/* The way from a record to its pictures: objects, their visuals, the visuals' models, the models'
 * textures, and the menus' icons. Names of files are in lower case. */
#pragma once

#include "data/tables.h"

/* In the game, or else in a map's archive. NULL if there is none. */
const EraFile *parts_find(const EraGame *game, const char *name);

/* The Records that are one unit to a player: `record`, a squad's members, and then all that techs
 * turn those into. Paint that stopped at the first would be gone after an upgrade. */
GPtrArray *parts_family(const Record *record);
/* The name of an object's visual; NULL also for another kind of record. `node`, which may be NULL,
 * becomes what names it. */
char *parts_visual(const Record *object, const XmbNode **node);

/* Hears that `node` names a model: in its text, or else in `attribute`. */
typedef void (*PartsModelFunc)(const XmbNode *node, const char *attribute, const char *model,
                               gpointer data);
void parts_walk_models(const XmbDocument *visual, PartsModelFunc func, gpointer data);

/* Each list ends with NULL and is kept with its file. NULL if that is damaged. */
const char *const *parts_models(const EraFile *visual, GError **error);
const char *const *parts_textures(const EraFile *model, GError **error);

/* A row of the menus that gives a record a picture. */
typedef struct {
    const EraFile *file;
    const XmbNode *node;
    const char *owner;
    char *texture;
} IconRow;

/* All of them, as IconRows. A menu that is damaged is noted. */
GArray *parts_icons(const EraGame *game, EraTask *task);
gboolean icon_row_is_for(const IconRow *row, const GPtrArray *family);
