/* XPath, and edits that keep the rest of a file. */
#include "support.h"

#include "base/text.h"

#include <string.h>
#include <xmb/edit.h>

static const char *get(const char *xml, const char *xpath)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) values = xmb_document_get(test_parse(xml), xpath, &error);
    return test_keep(values ? g_strjoinv("|", values) : g_strdup(error->message), g_free);
}

static void test_get(void)
{
    const char *xml = "<A xmlns='u'><B n='x' i:t='k'>1.5</B><B n='y'>2</B><C><D e='f'/></C></A>";
    g_assert_cmpstr(get(xml, "/A/B"), ==, "1.5|2");
    g_assert_cmpstr(get(xml, "//B[@n='y']/text()"), ==, "2");
    g_assert_cmpstr(get(xml, "//B[. < 2]/@*"), ==, "x|k");
    g_assert_cmpstr(get(xml, "//@i:t | /A/@xmlns"), ==, "u|k");
    g_assert_cmpstr(get(xml, "//C"), ==, "<C>\n\t<D e=\"f\" />\n</C>");
    g_assert_cmpstr(get(xml, "sum(//B)"), ==, "3.5");
    g_assert_cmpstr(get(xml, "count(//B) = 2"), ==, "true");
    assert_contains(get(xml, "//b"), "nothing matches //b");
    assert_contains(get(xml, "//B["), "is not valid XPath");
    assert_contains(get(xml, "nope(1)"), "is not valid XPath");
}

static XmbEditor *editor_for(const char *xml)
{
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    return test_keep(xmb_editor_new(bytes, "a.xml", NULL), (GDestroyNotify)xmb_editor_free);
}

/* The tree that comes with a result must be what parsing all of it gives. */
static void assert_is_tree_of(const XmbDocument *document, GBytes *bytes)
{
    g_autoptr(XmbDocument) parsed = xmb_document_parse(bytes, "a.xml", NULL);
    const XmbNode *node = xmb_document_root(document);
    g_autoptr(GBytes) written = xmb_document_write(document, XMB_FORMAT_XML, NULL);
    g_autoptr(GBytes) expected = xmb_document_write(parsed, XMB_FORMAT_XML, NULL);
    g_assert_true(g_bytes_equal(written, expected));
    for (const XmbNode *wanted = xmb_document_root(parsed); wanted;
         wanted = xmb_node_walk(wanted, NULL), node = xmb_node_walk(node, NULL))
        g_assert_cmpuint(node->line, ==, wanted->line);
}

static const char *result_of(XmbEditor *editor)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(XmbDocument) document = NULL;
    g_autoptr(GBytes) bytes = xmb_editor_finish_parsed(editor, &document, &error);
    if (document)
        assert_is_tree_of(document, bytes);
    return bytes ? test_keep(g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)),
                             g_free)
                 : test_format("%s", error->message);
}

