/* Names, folders, and files that are written whole or not at all. */
#include "support.h"

#include "base/name.h"
#include "system/folder.h"
#include "system/input.h"
#include "system/os.h"
#include "system/output.h"

#include <era/file-names.h>
#include <glib/gstdio.h>

#ifdef G_OS_UNIX
#include <unistd.h>
#endif

static void test_unsafe_names(void)
{
    static const char *const UNSAFE[] = {
        "",         "..",     "..\\x",      "a/../b",  "/etc/x",      "\\x",
        "C:\\x",    "c:x",    "a\\\\b",     "a\\",     ".",           "a\\.\\b",
        "x:stream", "CON",    "a\\nul.txt", "com1.x",  "LPT\xC2\xB9", "aux .x",
        "dot.",     "blank ", "a \\b",      "line\nx", "star*",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(UNSAFE); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(name_check(UNSAFE[i], &error));
        g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL);
    }
    static const char *const SAFE[] = {"a",     "data\\objects.xml", "a b/c..d", "console", "com10",
                                       ".hwmod"};
    for (gsize i = 0; i < G_N_ELEMENTS(SAFE); i++)
        g_assert_true(name_check(SAFE[i], NULL));
}

static void test_name_kinds(void)
{
    g_assert_cmpstr(test_keep(name_key("Data/\xC3\x84I.XML.XMB"), g_free), ==,
                    "data\\\xC3\xA4i.xml");
    g_assert_true(era_name_is_document("a.VIS.xmb") && era_name_is_document("a.tfx"));
    g_assert_false(era_name_is_compiled("a.tfx") || era_name_is_document("a.lgt"));

    static const char *const CLUTTER[] = {
        "a.xml~",
        "a\\Thumbs.db",
        ".git\\config",
        "root.eradef",
        "root.era.orig",
        "m.gfx.swf",
        "m.ugx_00000700.ecf_chunk",
        "a\\#b.xml#",
        "a.xml.bak",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CLUTTER); i++)
        g_assert_true(era_name_is_clutter(CLUTTER[i]));
    g_assert_false(era_name_is_clutter("art\\camera.xml") || era_name_is_clutter("m.gfx"));
}

static gboolean glob_matches(const char *pattern, const char *name)
{
    g_autoptr(NameGlobs) globs = name_globs_new((const char *const[]){pattern, NULL});
    gboolean found = name_globs_match(globs, name);
    g_assert_cmpstr(name_globs_unused(globs), ==, found ? NULL : pattern);
    return found;
}

static void test_globs(void)
{
    const char *name = "data\\tactics\\Tank.tactics.xmb";
    static const char *const MATCHING[] = {"*.tactics",    "DATA/*", "data",         "./data/",
                                           "tank.tactics", "*.xmb",  "data/*/t?nk.*"};
    for (gsize i = 0; i < G_N_ELEMENTS(MATCHING); i++)
        g_assert_true(glob_matches(MATCHING[i], name));
    g_assert_false(glob_matches("*.xml", name) || glob_matches("dat", name) ||
                   glob_matches("tactics/tank.tactics", name));
}

static void test_nearest(void)
{
    static const char *const NAMES[] = {"extract", "build", "league_inf_ranger_01"};
    g_assert_cmpstr(name_nearest("exrtact", NAMES, 3), ==, "extract");
    g_assert_cmpstr(name_nearest("League_Inf_Rangr_1", NAMES, 3), ==, "league_inf_ranger_01");
    g_assert_null(name_nearest("verify", NAMES, 3));
}

static void test_other_content_stays(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_true(output_save("a", "one", 3, OUTPUT_DEFAULT, NULL));
    g_assert_true(output_save("a", "one", 3, OUTPUT_DEFAULT, NULL));
    g_assert_false(output_save("a", "two", 3, OUTPUT_DEFAULT, &error));
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST);
    g_assert_cmpstr(test_read("a"), ==, "one");

    g_assert_true(output_save("a", "two", 3, OUTPUT_REPLACE | OUTPUT_FLUSH, NULL));
    g_assert_cmpstr(test_read("a"), ==, "two");
    g_assert_cmpstr(test_list("."), ==, "a\n");
}

