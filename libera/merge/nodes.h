/* Small changes to trees that the merge owns. */
#pragma once

#include "schema/schema.h"

/* Adds a copy of `source` without its children, and with its line. */
XmbNode *node_append_alone(XmbDocument *document, XmbNode *parent, const XmbNode *source);
/* The same with all below it. */
void node_append_copy(XmbDocument *document, XmbNode *parent, const XmbNode *source);
/* A document whose root is a copy of `source` alone. */
XmbDocument *node_new_document(const XmbNode *source);
/* A document whose root is a copy of `source` with all below it, and with their lines. */
XmbDocument *node_copy_document(const XmbNode *source);
/* Does nothing if the element lacks the attribute. */
void node_change_attribute(XmbDocument *document, XmbNode *node, const char *name,
                           const char *value);
void node_remove_attribute(XmbNode *node, const char *name);
void node_remove(XmbNode *node);

/* Renames what `top`, whose field is `field`, and the elements below it refer to, and the records
 * among them that an attribute names. Returns whether anything changed. */
gboolean nodes_rename(XmbDocument *document, const EraSchemaField *field, XmbNode *top,
                      SchemaRenameFunc func, gpointer data);

/* An id as a number from 0, or -1 if `text` is NULL or none. */
int id_from_text(const char *text);
