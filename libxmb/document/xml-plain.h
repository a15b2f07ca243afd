/* A quick way through the XML that nearly all of the game's files are: elements, attributes, text
 * and comments, with names in ASCII. It is several times as fast as Expat. */
#pragma once

#include "document/private.h"
#include "document/xml.h"

static inline XmbNode *xml_add_element(XmbDocument *document, XmbNode *parent, const char *name)
{
    return document_link_node(document, arena_alloc(&document->arena, sizeof(XmlElement)), parent,
                              name);
}

/* The very tree that Expat gives, or NULL if the text has a fault or anything else. `declared`
 * becomes the encoding that the text names, which the document holds, or NULL. */
XmbDocument *xml_read_plain(const GString *text, char **declared);
