/* A file as the editor holds it, and the way back to the form that it had. For workers. */
#pragma once

#include "base/text.h"

#include <xmb/document.h>

typedef struct {
    TextForm form;
    gboolean crlf;    /* every line ended in CR LF, and the text has LF in their place */
    XmbFormat format; /* XMB_FORMAT_XML for all that is no XMB */
    gboolean xml;
} TextShape;

/* The text, as valid UTF-8, of the file at `path` that holds `content`. An XMB comes as XML. Fails
 * for what is no text, or more than the editor can show. */
GBytes *text_file_decode(GBytes *content, const char *path, TextShape *shape, GError **error);
/* The reverse. Unchanged text gives the same bytes, except for an XMB, which is compiled again.
 * Text that the file's encoding cannot hold is saved as UTF-8. */
GBytes *text_file_encode(GBytes *text, const char *path, TextShape shape, GError **error);
