/* XPath over our own tree. */
#pragma once

#include <xmb/document.h>

typedef struct {
    const XmbNode *node;
    const XmbAttribute *attribute; /* one of the node's, or NULL */
    gboolean text;                 /* the node's text() rather than the node */
} XpathMatch;

/* The XpathMatch of all that `xpath` selects, in document order; none at all is an error.
 * If it gives a number, text or truth value instead, that goes to `scalar` and the list is empty;
 * with `scalar` NULL that is an error, too. */
GArray *xpath_select(const XmbDocument *document, const char *xpath, char **scalar, GError **error);
