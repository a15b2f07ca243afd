/* XML as people save it, its mistakes, and when two documents mean the same. */
#include "support.h"

#include "base/text.h"

#include <string.h>

static const char *written(const XmbDocument *document)
{
    GBytes *bytes = xmb_document_write(document, XMB_FORMAT_XML, NULL);
    return g_bytes_get_data(test_keep(bytes, (GDestroyNotify)g_bytes_unref), NULL);
}

static void test_look(void)
{
    g_assert_cmpstr(written(test_parse("<A z='1' xmlns:x=\"u\" b=' &#10;\"'> one <!-- c --><B/>"
                                       "<C><![CDATA[<&>]]></C><D><E/></D>two\n</A>")),
                    ==,
                    "<?xml version=\"1.0\" encoding=\"us-ascii\"?>\r\n"
                    "<A z=\"1\" xmlns:x=\"u\" b=\" &#xA;&quot;\">\r\n"
                    "\t<B />\r\n"
                    "\t<C>&lt;&amp;&gt;</C>\r\n"
                    "\t<D>\r\n"
                    "\t\t<E />\r\n"
                    "\t</D>one two</A>");
    g_assert_cmpstr(written(test_parse("<A>\xC3\xA9</A>")), ==,
                    "\xEF\xBB\xBF<?xml version=\"1.0\" encoding=\"utf-8\"?>\r\n<A>\xC3\xA9</A>");
}

static void test_encodings(void)
{
    static const struct {
        const char *declared;
        TextForm form;
        const char *warning;
    } CASES[] = {
        {NULL, {TEXT_UTF8}},
        {"UTF-8", {TEXT_UTF8, TRUE}},
        {"utf-16", {TEXT_UTF16_LE, TRUE}},
        {NULL, {TEXT_UTF16_BE, TRUE}},
        {"utf-16", {TEXT_UTF16_LE}},
        {"windows-1252", {TEXT_WINDOWS_1252}},
        {"us-ascii", {TEXT_UTF8}, "saved as UTF-8 but declares us-ascii"},
        {"us-ascii", {TEXT_WINDOWS_1252}, "saved as Windows-1252 but declares us-ascii"},
        {"utf-16", {TEXT_UTF8}, "saved as UTF-8 but declares utf-16"},
        {"utf-8", {TEXT_UTF16_LE, TRUE}, "saved as UTF-16 but declares utf-8"},
    };
    static const char *const NEWLINES[] = {"\n", "\r\n", "\r"};
    for (gsize i = 0; i < 3 * G_N_ELEMENTS(CASES); i++) {
        const char *declared = CASES[i / 3].declared;
        g_autoptr(GString) text = g_string_new(test_format(
            "\n \n%s\n<A>\n<B>caf\xC3\xA9\n\xE2\x82\xAC</B></A>\n",
            declared ? test_format("<?xml version='1.0' encoding='%s'?>", declared) : ""));
        g_string_replace(text, "\n", NEWLINES[i % 3], 0);
        g_autoptr(GBytes) bytes = text_encode(text->str, text->len, CASES[i / 3].form, NULL);
        g_autoptr(XmbDocument) document = xmb_document_parse(bytes, "a.xml", NULL);

        const XmbNode *node = xmb_node_child(xmb_document_root(document), "b");
        g_assert_cmpstr(node->text, ==, "caf\xC3\xA9\n\xE2\x82\xAC");
        g_assert_cmpuint(node->line, ==, 5);
        guint line;
        const char *warning = xmb_document_warning(document, &line);
        g_assert_cmpuint(line, ==, CASES[i / 3].warning ? 5 : 0);
        if (CASES[i / 3].warning)
            assert_contains(warning, CASES[i / 3].warning);
        else
            g_assert_null(warning);
    }
}

static const char *const MISTAKES[][2] = {
    {"", "1:1: the file is empty"},
    {"<!-- -->", "1:9: the file has no element"},
    {"hello", "1:1: this is not XML"},
    {"<A>\n\t<Command>x</Comand></Command>\n</A>",
     "2:12: </Comand> does not close <Command> (opened on line 2)"},
    {"<A>\n<B>\n</A>", "3:1: </A> does not close <B> (opened on line 2)"},
    {"<A>\n<B/>", "2:5: the file ends before <A> is closed (opened on line 1)"},
    {"<A a=\"1\"b=\"2\"/>", "1:9: a blank is missing before the attribute b"},
    {"<A><B a='1' a='2'/></A>", "1:13: the attribute a is given twice"},
    {"<A/>\n<A/>", "2:1: a second document starts here"},
    {"<A/>\n<?xml version='1.0'?><A/>", "2:1: a second document starts here"},
    {"<A></A> <!-- -->x", "1:17: the file goes on after the end of <A>"},
    {"<A></A></A>", "1:8: the file goes on after the end of <A>"},
    {"<A>\xC3\xA9 & b</A>", "1:6: a plain & must be written as &amp;"},
    {"<A><B a=\"R&D\"/></A>", "1:11: a plain & must be written as &amp;"},
    {"<A>a < b</A>", "1:6: a name must follow this <"},
    {"<A>&nbsp;</A>", "1:4: XML has no &nbsp;"},
    {"<A><B a='&lt;&x;'/></A>", "1:14: XML has no &x;"},
    {"<A><B a=1/></A>", "1:9: the value of a must stand in straight quotes"},
    {"<A><B a=\xE2\x80\x9C"
     "1\xE2\x80\x9D/></A>",
     "1:9: the value of a must stand in straight quotes"},
    {"<A><B a=\"1>x</B></A>", "1:9: the value of a has no closing quote"},
    {"<A><B a=\"1 b=\"x\"/></A>", "1:15: the value of a has no closing quote"},
    {"<A><B a=\"1 b=\"2\"/></A>", "1:15: the value of a has no closing quote"},
    {"<A><B a>x</B></A>", "1:8: the attribute a of <B> has no value"},
    {"<A>\n<B a='1'\n<C/></A>", "2:1: the tag <B has no closing >"},
    {"<A><B", "1:4: the tag <B has no closing >"},
    {"<A><B>x</B\n<C/></A>", "1:8: the end tag </B must be just a name and a >"},
    {"<A><!-- a -- b --></A>", "1:11: a comment cannot have -- inside it"},
    {"<A>\n<!-- a </A>", "2:1: this comment has no closing -->"},
    {"<A>\x01</A>", "1:4: the character U+0001 is not allowed in XML"},
    {"<A>&#1;</A>", "1:4: this &#...; stands for a character that is not allowed"},
    {"<!-- c --><?xml version='1.0'?><A/>", "1:11: the <?xml ...?> declaration must be the first"},
    {"<!DOCTYPE A [<!ENTITY x 'y'>]><A>&x;</A>", "a <!DOCTYPE> with its entities is never read"},
    {"<!DOCTYPE A SYSTEM 'a.dtd'><A/>", "a <!DOCTYPE> with its entities is never read"},
};

