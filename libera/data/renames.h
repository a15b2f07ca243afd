/* New names for records, strings and files, by their kind and their old name. */
#pragma once

#include "schema/schema.h"

typedef GHashTable Renames;

Renames *renames_new(void);
/* Returns the table's copy of `new_name`. */
const char *renames_add(Renames *renames, SchemaKind kind, const char *name, const char *new_name);
/* `kind` may be that of a reference, such as SCHEMA_UNIT. NULL if the name stays. */
const char *renames_find(Renames *renames, SchemaKind kind, const char *name);

/* Gives the value to write for an attribute of `node`, or for its text if `attribute` is NULL. NULL
 * leaves the attribute or the element out. The result need last only until the next call. */
typedef const char *(*CopyValueFunc)(const XmbNode *node, const char *attribute, const char *value,
                                     gpointer data);
/* A document whose root is a copy of `source`, with each value passed through `func`. */
XmbDocument *copy_element(const XmbNode *source, CopyValueFunc func, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Renames, g_hash_table_unref)
