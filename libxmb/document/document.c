/* A whole file, read or written in either form. */
#include "document/private.h"

#include "base/cursor.h"
#include "base/fail.h"
#include "container/record.h"
#include "document/xml.h"
#include "system/input.h"

#define ECF_KIND_OFFSET 20

gboolean xmb_is_binary(const void *data, gsize size)
{
    return size >= ECF_KIND_OFFSET + 4 && ecf_has_magic(data, size) &&
           load_u32((const guint8 *)data + ECF_KIND_OFFSET, ORDER_BIG) == XMB_ECF_KIND_XMB;
}

XmbDocument *xmb_document_parse(GBytes *bytes, const char *name, GError **error)
{
    gsize size;
    const void *data = g_bytes_get_data(bytes, &size);
    if (!ecf_has_magic(data, size))
        return xml_read(bytes, name, error);
    XmbDocument *document = binary_read(bytes, error);
    if (!document)
        fail_prefix(error, "%s: ", name);
    return document;
}

XmbDocument *xmb_document_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = input_read(path, XMB_MAX_DOCUMENT_SIZE, error);
    return bytes ? xmb_document_parse(bytes, path, error) : NULL;
}

static gboolean check_tree(const XmbNode *node, guint depth, GError **error)
{
    if (depth > XMB_MAX_DEPTH)
        return fail(error, XMB_ERROR, XMB_ERROR_LIMIT, "elements nest more than %d levels deep",
                    XMB_MAX_DEPTH);
    if (!xml_check_names(node, error))
        return FALSE;
    for (const XmbNode *child = node->first_child; child; child = child->next)
        if (!check_tree(child, depth + 1, error))
            return FALSE;
    return TRUE;
}

GBytes *xmb_document_write(const XmbDocument *document, XmbFormat format, GError **error)
{
    g_return_val_if_fail(format <= XMB_FORMAT_XMB_X360, NULL);
    if (!document->names_checked && !check_tree(document->root, 1, error))
        return NULL;
    return format == XMB_FORMAT_XML ? xml_write(document, error)
                                    : binary_write(document, format, error);
}
