/* The real game's documents. */
#include "support.h"

#include <string.h>

#define SAMPLE_XMBS 4385

static void test_odd_files(void)
{
    static const struct {
        const char *name;
        XmbFormat format;
    } FILES[] = {
        {"big-endian.xml.xmb", XMB_FORMAT_XMB_X360},
        {"tagged.sc2.xmb", XMB_FORMAT_XMB},
        {"one-element.xml.xmb", XMB_FORMAT_XMB},
        {"utf16-captions.xml", XMB_FORMAT_XML},
    };
    if (!test_sample("odd") || !test_have_refcheck())
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(FILES); i++) {
        const char *path = test_sample(test_format("odd/%s", FILES[i].name));
        g_autoptr(XmbDocument) document = xmb_document_load(path, NULL);
        g_assert_cmpint(xmb_document_format(document), ==, FILES[i].format);
        erakit(0, "to-xml", path, "-o", "out.xml", "--force");
        refcheck("same", "out.xml", path);
    }
}

static char **files_below(const char *folder)
{
    return test_keep(g_strsplit(test_list(folder), "\n", -1), (GDestroyNotify)g_strfreev);
}

static void refcheck_all(const char *folder)
{
    g_autoptr(GPtrArray) arguments = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    g_ptr_array_add(arguments, (gpointer) "xmb");
    for (char **name = files_below(folder); **name; name++)
        g_ptr_array_add(arguments, (gpointer)test_format("%s/%s", folder, *name));
    assert_contains(test_refcheck((const char *const *)arguments->pdata)->err,
                    G_STRINGIFY(SAMPLE_XMBS) " of " G_STRINGIFY(SAMPLE_XMBS) " hold");
}

static void test_every_document(void)
{
    const char *archive = test_sample("game/root.era");
    if (!archive)
        return;
    erakit(0, "extract", archive, "-o", "raw", "--raw");
    erakit(0, "to-xml", "raw", "-o", "xml");
    erakit(0, "to-xmb", "xml", "-o", "little");
    erakit(0, "to-xmb", "xml", "-o", "big", "--x360");
    erakit(0, "to-xml", "little", "-o", "from-little");
    erakit(0, "to-xml", "big", "-o", "from-big");

    guint count = 0;
    for (char **name = files_below("xml"); **name; name++, count++) {
        assert_same_file(test_format("xml/%s", *name), test_format("from-little/%s", *name));
        assert_same_file(test_format("xml/%s", *name), test_format("from-big/%s", *name));
    }
    g_assert_cmpuint(count, ==, SAMPLE_XMBS);

    if (!test_have_refcheck())
        return;
    refcheck_all("little");
    refcheck_all("big");
    refcheck("same", "xml", "little");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/samples/odd-files", test_odd_files);
    test_add("/samples/every-document", test_every_document);
    return g_test_run();
}
