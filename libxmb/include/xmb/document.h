/* Documents: one tree of elements, read from and written as XML or XMB. */
#pragma once

#include <xmb/core.h>

G_BEGIN_DECLS

typedef enum {
    XMB_FORMAT_XML,
    XMB_FORMAT_XMB,      /* the Definitive Edition's layout, little-endian */
    XMB_FORMAT_XMB_X360, /* the Xbox 360's layout, big-endian */
} XmbFormat;

typedef struct {
    const char *name;
    const char *value;
} XmbAttribute;

/* An element. Its document owns it and all its text. Read the fields freely, and change them only
 * through the calls below. Later versions may add fields at the end, so never make one yourself. */
typedef struct XmbNode XmbNode;
struct XmbNode {
    const char *name;
    const char *text; /* the pieces joined and trimmed; "" if there is none */
    XmbNode *parent;  /* NULL for the root */
    XmbNode *first_child;
    XmbNode *last_child;
    XmbNode *next;
    XmbAttribute *attributes;
    guint32 n_attributes;
    /* The line of the start tag, from 1. For an XMB it is the line in the XML that
     * xmb_document_write makes of it. An element that was added later has 0. */
    guint32 line;
};

typedef struct XmbDocument XmbDocument;

/* Whether a file that starts with these bytes is an XMB. 32 bytes are enough to tell. */
XMB_API gboolean xmb_is_binary(const void *data, gsize size);

/* Reads XML or XMB, told apart by content. XML may be UTF-8, UTF-16 or Windows-1252, whatever it
 * declares. Entities and DTDs are refused. Messages start with `name`, as in
 * `name:LINE:COLUMN: ...`. The document does not need `bytes` afterwards. */
XMB_API XmbDocument *xmb_document_parse(GBytes *bytes, const char *name, GError **error);
/* The same for a file. The error is an XMB_ERROR or a G_FILE_ERROR. */
XMB_API XmbDocument *xmb_document_load(const char *path, GError **error);
/* A document of one empty element. */
XMB_API XmbDocument *xmb_document_new(const char *root_name);
XMB_API void xmb_document_free(XmbDocument *document);

XMB_API XmbNode *xmb_document_root(const XmbDocument *document);
/* The form that the document was read from; XML for a new one. */
XMB_API XmbFormat xmb_document_format(const XmbDocument *document);
/* If the XML's encoding contradicts its declaration: a sentence that says so, and in `line` (which
 * may be NULL) the first line that shows it. Otherwise NULL. */
XMB_API const char *xmb_document_warning(const XmbDocument *document, guint *line);

/* The document as a whole file, which the caller unrefs. The same tree gives the same bytes.
 * Fails for a name or a character that the form cannot hold, and beyond the limits. */
XMB_API GBytes *xmb_document_write(const XmbDocument *document, XmbFormat format, GError **error);

/* Changing a tree. Each call copies the text that it is given; `node` and `parent` belong to
 * `document`. Names are checked when the document is written. */

/* Adds a last child and returns it. `text` may be NULL. */
XMB_API XmbNode *xmb_document_append(XmbDocument *document, XmbNode *parent, const char *name,
                                     const char *text);
/* Adds a deep copy of `source`, from another document, as the last child, and returns it. */
XMB_API XmbNode *xmb_document_append_copy(XmbDocument *document, XmbNode *parent,
                                          const XmbNode *source);
XMB_API void xmb_document_set_text(XmbDocument *document, XmbNode *node, const char *text);
/* Adds an attribute after the others, in constant time. The node must not have it yet. */
XMB_API void xmb_document_add_attribute(XmbDocument *document, XmbNode *node, const char *name,
                                        const char *value);

/* Looking things up. Names are matched without case, as the game does. Each call returns NULL
 * where there is no match or `node` is NULL, so they can be chained. */

XMB_API XmbNode *xmb_node_child(const XmbNode *node, const char *name);
/* The next sibling of this name. */
XMB_API XmbNode *xmb_node_next(const XmbNode *node, const char *name);
XMB_API const char *xmb_node_attribute(const XmbNode *node, const char *name);
/* The element after `node` in document order, as long as it lies below `top`. */
XMB_API XmbNode *xmb_node_walk(const XmbNode *node, const XmbNode *top);

/* Whether two values mean the same: they are the same text, or numbers or comma-separated lists of
 * numbers that are equal, exactly where both are integers and as 32-bit floats otherwise. */
XMB_API gboolean xmb_value_same(const char *a, const char *b);
/* Whether two elements mean the same, with all below them. The case of names, the order of
 * attributes and a plain `xmlns` attribute make no difference; the order of children does. */
XMB_API gboolean xmb_node_same(const XmbNode *a, const XmbNode *b);
/* A hash on which all elements that mean the same agree, in every version and on every system. */
XMB_API guint64 xmb_node_hash(const XmbNode *node);
/* Whether two files are the same bytes, or are both documents that mean the same. */
XMB_API gboolean xmb_bytes_same(GBytes *a, GBytes *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(XmbDocument, xmb_document_free)

G_END_DECLS
