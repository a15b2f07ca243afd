/* XPath, and edits that leave the rest of a file as it is. */
#pragma once

#include <xmb/document.h>

G_BEGIN_DECLS

/* Evaluates XPath 1.0, in which case counts. Returns a value for each match, in document order:
 * an attribute's value, an element's text, or its XML if it has children or nothing but
 * attributes. An expression such as count(...) gives one value. The caller frees the list with
 * g_strfreev. Fails with XMB_ERROR_NO_MATCH if nothing is selected. */
XMB_API char **xmb_document_get(const XmbDocument *document, const char *xpath, GError **error);

/* Collects changes to one file. XML keeps its comments, indentation, encoding and line ends, and
 * every byte that no change touches. An XMB is compiled again in its own layout. */
typedef struct XmbEditor XmbEditor;

/* Takes and fails as xmb_document_parse does. */
XMB_API XmbEditor *xmb_editor_new(GBytes *bytes, const char *name, GError **error);
/* The same, but XML is not parsed again. `document` is what xmb_document_parse made of exactly
 * these bytes, or NULL; it must outlive the editor, and stay as it is. */
XMB_API XmbEditor *xmb_editor_new_parsed(GBytes *bytes, const XmbDocument *document,
                                         const char *name, GError **error);
XMB_API void xmb_editor_free(XmbEditor *editor);

/* The document as it was read: changes do not show in it. The calls below take its elements. */
XMB_API const XmbDocument *xmb_editor_document(const XmbEditor *editor);

/* Replaces an element's text and keeps its children. Once for each element. */
XMB_API void xmb_editor_set_text(XmbEditor *editor, const XmbNode *node, const char *text);
/* Replaces the value of the attribute `name` (matched without case), or adds it. Once for each. */
XMB_API void xmb_editor_set_attribute(XmbEditor *editor, const XmbNode *node, const char *name,
                                      const char *value);
/* Removes the attribute `name` (matched without case), if it is there. Once for each. */
XMB_API void xmb_editor_remove_attribute(XmbEditor *editor, const XmbNode *node, const char *name);
/* Gives an element the name `name`, in both its tags; or else its `attribute` (matched without
 * case). Once for each. */
XMB_API void xmb_editor_rename(XmbEditor *editor, const XmbNode *node, const char *attribute,
                               const char *name);
/* Removes an element other than the root, and its line if nothing else stands there. */
XMB_API void xmb_editor_remove(XmbEditor *editor, const XmbNode *node);
/* Adds a copy of `source`, from any document, below `parent` and indented like its neighbours:
 * after the child `after`, or last if that is NULL. */
XMB_API void xmb_editor_insert(XmbEditor *editor, const XmbNode *parent, const XmbNode *after,
                               const XmbNode *source);
/* The same, before an element other than the root. */
XMB_API void xmb_editor_insert_before(XmbEditor *editor, const XmbNode *sibling,
                                      const XmbNode *source);
/* Gives an element's end tag the element's name, unless it has that. Once for each element. No
 * other change touches a misnamed end tag. */
XMB_API void xmb_editor_mend_end_tag(XmbEditor *editor, const XmbNode *node);
/* Sets the text of every element, and the value of every attribute, that `xpath` selects.
 * Returns how many there are, or 0 with `error` set. */
XMB_API guint xmb_editor_set(XmbEditor *editor, const char *xpath, const char *value,
                             GError **error);

/* The file with all changes, which the caller unrefs. It is parsed again before it is returned, so
 * this fails rather than give a malformed file. */
XMB_API GBytes *xmb_editor_finish(XmbEditor *editor, GError **error);
/* The same, and for XML it hands over that tree too, which the caller frees. For an XMB, `document`
 * becomes NULL. */
XMB_API GBytes *xmb_editor_finish_parsed(XmbEditor *editor, XmbDocument **document, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(XmbEditor, xmb_editor_free)

G_END_DECLS
