#include "oracle.h"

#include "document/xml-plain.h"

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

gboolean oracle_check_plain(GBytes *bytes)
{
    g_auto(XmlSource) source = {0};
    char *declared = NULL;
    g_autoptr(XmbDocument) plain =
        xml_decode(bytes, "input", &source, NULL) ? xml_read_plain(source.text, &declared) : NULL;
    if (!plain)
        return FALSE;
    /* Only Expat reads a text that has a processing instruction. */
    g_string_append(source.text, "<?x?>");
    g_assert_null(xml_read_plain(source.text, &declared));
    g_autoptr(XmbDocument) expected = xml_read_source(&source, "input", NULL);
    g_assert_nonnull(expected);
    g_assert_cmpuint(expected->n_end_tags, ==, 0);
    oracle_assert_identical(plain->root, expected->root);
    for (const XmbNode *a = plain->root, *b = expected->root; a;
         a = xmb_node_walk(a, NULL), b = xmb_node_walk(b, NULL)) {
        g_assert_cmpuint(a->line, ==, b->line);
        g_assert_cmpmem(xml_span(a), sizeof(XmlSpan), xml_span(b), sizeof(XmlSpan));
    }
    return TRUE;
}
