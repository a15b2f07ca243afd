/* A walk through one of the game's documents that knows the record it is in. */
#pragma once

#include "schema/schema.h"

#include <era/game.h>

/* Visits the elements in document order, without those that the game skips:
 * `for (Walk walk = walk_start(file, document); walk.node; walk_next(&walk))` */
typedef struct {
    const EraFile *file;
    const SchemaFile *schema;
    const XmbNode *node;
    const XmbNode *record; /* `node` or the record around it; else NULL */
    const char *key;       /* of `record`; else "" */
    SchemaKind kind;       /* of `record` */
} Walk;

/* `document` is the file's, or NULL for one that cannot be read, which has no elements. */
Walk walk_start(const EraFile *file, const XmbDocument *document);
void walk_next(Walk *walk);
/* The same, but it passes over all below the current element. */
void walk_skip(Walk *walk);

/* The text of the last child of this name, which is the one that counts; or NULL. */
const char *child_text(const XmbNode *node, const char *name);
gboolean attribute_is(const XmbNode *node, const char *name, const char *value);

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