static void test_set(void)
{
    static const char *const CASES[][4] = {
        {"\n<!-- c -->\n<A>\n  <B> 1 </B> <!-- d -->\n</A>\n", "//B", "2",
         "\n<!-- c -->\n<A>\n  <B> 2 </B> <!-- d -->\n</A>\n"},
        {"<A><B x = '1' y=\"'\"/><B y='2'/></A>", "//@y", "'\"<\n",
         "<A><B x = '1' y=\"'&quot;&lt;&#xA;\"/><B y='&apos;\"&lt;&#xA;'/></A>"},
        {"<A><B x='/>' /><B></B></A>", "//B", "a&b", "<A><B x='/>'>a&amp;b</B><B>a&amp;b</B></A>"},
        {"<A>a<!-- b --> c <![CDATA[<d>]]></A>", "/A | /A/text()", "x", "<A>x<!-- b -->  </A>"},
        {"<A>\n\t<B>b</B>a</A>", "/A", "x", "<A>\n\t<B>b</B>x</A>"},
        {"<A>\n\t<B/>\n</A>", "//*", "x", "<A>\n\t<B>x</B>x\n</A>"},
        {"<A>&#49;<B/></A>", "/A", "1", "<A>&#49;<B/></A>"},
        {"<A>1</A>", "/A", "", "<A></A>"},
        {"<?xml version='1.0' encoding='us-ascii'?><A/>", "/A", "\xC3\xA9",
         "<?xml version='1.0' encoding='us-ascii'?><A>&#xE9;</A>"},
        {"<A/>", "/A", "\xC3\xA9", "<A>\xC3\xA9</A>"},
        {"<A>\xE9<B/></A>", "//B", "\xCE\xA9", "<A>\xE9<B>&#x3A9;</B></A>"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        XmbEditor *editor = editor_for(CASES[i][0]);
        g_assert_cmpuint(xmb_editor_set(editor, CASES[i][1], CASES[i][2], NULL), >, 0);
        g_assert_cmpstr(result_of(editor), ==, CASES[i][3]);
    }
}

static void test_set_refusals(void)
{
    XmbEditor *editor = editor_for("<A/>");
    g_autoptr(GError) error = NULL;
    g_assert_cmpuint(xmb_editor_set(editor, "//B", "1", &error), ==, 0);
    g_assert_error(error, XMB_ERROR, XMB_ERROR_NO_MATCH);
    g_assert_cmpuint(xmb_editor_set(editor, "count(/A)", "1", NULL), ==, 0);
    xmb_editor_set(editor, "/A", "\x01", NULL);
    assert_contains(result_of(editor), "a.xml: a value has a character that XML cannot hold");
}

static GBytes *set_b_to_two(GBytes *bytes)
{
    g_autoptr(XmbEditor) editor = xmb_editor_new(bytes, "a", NULL);
    g_assert_cmpuint(xmb_editor_set(editor, "//B", "2", NULL), ==, 1);
    return test_keep(xmb_editor_finish(editor, NULL), (GDestroyNotify)g_bytes_unref);
}

static void test_set_keeps_the_form(void)
{
    const char *before = "<A>\xE2\x82\xAC\r\n<B>1</B>\n</A>";
    const char *after = "<A>\xE2\x82\xAC\r\n<B>2</B>\n</A>";
    for (guint i = 0; i < 7; i++) {
        const TextForm form = {(TextEncoding)(i / 2), i % 2};
        g_autoptr(GBytes) bytes = text_encode(before, strlen(before), form, NULL);
        g_autoptr(GBytes) expected = text_encode(after, strlen(after), form, NULL);
        g_assert_true(g_bytes_equal(set_b_to_two(bytes), expected));
    }
    for (XmbFormat format = XMB_FORMAT_XMB; format <= XMB_FORMAT_XMB_X360; format++) {
        g_autoptr(GBytes) bytes = xmb_document_write(test_parse(before), format, NULL);
        g_autoptr(GBytes) expected = xmb_document_write(test_parse(after), format, NULL);
        g_assert_true(g_bytes_equal(set_b_to_two(bytes), expected));
    }
}

static void test_mixed_encodings(void)
{
    /* Read as Windows-1252, C has three letters. Read as UTF-8, it has U+FFFF. */
    const char *mixed = "<A><B>\xE9</B><C>\xEF\xBF\xBF</C></A>";
    test_write("a.xml", mixed);
    assert_contains(erakit(1, "set", "a.xml", "//B", "e")->err,
                    "a.xml: it mixes UTF-8 and Windows-1252");
    g_assert_cmpstr(test_read("a.xml"), ==, mixed);
}

static void test_structure(void)
{
    XmbEditor *editor = editor_for("<A>\r\n"
                                   "  <B/> <!-- b -->\r\n"
                                   "  <C>old</C>\r\n"
                                   "  <D x='1' />\r\n"
                                   "  <E/><F/>\r\n"
                                   "</A>");
    const XmbNode *root = xmb_document_root(xmb_editor_document(editor));
    const XmbNode *added = xmb_document_root(test_parse("<N><M/></N>"));
    xmb_editor_insert(editor, root, xmb_node_child(root, "B"), added);
    xmb_editor_set_text(editor, xmb_node_child(root, "C"), "dropped");
    xmb_editor_remove(editor, xmb_node_child(root, "C"));
    xmb_editor_set_attribute(editor, xmb_node_child(root, "D"), "X", "2");
    xmb_editor_set_attribute(editor, xmb_node_child(root, "D"), "y", "3");
    xmb_editor_insert(editor, xmb_node_child(root, "D"), NULL, added->first_child);
    xmb_editor_insert(editor, xmb_node_child(root, "D"), NULL, added->first_child);
    xmb_editor_remove(editor, xmb_node_child(root, "E"));
    xmb_editor_insert(editor, root, NULL, added->first_child);
    g_assert_cmpstr(result_of(editor), ==,
                    "<A>\r\n"
                    "  <B/> <!-- b -->\r\n"
                    "  <N>\r\n"
                    "    <M />\r\n"
                    "  </N>\r\n"
                    "  <D x='2' y=\"3\">\r\n"
                    "    <M />\r\n"
                    "    <M />\r\n"
                    "  </D>\r\n"
                    "  <F/>\r\n"
                    "  <M />\r\n"
                    "</A>");
}

static void edit_one(XmbEditor *editor, guint index, guint step)
{
    const XmbNode *root = xmb_document_root(xmb_editor_document(editor));
    const XmbNode *node = root;
    while (index--)
        node = xmb_node_walk(node, NULL) ? xmb_node_walk(node, NULL) : root;
    const XmbNode *added = xmb_document_root(test_parse("<N a='1'><M>m</M><M/></N>"));
    if (step % 4 == 0)
        xmb_editor_insert(editor, node, NULL, added);
    else if (step % 4 == 1)
        xmb_editor_set_text(editor, node, test_format("\xC3\xA9 %u", step));
    else if (step % 4 == 2)
        xmb_editor_set_attribute(editor, node, "a", test_format("%u", step));
    else if (node->parent && !node->first_child)
        xmb_editor_remove(editor, node);
}

/* Each tree comes from the edit before it, so a wrong place in one would spoil the next. */
static void test_chain(void)
{
    static const char *const STARTS[] = {
        "\n <A>\r\n <B x='>'>b<C/> <!-- <D/> --> c</B>\r\n <_/><E><![CDATA[<F>]]></E>\r\n</A>",
        "\xEF\xBB\xBF<A>\r<B>\xC3\xA4</B>a\n<C\n/><D><E>1</E></D></A>",
        "<A>\n<B>\xE4</B><C>\xE4</C>\n<D/></A>",
        "<A>\n<Bb>1</Bc>\n<C><D/></C>\n</A>",
    };
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (gsize i = 0; i < G_N_ELEMENTS(STARTS); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new(STARTS[i], strlen(STARTS[i]));
        g_autoptr(XmbDocument) document = xmb_document_parse(bytes, "a.xml", NULL);
        for (guint step = 0; step < 60; step++) {
            XmbEditor *kept = xmb_editor_new_parsed(bytes, document, "a.xml", NULL);
            g_assert_true(xmb_editor_document(kept) == document);
            g_autoptr(XmbEditor) fresh = xmb_editor_new(bytes, "a.xml", NULL);
            guint index = g_rand_int_range(rand, 0, 50);
            edit_one(kept, index, step);
            edit_one(fresh, index, step);
            XmbDocument *before = document;
            g_bytes_unref(bytes);
            bytes = xmb_editor_finish_parsed(kept, &document, NULL);
            xmb_editor_free(kept);
            xmb_document_free(before);
            g_autoptr(GBytes) wanted = xmb_editor_finish(fresh, NULL);
            g_assert_true(g_bytes_equal(bytes, wanted));
            assert_is_tree_of(document, bytes);
        }
    }
}

static void test_changed_tree_is_not_used(void)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static("<A>1</A>", 8);
    g_autoptr(XmbDocument) document = xmb_document_parse(bytes, "a.xml", NULL);
    xmb_document_append(document, xmb_document_root(document), "B", NULL);
    g_autoptr(XmbEditor) editor = xmb_editor_new_parsed(bytes, document, "a.xml", NULL);
    g_assert_null(xmb_document_root(xmb_editor_document(editor))->first_child);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/xpath/get", test_get);
    test_add("/edit/set", test_set);
    test_add("/edit/set-refusals", test_set_refusals);
    test_add("/edit/set-keeps-the-form", test_set_keeps_the_form);
    test_add("/edit/mixed-encodings", test_mixed_encodings);
    test_add("/edit/structure", test_structure);
    test_add("/edit/chain", test_chain);
    test_add("/edit/changed-tree-is-not-used", test_changed_tree_is_not_used);
    return g_test_run();
}
