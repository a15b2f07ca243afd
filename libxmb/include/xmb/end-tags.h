/* End tags with another name than their element's, as in `<String>Hello</str>`.
 *
 * Mods that people play have these, so such a tag closes the open element, as long as that leaves
 * the document balanced. A missing or an extra tag is an error. */
#pragma once

#include <xmb/document.h>

G_BEGIN_DECLS

/* Later versions may add fields at the end. */
typedef struct {
    const XmbNode *node; /* the element that it closes */
    const char *name;    /* as the file has it */
    guint line;
    guint column;
} XmbEndTag;

/* The misnamed end tags of the XML that the document was read from, in the file's order, and NULL
 * past the last. The document owns them. */
XMB_API const XmbEndTag *xmb_document_misnamed_end_tag(const XmbDocument *document, guint index);

G_END_DECLS
