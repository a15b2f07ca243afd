/* What the readers and writers of a document share. */
#pragma once

#include <xmb/end-tags.h>

#include "base/arena.h"

struct XmbDocument {
    Arena arena;
    XmbNode *root;
    XmbFormat format;
    const char *warning;
    guint warning_line;
    XmbEndTag *end_tags; /* the misnamed ones */
    guint n_end_tags;
    gboolean names_checked; /* a reader vouches for them, and nothing was added since */
    /* Of the XML that it was read from. The length is 0 once the tree differs from that. */
    gsize text_length;
    gboolean any_character; /* the encoding and the declaration allow more than ASCII */
};

/* One without a root yet. */
XmbDocument *document_new(XmbFormat format);

/* Makes `node` the last element below `parent`, or the root for NULL. It and `name` must live as
 * long as the document. */
static inline XmbNode *document_link_node(XmbDocument *document, XmbNode *node, XmbNode *parent,
                                          const char *name)
{
    *node = (XmbNode){.name = name, .text = "", .parent = parent};
    if (!parent)
        document->root = node;
    else if (parent->last_child)
        parent->last_child = parent->last_child->next = node;
    else
        parent->last_child = parent->first_child = node;
    return node;
}

/* The same for a new node. */
static inline XmbNode *document_add_node(XmbDocument *document, XmbNode *parent, const char *name)
{
    return document_link_node(document, arena_alloc(&document->arena, sizeof(XmbNode)), parent,
                              name);
}

/* Gives a node that has none `count` attributes, for the caller to fill. */
void document_reserve_attributes(XmbDocument *document, XmbNode *node, guint32 count);

/* Their messages do not name the file. */
XmbDocument *binary_read(GBytes *file, GError **error);
GBytes *binary_write(const XmbDocument *document, XmbFormat format, GError **error);
GBytes *xml_write(const XmbDocument *document, GError **error);
