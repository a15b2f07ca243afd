/* PhxTool's command line. */
#include "builder.h"
#include "support.h"

#include <era/archive.h>

#define phxtool(status, ...) erakit(status, "phxtool", "--env=phx", "--tool=era", __VA_ARGS__)
#define MENUS "ui/hud.gfx\n"

/* in/root.era, with an XMB, a pair of XML and XMB, and a menu. */
static void make_archive(void)
{
    test_write("source/data/a.xml", "<a>1</a>");
    test_write("source/data/pair.xml", "<pair>binary</pair>");
    erakit(0, "to-xmb", "source");
    test_write("source/data/pair.xml", "<pair>text</pair>");
    write_bytes("source/ui/hud.gfx", fake_menu(TRUE));
    test_write(
        "source/root.eradef",
        "<EraArchive><Files><chunk name='data\\a.xml.xmb'/><chunk name='data\\pair.xml'/>"
        "<chunk name='data\\pair.xml.xmb'/><chunk name='ui\\hud.gfx'/></Files></EraArchive>");
    phxtool(0, "--mode=build", "--path=source", "--name=root", "--out=in", "--switches=001");
}

static void expand(int status, const char *out, const char *switches)
{
    phxtool(status, "--mode=expand", "--path=in/root", "--name=list", test_format("--out=%s", out),
            test_format("--switches=%s", switches));
}

static gboolean is_encrypted(const char *path)
{
    g_autoptr(EraArchive) archive = era_archive_open(path, NULL);
    g_assert_nonnull(archive);
    return era_archive_info(archive)->encrypted;
}

static void test_expand_switches(void)
{
    const char *const cases[][2] = {
        {"00000001", "data/a.xml\ndata/a.xml.xmb\ndata/pair.xml\nlist.eradef\n" MENUS},
        {"00000111110", "data/a.xml\ndata/a.xml.xmb\ndata/pair.xml\nlist.eradef\n" MENUS},
        {"10011001", "list.eradef\n"},
        {"00100001", "data/a.xml.xmb\ndata/pair.xml.xmb\nlist.eradef\n" MENUS},
        {"00100001001", "data/a.xml.xmb\ndata/pair.xml\ndata/pair.xml.xmb\nlist.eradef\n" MENUS},
        {"00110001", "data/a.xml.xmb\ndata/pair.xml.xmb\nlist.eradef\n" MENUS "ui/hud.gfx.bin\n"},
        {"00101001", "data/a.xml.xmb\ndata/pair.xml.xmb\nlist.eradef\n" MENUS "ui/hud.gfx.swf\n"},
    };
    make_archive();
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        expand(0, cases[i][0], cases[i][0]);
        g_assert_cmpstr(test_list(cases[i][0]), ==, cases[i][1]);
    }
    assert_contains(test_read("00000001/list.eradef"), "name=\"data\\a.xml\"");
    assert_contains(test_read("00000001/data/pair.xml"), "text");
    g_assert_true(g_str_has_prefix(test_read("00101001/ui/hud.gfx.swf"), "CWS"));
}

static void test_existing_files(void)
{
    make_archive();
    test_write("x/data/a.xml", "<a>mine</a>");
    test_write("x/ui/hud.gfx.swf", "mine");
    expand(0, "x", "01001001");
    assert_contains(test_read("x/data/a.xml"), "mine");
    assert_contains(test_read("x/ui/hud.gfx.swf"), "mine");
    expand(0, "x", "00001001");
    assert_lacks(test_read("x/data/a.xml"), "mine");
    assert_lacks(test_read("x/ui/hud.gfx.swf"), "mine");
}

/* The four steps of an old batch file, with every default path. */
static void test_default_paths(void)
{
    make_archive();
    phxtool(0, "--mode=decrypt", "--path=in", "--name=root");
    g_assert_false(is_encrypted("in/root.era.bin"));
    phxtool(0, "--mode=expand", "--path=in/root", "--name=root");
    test_replace("in/data/a.xml", ">1<", ">2<");
    phxtool(0, "--mode=build", "--path=in", "--name=root", "--out=");
    g_assert_false(is_encrypted("in/root.era.bin"));
    phxtool(0, "--mode=encrypt", "--path=in", "--name=root", "--out", "--switches");
    g_assert_true(is_encrypted("in/root.era"));
    assert_contains(erakit(0, "cat", "in/root.era", "data/a.xml")->out, ">2<");

    phxtool(0, "--mode=build", "--path=in", "--name=root", "--out=new/x360", "--switches=011");
    erakit(0, "extract", "new/x360/root.era", "--raw", "-o", "raw");
    g_autoptr(XmbDocument) document = xmb_document_load("raw/data/a.xml.xmb", NULL);
    g_assert_cmpint(xmb_document_format(document), ==, XMB_FORMAT_XMB_X360);
}

static void test_option_forms(void)
{
    make_archive();
    g_autofree char *folder = g_canonicalize_filename("in", NULL);
    erakit(0, "phxtool", "/env:PHX", "-tool=Era", "--mode", "DECRYPT", "/path", folder,
           "-name:root", "/out:my folder");
    g_assert_cmpstr(test_list("my folder"), ==, "root.era.bin\n");
}

static void test_other_name(void)
{
    make_archive();
    const char *const argv[] = {
        test_erakit_path(), "tools/PhxTool.exe", "--env=phx",   "--tool=era",
        "--mode=decrypt",   "--path=in",         "--name=root", NULL};
    int status = 0;
    g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL,
                               G_SPAWN_FILE_AND_ARGV_ZERO | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                               NULL, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    g_assert_false(is_encrypted("in/root.era.bin"));
}

static void test_failures(void)
{
    const char *const modes[][2] = {
        {"--mode=expand", "none.era.bin"},
        {"--mode=build", "root.eradef"},
        {"--mode=decrypt", "root.era"},
        {"--mode=encrypt", "root.era.bin"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(modes); i++) {
        assert_contains(phxtool(1, modes[i][0], "--path=none", "--name=root")->err, modes[i][1]);
        phxtool(2, modes[i][0], "--path=none");
    }
    g_assert_false(test_exists("none"));
    phxtool(2, "--mode=unpack", "--path=a", "--name=b");
    phxtool(2, "--mode=build", "--path=a", "--name=b", "--tool=xmb");
    assert_contains(phxtool(2, "--mode=build", "--path=my", "folder", "--name=b")->err, "quotes");

    make_archive();
    expand(0, "x", "00000001");
    test_replace("x/data/a.xml", "</a>", "</b></a>");
    assert_contains(phxtool(1, "--mode=build", "--path=x", "--name=list")->err, "a.xml:");
    g_assert_false(test_exists("x/list.era.bin"));
}

static void test_sample_root(void)
{
    const char *game = test_sample("game");
    if (!game || !test_have_refcheck())
        return;
    phxtool(0, "--mode=expand", test_format("--path=%s/root", game), "--name=root", "--out=X",
            "--switches=00000001");
    phxtool(0, "--mode=build", "--path=X", "--name=root", "--switches=001");
    assert_contains(refcheck("era", "X/root.era")->out, "data\\objects.xml");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/phxtool/expand-switches", test_expand_switches);
    test_add("/phxtool/existing-files", test_existing_files);
    test_add("/phxtool/default-paths", test_default_paths);
    test_add("/phxtool/option-forms", test_option_forms);
    test_add("/phxtool/other-name", test_other_name);
    test_add("/phxtool/failures", test_failures);
    test_add("/phxtool/sample-root", test_sample_root);
    return g_test_run();
}
