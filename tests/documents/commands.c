/* to-xml, to-xmb, get and set, as a user runs them. */
#include "support.h"

#include <string.h>

#define UNIT "<Unit>\n  <!-- tough -->\n  <Hitpoints>50</Hitpoints>\n</Unit>\n"

static XmbFormat format_of(const char *path)
{
    g_autoptr(XmbDocument) document = xmb_document_load(path, NULL);
    g_assert_nonnull(document);
    return xmb_document_format(document);
}

static void test_one_file(void)
{
    test_write("a.xml", UNIT);
    erakit(0, "to-xmb", "a.xml");
    g_assert_cmpint(format_of("a.xml.xmb"), ==, XMB_FORMAT_XMB);
    erakit(0, "to-xmb", "a.xml", "--x360");
    g_assert_cmpint(format_of("a.xml.xmb"), ==, XMB_FORMAT_XMB_X360);
    erakit(0, "to-xml", "a.xml.xmb", "-o", "new/");
    erakit(0, "to-xml", "a.xml.xmb", "-o", "b.xml");
    assert_same_file("new/a.xml", "b.xml");
    assert_contains(erakit(1, "to-xml", "a.xml")->err, "a.xml: it is XML already");
}

static void test_work_is_kept(void)
{
    test_write("a.xml", UNIT);
    erakit(0, "to-xmb", "a.xml");
    erakit(0, "to-xml", "a.xml.xmb");
    g_assert_cmpstr(test_read("a.xml"), ==, UNIT);

    test_replace("a.xml", "50", "60");
    const TestRun *run = erakit(1, "to-xml", "a.xml.xmb");
    assert_contains(run->err, "a.xml: it is already there");
    assert_contains(run->err, "--force");
    erakit(1, "to-xmb", "a.xml", "-o", "a.xml");
    assert_contains(test_read("a.xml"), "60");
    erakit(0, "to-xml", "a.xml.xmb", "--force");
    assert_contains(test_read("a.xml"), "50");
}

static void test_folder(void)
{
    test_write("in/data/a.xml", UNIT);
    test_write("in/b.vis", UNIT);
    test_write("in/c.tfx", UNIT);
    test_write("in/bad.xml", "<A>");
    const TestRun *run = erakit(1, "to-xmb", "in", "-o", "out", "--json");
    assert_json(run, "converted", "2");
    assert_json(run, "notes.0.file", "in" G_DIR_SEPARATOR_S "bad.xml");
    assert_json(run, "notes.0.column", "4");
    g_assert_cmpstr(test_list("out"), ==, "b.vis.xmb\ndata/a.xml.xmb\n");

    erakit(0, "to-xml", "out");
    g_assert_cmpstr(test_list("out"), ==, "b.vis\nb.vis.xmb\ndata/a.xml\ndata/a.xml.xmb\n");
}

static void test_two_inputs_one_name(void)
{
    test_write("one/a.xml", UNIT);
    test_write("two/a.xml", "<Other/>");
    assert_contains(erakit(1, "to-xmb", "one/a.xml", "two/a.xml", "-o", "out")->err,
                    "would both be written");
    g_assert_false(test_exists("out"));
}

static void test_streams(void)
{
    g_autoptr(GBytes) xml = g_bytes_new_static(UNIT, strlen(UNIT));
    const TestRun *run = erakit_with_input(0, xml, "to-xmb", "-");
    g_autoptr(GBytes) xmb = g_bytes_new(run->out, run->out_size);
    g_assert_true(xmb_is_binary(run->out, run->out_size) && xmb_bytes_same(xml, xmb));
    g_assert_cmpstr(erakit_with_input(0, xmb, "get", "-", "//Hitpoints")->out, ==, "50\n");
    assert_contains(erakit_with_input(0, xml, "set", "-", "//Hitpoints", "-5")->out,
                    "<!-- tough -->\n  <Hitpoints>-5<");
    erakit_with_input(0, xmb, "to-xml", "-", "-o", "a.xml");
    g_assert_true(xmb_bytes_same(xml, test_read_bytes("a.xml")));
}

static void test_set(void)
{
    test_write("a.xml", UNIT);
    erakit(0, "to-xmb", "a.xml");
    assert_contains(erakit(1, "set", "a.xml", "//hitpoints", "1")->err, "nothing matches");
    g_assert_cmpstr(test_read("a.xml"), ==, UNIT);

    assert_contains(erakit(0, "set", "a.xml", "//Hitpoints", "75")->err, "Set 1 value in a.xml");
    assert_json(erakit(0, "set", "a.xml.xmb", "//Hitpoints", "75", "--json"), "matches", "1");
    g_assert_true(xmb_bytes_same(test_read_bytes("a.xml"), test_read_bytes("a.xml.xmb")));
    assert_json(erakit(0, "get", "a.xml.xmb", "//Hitpoints", "--json"), "values.0", "75");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/convert/one-file", test_one_file);
    test_add("/convert/work-is-kept", test_work_is_kept);
    test_add("/convert/folder", test_folder);
    test_add("/convert/two-inputs-one-name", test_two_inputs_one_name);
    test_add("/documents/streams", test_streams);
    test_add("/documents/set", test_set);
    return g_test_run();
}
