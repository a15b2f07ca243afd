/* Taking an XMB apart and putting it together again, with good checksums. */
#pragma once

#include <xmb/document.h>

/* In the Definitive Edition's layout. */
#define FORGE_NODE(index) (48 + 48 * (gsize)(index))
enum {
    FORGE_NODE_COUNT = 8,
    FORGE_POOL_SIZE = 24,
    FORGE_POOL_OFFSET = 32,
    FORGE_NAME = 4,
    FORGE_TEXT = 8,
    FORGE_ATTRIBUTES = 16,
    FORGE_ATTRIBUTES_OFFSET = 24,
    FORGE_CHILDREN = 32,
    FORGE_CHILDREN_OFFSET = 40,
};

/* The results live until the test ends. */
GByteArray *forge_body(const char *xml, XmbFormat format);
GBytes *forge_file(const GByteArray *body);

guint32 forge_get(const GByteArray *body, gsize offset);
void forge_set(GByteArray *body, gsize offset, guint32 value);
