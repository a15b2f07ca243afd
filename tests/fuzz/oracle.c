#include "oracle.h"

void oracle_assert_identical(const XmbNode *a, const XmbNode *b)
{
    g_assert_cmpstr(a->name, ==, b->name);
    g_assert_cmpstr(a->text, ==, b->text);
    g_assert_cmpuint(a->n_attributes, ==, b->n_attributes);
    for (guint32 i = 0; i < a->n_attributes; i++) {
        g_assert_cmpstr(a->attributes[i].name, ==, b->attributes[i].name);
        g_assert_cmpstr(a->attributes[i].value, ==, b->attributes[i].value);
    }
    for (a = a->first_child, b = b->first_child; a && b; a = a->next, b = b->next)
        oracle_assert_identical(a, b);
    g_assert_true(!a && !b);
}

static XmbDocument *write_and_read(const XmbDocument *document, XmbFormat format)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = xmb_document_write(document, format, &error);
    if (!bytes) {
        g_assert_true(error->code == XMB_ERROR_UNSUPPORTED || error->code == XMB_ERROR_LIMIT);
        return NULL;
    }
    XmbDocument *again = xmb_document_parse(bytes, "again", &error);
    g_assert_no_error(error);
    g_assert_cmpint(xmb_document_format(again), ==, format);
    g_assert_null(xmb_document_warning(again, NULL));
    return again;
}

static void assert_same_lines(const XmbNode *a, const XmbNode *b)
{
    for (; a && b; a = xmb_node_walk(a, NULL), b = xmb_node_walk(b, NULL))
        g_assert_cmpuint(a->line, ==, b->line);
}

void oracle_round_trip(const XmbDocument *document)
{
    const XmbNode *root = xmb_document_root(document);
    g_autoptr(XmbDocument) text = write_and_read(document, XMB_FORMAT_XML);
    if (text)
        oracle_assert_identical(root, xmb_document_root(text));

    /* One layout for each input, as compiling takes most of the time. */
    guint64 hash = xmb_node_hash(root);
    g_autoptr(XmbDocument) compiled =
        write_and_read(document, hash & 1 ? XMB_FORMAT_XMB : XMB_FORMAT_XMB_X360);
    if (!compiled)
        return;
    g_assert_true(xmb_node_same(root, xmb_document_root(compiled)));
    g_assert_cmpuint(xmb_node_hash(xmb_document_root(compiled)), ==, hash);
    if (text && xmb_document_format(document) != XMB_FORMAT_XML)
        assert_same_lines(root, xmb_document_root(text));
}
