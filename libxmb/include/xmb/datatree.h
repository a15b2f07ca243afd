/* Binary data trees, the form of a model's materials, as documents in PhxGui's XML form.
 *
 * Each element that has a value states its type, as in `<Ver dataType="uint32">4</Ver>`. A node's
 * attributes are the children of an element called `Attributes`. */
#pragma once

#include <xmb/document.h>

G_BEGIN_DECLS

/* The id of the chunk that holds the tree in a model. */
#define XMB_CHUNK_MATERIALS 0x704U
/* The most bytes of names and values in a tree, each counted as often as it is used. */
#define XMB_MAX_DATA_TREE_CONTENT ((gsize)16 * 1024 * 1024)

/* Reads a tree of either byte order. Its checksums are left to xmb_data_tree_intact. Messages start
 * with `name`. The document does not need `bytes` afterwards. */
XMB_API XmbDocument *xmb_data_tree_parse(GBytes *bytes, const char *name, GError **error);
/* Whether both checksums fit. They do not once a path has been changed in a hex editor. */
XMB_API gboolean xmb_data_tree_intact(GBytes *bytes);

/* The tree, which the caller unrefs. It is big-endian if the root has `byteOrder="big"`. A value
 * that does not fit its type fails, with a message that starts with `name:LINE: `. */
XMB_API GBytes *xmb_data_tree_write(const XmbDocument *document, const char *name, GError **error);

G_END_DECLS
