/* The typed values of a data tree, between bytes and XML. These bytes are always little-endian. */
#pragma once

#include <xmb/document.h>

typedef enum {
    TREE_CLASS_NONE,
    TREE_CLASS_BOOLEAN,
    TREE_CLASS_INTEGER,
    TREE_CLASS_FLOAT,
    TREE_CLASS_STRING,
} TreeClass;

typedef struct {
    const char *name;
    TreeClass class;
    guint size; /* of one element */
    gboolean is_unsigned;
} TreeType;

/* The type that a value's flags state, or NULL if there is no such type. */
const TreeType *tree_type_of_flags(guint flags);
guint tree_type_flags(const TreeType *type);

/* Reverses each element, from one byte order to the other. */
void tree_value_swap(const TreeType *type, guint8 *data, gsize size);

/* Gives `node` the value as its text and attributes. tree_value_read gets the same bytes back. */
void tree_value_write(XmbDocument *document, XmbNode *node, const TreeType *type,
                      const GByteArray *value);
/* Fills `value` and returns its type. Messages do not name the element. */
const TreeType *tree_value_read(const XmbNode *node, GByteArray *value, GError **error);
