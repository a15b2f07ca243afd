/* What all parts of the library do with documents. */
#pragma once

#include <xmb/document.h>

/* xmb_document_write, with messages that start with `name`. */
GBytes *document_write_named(const XmbDocument *document, XmbFormat format, const char *name,
                             GError **error);

/* Whether `path` is an ordinary file that starts as an XMB does. */
gboolean document_file_is_xmb(const char *path);
