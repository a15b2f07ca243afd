/* The bytes of a binary data tree. docs/programming/game-formats.md describes them. */
#pragma once

#include <xmb/core.h>

enum {
    TREE_MARK_LITTLE = 0x3E,
    TREE_MARK_BIG = 0xE3,
    TREE_HEADER_SIZE = 28,
    TREE_RECORD_SIZE = 8, /* of a node, and of a value */
    TREE_DATA_ALIGN = 16,
    TREE_NO_NODE = 0xFFFF,
    TREE_MAX_INDEX = 0xFFFF,
    TREE_MANY = 255,      /* as a count: this many or more */
    TREE_LONG_SIZE = 127, /* as a size: the true one is the u32 before the data */
};

/* Offsets in the header. */
enum {
    TREE_HEADER_WORDS = 1,
    TREE_HEADER_CRC = 2,
    TREE_HEADER_USER_SECTIONS = 3,
    TREE_HEADER_BODY_CRC = 4,
    TREE_HEADER_BODY_SIZE = 8,
    TREE_HEADER_SECTION_SIZES = 12,
};

/* The flags of a value. */
enum {
    TREE_FLAG_UNSIGNED = 1 << 0,
    TREE_FLAG_DIRECT = 1 << 1,
    TREE_CLASS_SHIFT = 2,
    TREE_ELEMENT_SHIFT = 5,
    TREE_FLAG_LAST = 1 << 8,
    TREE_SIZE_SHIFT = 9,
};

typedef struct {
    guint16 parent;
    guint16 first_child;
    guint16 first_value;
    guint8 n_values;
    guint8 n_children;
} TreeNode;

/* The names that the XML form adds. */
#define TREE_XML_ATTRIBUTES "Attributes"
#define TREE_XML_ORDER "byteOrder"
/* A node's attributes lie two levels below it in the XML. */
#define TREE_MAX_DEPTH (XMB_MAX_DEPTH - 2)

/* Sets both checksums of a whole tree. */
void tree_seal(guint8 *data, gsize size);