static void test_mistakes(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(MISTAKES); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new(MISTAKES[i][0], strlen(MISTAKES[i][0]));
        g_autoptr(GError) error = NULL;
        g_assert_null(xmb_document_parse(bytes, "a.xml", &error));
        g_assert_error(error, XMB_ERROR, XMB_ERROR_MALFORMED);
        g_assert_true(g_str_has_prefix(error->message, "a.xml:"));
        assert_contains(error->message, MISTAKES[i][1]);
    }
}

static void test_locate(void)
{
    guint line;
    guint column;
    g_autofree char *file = xmb_message_locate("C:\\a b\\x.xml:12:3: bad: 4:5: x", &line, &column);
    g_assert_cmpstr(file, ==, "C:\\a b\\x.xml");
    g_assert_true(line == 12 && column == 3);
    g_assert_null(xmb_message_locate("x.xml: see y.xml:3: there", &line, &column));
}

static void test_same_values(void)
{
    static const char *const SAME[][2] = {
        {"1.15", "1.14999998"}, {"1.", "1"},       {"1E-06", "0.000001"},      {"-0", "0"},
        {".5", "0.50"},         {"1, 2", "1.0,2"}, {"16777217", "16777216.0"},
    };
    static const char *const DIFFERENT[][2] = {
        {"007", "7"}, {"16777217", "16777216"}, {"1,2", "1,2,0"}, {"true", "True"}, {"10.0f", "10"},
        {"", "0"},    {"1.15", "1.1500001"},    {"0x10", "16"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(SAME); i++) {
        const XmbNode a = {.name = "a", .text = SAME[i][0]};
        const XmbNode b = {.name = "A", .text = SAME[i][1]};
        g_assert_true(xmb_node_same(&a, &b) && xmb_node_hash(&a) == xmb_node_hash(&b));
    }
    for (gsize i = 0; i < G_N_ELEMENTS(DIFFERENT); i++)
        g_assert_false(xmb_value_same(DIFFERENT[i][0], DIFFERENT[i][1]));
}

static gboolean same_xml(const char *a, const char *b)
{
    const XmbNode *first = xmb_document_root(test_parse(a));
    const XmbNode *second = xmb_document_root(test_parse(b));
    gboolean same = xmb_node_same(first, second);
    g_assert_cmpint(xmb_node_hash(first) == xmb_node_hash(second), ==, same);
    return same;
}

static void test_same_elements(void)
{
    g_assert_true(same_xml("<A x='1' y='2' xmlns='u'><B/></A>", "<a Y='2.0' x='1'> <b></b> </a>"));
    g_assert_false(same_xml("<A x='1' y='2'/>", "<A x='2' y='1'/>"));
    g_assert_false(same_xml("<A><B/><C/></A>", "<A><C/><B/></A>"));
    g_assert_false(same_xml("<A><B/></A>", "<A><B/><B/></A>"));
    g_assert_false(same_xml("<A x=''/>", "<A/>"));
}

static void test_unwritable_trees(void)
{
    static const char *const CASES[][3] = {
        {"two words", "x", "cannot be the name"},
        {"B", "\x02", "a character that XML cannot hold"},
        {"B", "\xFF", "a character that XML cannot hold"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(XmbDocument) document = xmb_document_new("A");
        xmb_document_append(document, xmb_document_root(document), CASES[i][0], CASES[i][1]);
        g_autoptr(GError) error = NULL;
        g_assert_null(xmb_document_write(document, XMB_FORMAT_XML, &error));
        assert_contains(error->message, CASES[i][2]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/xml/look", test_look);
    test_add("/xml/encodings", test_encodings);
    test_add("/xml/mistakes", test_mistakes);
    test_add("/xml/locate", test_locate);
    test_add("/xml/unwritable-trees", test_unwritable_trees);
    test_add("/same/values", test_same_values);
    test_add("/same/elements", test_same_elements);
    return g_test_run();
}