static void test_abandoned_output(void)
{
    test_write("a", "old");
    Output *output = output_open("a", OUTPUT_REPLACE, NULL);
    g_assert_true(output_write(output, "new", 3, NULL));
    output_free(output);
    g_assert_cmpstr(test_read("a"), ==, "old");
    g_assert_cmpstr(test_list("."), ==, "a\n");
}

static void test_read_only(void)
{
    test_write("a", "old");
    g_assert_cmpint(g_chmod("a", 0444), ==, 0);
    g_autoptr(GError) error = NULL;
    g_assert_false(output_save("a", "new", 3, OUTPUT_REPLACE, &error));
    assert_contains(error->message, "a: cannot write it: it is read-only");
    g_assert_cmpstr(test_read("a"), ==, "old");
    g_assert_cmpint(g_chmod("a", 0644), ==, 0);
}

static void test_input_limit(void)
{
    test_write("a", "12345");
    g_autoptr(GError) error = NULL;
    g_assert_null(input_read("a", 4, &error));
    assert_contains(error->message, "a: it is larger than 4 bytes");
    g_autoptr(GBytes) bytes = input_read("a", 5, NULL);
    g_assert_cmpstr(g_bytes_get_data(bytes, NULL), ==, "12345");
}

static void test_folder_ignores_case(void)
{
    test_write("mod/Art/Tank.ddx", "old");
    g_autoptr(Folder) folder = folder_new("mod");
    g_autofree char *found = folder_find(folder, "art\\TANK.ddx", NULL);
    g_assert_cmpstr(test_read(found), ==, "old");

    gboolean existed = TRUE;
    g_autofree char *fresh = folder_place(folder, "ART/new/x.ddx", &existed, NULL);
    g_assert_false(existed);
    test_write(fresh, "new");
    g_autofree char *again = folder_place(folder, "art/NEW/X.ddx", &existed, NULL);
    g_assert_true(existed);
    g_assert_cmpstr(again, ==, fresh);
    g_assert_cmpstr(test_list("mod"), ==, "Art/new/x.ddx\nArt/Tank.ddx\n");

    g_autoptr(GError) error = NULL;
    g_assert_null(folder_find(folder, "art/none", &error));
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
}

#ifdef G_OS_UNIX
static void test_folder_refuses_links(void)
{
    test_write("outside/secret", "x");
    test_write("mod/a", "lower");
    test_write("mod/A", "upper");
    g_assert_cmpint(symlink("../outside", "mod/folder"), ==, 0);
    g_assert_cmpint(symlink("../outside/secret", "mod/file"), ==, 0);

    g_autoptr(Folder) folder = folder_new("mod");
    g_assert_null(folder_find(folder, "folder/secret", NULL));
    g_assert_null(folder_find(folder, "file", NULL));
    g_assert_null(folder_place(folder, "folder/new", NULL, NULL));
    g_assert_null(folder_place(folder, "FILE", NULL, NULL));

    g_autoptr(GPtrArray) skipped = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    g_autoptr(GPtrArray) names = folder_list(folder, skipped, NULL);
    g_assert_cmpuint(names->len, ==, 1);
    g_assert_cmpstr(test_keep(g_strjoinv(" ", (char **)skipped->pdata), g_free), ==,
                    "A file folder");
}

static void test_replace_keeps_link_and_mode(void)
{
    test_write("real", "old");
    g_assert_cmpint(g_chmod("real", 0750), ==, 0);
    g_assert_cmpint(symlink("real", "link"), ==, 0);
    test_write("link", "new");

    OsInfo info;
    g_assert_true(os_lstat("link", &info) && info.kind == OS_LINK);
    g_assert_true(os_lstat("real", &info) && info.mode == 0750);
    g_assert_cmpstr(test_read("real"), ==, "new");
}
#endif

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/name/unsafe", test_unsafe_names);
    test_add("/name/kinds", test_name_kinds);
    test_add("/name/globs", test_globs);
    test_add("/name/nearest", test_nearest);
    test_add("/output/other-content-stays", test_other_content_stays);
    test_add("/output/abandoned", test_abandoned_output);
    test_add("/output/read-only", test_read_only);
    test_add("/input/limit", test_input_limit);
    test_add("/folder/ignores-case", test_folder_ignores_case);
#ifdef G_OS_UNIX
    test_add("/folder/refuses-links", test_folder_refuses_links);
    test_add("/output/keeps-link-and-mode", test_replace_keeps_link_and_mode);
#endif
    return g_test_run();
}
