/* One of the game's documents, parsed, and a walk through it that knows the record it is in. */
#pragma once

#include "schema/schema.h"

#include <era/game.h>

typedef struct {
    const EraFile *file;
    const SchemaFile *schema;
    XmbDocument *document; /* NULL if `error` is set */
    GError *error;
} Source;

/* Reads `file`, or takes `content` for it if that is not NULL. A source is reference-counted. */
Source *source_new(const EraFile *file, GBytes *content);
Source *source_ref(Source *source);
void source_unref(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_unref)

/* What messages about the file start with. */
const char *source_name(const EraFile *file);

/* Visits the elements in document order, without those that the game skips:
 * `for (Walk walk = walk_start(source); walk.node; walk_next(&walk))` */
typedef struct {
    const Source *source;
    const XmbNode *node;
    const XmbNode *record; /* `node` or the record around it; else NULL */
    const char *key;       /* of `record`; else "" */
    SchemaKind kind;       /* of `record` */
} Walk;

Walk walk_start(const Source *source);
void walk_next(Walk *walk);

/* A table whose keys are names that it does not own, matched without case. */
GHashTable *caseless_table_new(GDestroyNotify free_value);
/* FALSE if either is NULL. */
gboolean caseless_equal(const char *a, const char *b);

/* In bytes, and far more than any real name has. */
#define LONGEST_NAME 240

/* Takes no longer for a huge text. */
gboolean is_overlong(const char *text, gsize most);
/* A copy that is cut short at LONGEST_NAME. Results repeat a record's name
 * for each place in it, so a huge one would make them grow with the square of the file. */
char *clipped_copy(const char *text);
