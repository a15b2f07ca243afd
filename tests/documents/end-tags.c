/* An end tag with another name is read; a missing or an extra tag is an error at its place. */
#include "support.h"

#include <xmb/edit.h>
#include <xmb/end-tags.h>

#include <string.h>

static GBytes *bytes_of(const char *text)
{
    return test_keep(g_bytes_new(text, strlen(text)), (GDestroyNotify)g_bytes_unref);
}

static const char *finish(XmbEditor *editor)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = xmb_editor_finish(editor, &error);
    g_assert_no_error(error);
    return test_format("%.*s", (int)g_bytes_get_size(bytes),
                       (const char *)g_bytes_get_data(bytes, NULL));
}

static const char *mended(const char *text)
{
    g_autoptr(XmbEditor) editor = xmb_editor_new(bytes_of(text), "a.xml", NULL);
    g_assert_nonnull(editor);
    const XmbEndTag *tag;
    for (guint i = 0; (tag = xmb_document_misnamed_end_tag(xmb_editor_document(editor), i)); i++)
        xmb_editor_mend_end_tag(editor, tag->node);
    return finish(editor);
}

static void test_read_and_mend(void)
{
    static const char *const CASES[][2] = {
        {"<A><String>x</str></A>", "<A><String>x</String></A>"},
        {"\n<A><B>x</Longer\n></a> <!-- </A> -->", "\n<A><B>x</B\n></A> <!-- </A> -->"},
        {"<A><Bs><B>x</Bs><B/></Bs></A>", "<A><Bs><B>x</B><B/></Bs></A>"},
        {"<A><B><C></B></C></A>", "<A><B><C></C></B></A>"},
        {"<A><B a='>' b=\"/>\"><![CDATA[</B>]]></b></A>",
         "<A><B a='>' b=\"/>\"><![CDATA[</B>]]></B></A>"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_assert_cmpstr(mended(CASES[i][0]), ==, CASES[i][1]);
        g_assert_true(xmb_node_same(xmb_document_root(test_parse(CASES[i][0])),
                                    xmb_document_root(test_parse(CASES[i][1]))));
    }
}

static void test_places(void)
{
    const XmbDocument *document = test_parse("<A>\r\n<Long>\xC3\xA9</x><B>\r</Other></A>");
    const XmbEndTag *first = xmb_document_misnamed_end_tag(document, 0);
    const XmbEndTag *second = xmb_document_misnamed_end_tag(document, 1);
    g_assert_cmpstr(
        test_format("%s %s %u:%u", first->node->name, first->name, first->line, first->column), ==,
        "Long x 2:8");
    g_assert_cmpstr(
        test_format("%s %s %u:%u", second->node->name, second->name, second->line, second->column),
        ==, "B Other 3:1");
    g_assert_null(xmb_document_misnamed_end_tag(document, 2));
}

static void test_edits_leave_them(void)
{
    g_autoptr(XmbEditor) editor = xmb_editor_new(
        bytes_of("<A><Long>1</x><B a='1'></Other><C>2</c><D>3</D></A>"), "a.xml", NULL);
    g_assert_cmpuint(xmb_editor_set(editor, "//Long|//B|//B/@a|//D", "9", NULL), ==, 4);
    xmb_editor_remove(editor, xmb_node_child(xmb_document_root(xmb_editor_document(editor)), "C"));
    g_assert_cmpstr(finish(editor), ==, "<A><Long>9</x><B a='9'>9</Other><D>9</D></A>");
}

static const char *mistake_in(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(xmb_document_parse(bytes_of(text), "a.xml", &error));
    return test_format("%s", error->message);
}

static void test_mistakes(void)
{
    /* Each follows a line with a misnamed tag, which is not the mistake. */
    static const char *const CASES[][2] = {
        {"<O><C>x</O><O/></A>", "2:8: </O> does not close <C> (opened on line 2)"},
        {"<O><C>x</C></C><D/></O></A>", "2:12: </C> does not close <O>"},
        {"<O><C>x</Cc></C></O></A>", "2:8: </Cc> does not close <C>"},
        {"</O><O/></A>", "2:1: </O> does not close <A>"},
        {"<O><C>x</O><O><D/></D></O></A>", "2:8: </O> does not close <C>"},
        {"<O>x</Oops> & </A>", "2:13: a plain & must"},
        {"<O a=\"1>x</O></A>", "2:6: the value of a has no closing quote"},
        {"<O>x</></A>", "2:5: the end tag </ must be"},
        {"<O/>", "2:5: the file ends before <A> is closed"},
        {"</A>x", "2:5: the file goes on after"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_contains(mistake_in(test_format("<A><String>a</s>\n%s", CASES[i][0])), CASES[i][1]);
}

/* One tag a line, and no element is named like one above it. */
static void grow(GPtrArray *lines, GRand *random, int depth)
{
    const char *name = test_format("N%d%c", depth, g_rand_int_range(random, 'a', 'c'));
    g_ptr_array_add(lines, (char *)test_format("<%s>", name));
    for (int i = depth == 4 ? 0 : g_rand_int_range(random, depth ? 0 : 2, 4); i > 0; i--)
        grow(lines, random, depth + 1);
    g_ptr_array_add(lines, (char *)test_format("</%s>", name));
}

static const char *joined(GPtrArray *lines)
{
    return test_keep(g_strjoinv("\n", (char **)lines->pdata), g_free);
}

static void test_random_trees(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (int round = 0; round < 200; round++) {
        g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(0, NULL, TRUE);
        grow(lines, random, 0);
        const char *clean = joined(lines);
        guint chosen;
        do
            chosen = g_rand_int_range(random, 1, (int)lines->len - 1);
        while (!g_str_has_prefix(lines->pdata[chosen], "</"));
        for (guint i = 0; i < chosen; i++)
            if (g_str_has_prefix(lines->pdata[i], "</") && g_rand_int_range(random, 0, 4) == 0)
                lines->pdata[i] = (char *)(g_rand_boolean(random) ? "</x>" : "</Misspelt>");
        g_assert_cmpstr(mended(joined(lines)), ==, clean);

        char *tag = lines->pdata[chosen];
        g_ptr_array_insert(lines, (int)chosen, tag);
        assert_contains(mistake_in(joined(lines)), test_format("a.xml:%u:1: %s", chosen + 2, tag));
        g_ptr_array_remove_range(lines, chosen, 2);
        assert_contains(mistake_in(joined(lines)), test_format("does not close <%s", tag + 2));
    }
}

static void test_commands(void)
{
    test_write("a.xml", "<A>\n<String>x</str></A>");
    const TestRun *run = erakit(0, "to-xmb", "a.xml", "--json");
    g_assert_cmpstr(test_json(run, "notes.0.kind"), ==, "misnamed-end-tag");
    g_assert_cmpstr(test_json(run, "notes.0.file"), ==, "a.xml");
    g_assert_cmpstr(test_json(run, "notes.0.line"), ==, "2");
    g_assert_cmpstr(test_json(run, "notes.0.column"), ==, "10");
    g_assert_cmpstr(erakit(0, "get", "a.xml.xmb", "//String")->out, ==, "x\n");
}

static void test_played_mod(void)
{
    const char *path = test_sample("mods/sarcophagus/data/objects_update.xml");
    if (!path)
        return;
    g_autoptr(XmbDocument) document = xmb_document_load(path, NULL);
    g_assert_nonnull(document);
    g_assert_cmpuint(xmb_document_misnamed_end_tag(document, 0)->line, ==, 19962);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/end-tags/read-and-mend", test_read_and_mend);
    test_add("/end-tags/places", test_places);
    test_add("/end-tags/edits-leave-them", test_edits_leave_them);
    test_add("/end-tags/mistakes", test_mistakes);
    test_add("/end-tags/random-trees", test_random_trees);
    test_add("/end-tags/commands", test_commands);
    test_add("/end-tags/played-mod", test_played_mod);
    return g_test_run();
}
