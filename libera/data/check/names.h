/* Whether a reference names something, for every kind of name. */
#pragma once

#include "data/check/outline.h"
#include "data/tables.h"

#include <era/names.h>

typedef enum {
    PRESENCE_FOUND,
    PRESENCE_UNKNOWN, /* a file that would say is broken, or the game has none */
    PRESENCE_IN_MAPS, /* a file that only the archives of some maps have */
    PRESENCE_MISSING,
} Presence;

/* The tables, and the other files whose records the whole game shares. Threads may share it. */
typedef struct {
    const Tables *tables;
    GPtrArray *outlines[SCHEMA_KINDS]; /* for ERA_SCOPE_GAME; NULL where nothing is known */
} Names;

Names names_load(const Tables *tables);
void names_clear(Names *names);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Names, names_clear)

/* For a kind that needs no place: all but those of ERA_SCOPE_FILE and ERA_SCOPE_UNIT. */
Presence names_look_up(const Names *names, SchemaKind kind, const char *name);

/* As era_data_names. */
EraName *names_list(const Tables *tables, SchemaKind kind, const char *file, const XmbNode *node);
/* Fails with ERA_ERROR_NOT_FOUND, and suggests a name, if a reference of this kind at that place
 * surely names nothing. `file` and `node` are as for era_data_names. */
gboolean names_require(const Tables *tables, SchemaKind kind, const char *name, const char *file,
                       const XmbNode *node, GError **error);

/* Adds to `objects`, a set of Records, those that an effect on the object or object type `target`
 * reaches, with what they are transformed into. */
void units_add_target(GHashTable *objects, const Record *target);
/* The objects of each tactics file, as a GPtrArray of Records by the file's key. */
GHashTable *units_by_tactics(const Tables *tables);
/* Appends the EraNames of an object's weapons, actions or hardpoints. FALSE if they are not known.
 */
gboolean units_list_parts(const Tables *tables, const Record *object, SchemaKind kind,
                          GArray *names);
