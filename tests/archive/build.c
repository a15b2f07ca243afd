/* Extract, edit, build: which changes count, and what is kept. */
#include "fixture.h"
#include "system/folder.h"
#include "system/os.h"

#define UNITS "data\\units.xml.xmb\n"

static const char *rebuilt_differences(void)
{
    erakit(0, "build", "game", "-o", "out.era");
    erakit(0, "verify", "out.era");
    return fixture_differences("game.era", "out.era");
}

static const char *layout_of(const char *archive, const char *name)
{
    const TestRun *run = erakit(0, "cat", archive, name, "--raw");
    test_write_bytes("one.xmb", run->out, run->out_size);
    return test_json(erakit(0, "info", "one.xmb", "--json"), "layout");
}

static void test_no_edit_gives_the_source(void)
{
    fixture_make_game();
    erakit(0, "decrypt", "game.era", "-o", "plain");
    fixture_sign("plain");
    erakit(0, "encrypt", "plain", "-o", "game.era", "--force");
    erakit(0, "extract", "game.era");
    const TestRun *run = erakit(0, "build", "game", "--json");
    assert_same_file("game/game.era", "game.era");
    assert_json(run, "signed", "true");
    assert_json(run, "changed.#", "0");
    assert_lacks(run->err, "patch");
    erakit(0, "build", "game/game.eradef", "--plain");
    assert_same_file("game/game.era.bin", "plain");
}

static void test_only_the_edit_differs(void)
{
    fixture_extract_game();
    /* The same size, and within the same second. */
    test_replace("game/data/units.xml", "1.15", "1.16");
    test_replace("game/startup/game.cfg", "fast", "FAST");
    const TestRun *run = erakit(0, "build", "game", "--json");
    assert_contains(run->err, "patched executable");
    assert_json(run, "copied", "3");
    assert_json(run, "compiled", "1");
    assert_json(run, "changed.1", "startup\\game.cfg");
    g_assert_cmpstr(rebuilt_differences(), ==, UNITS "startup\\game.cfg\n");
    assert_contains(erakit(0, "cat", "out.era", "data/units.xml")->out, "1.16");
}

static void test_what_counts_as_an_edit(void)
{
    fixture_extract_game();
    test_write("game/data/units.xml", "\xEF\xBB\xBF<!-- saved again -->\n<Units>\n"
                                      "<Unit name='ranger'><Speed>1.15</Speed></Unit></Units>");
    assert_json(erakit(0, "build", "game", "--json"), "changed.#", "0");
    assert_same_file("game/game.era", "game.era");
    test_replace("game/data/units.xml", "name=", "Name=");
    g_assert_cmpstr(rebuilt_differences(), ==, UNITS);
    /* The same number, but a string table may hold it as a label. */
    test_replace("game/data/units.xml", "Name=", "name=");
    test_replace("game/data/units.xml", "1.15", "1.150");
    g_assert_cmpstr(rebuilt_differences(), ==, UNITS);
}

static void test_xmb_beside_xml(void)
{
    fixture_extract_game();
    erakit(0, "to-xmb", "game/data");
    assert_lacks(erakit(0, "build", "game")->err, "warning");
    erakit(0, "set", "game/data/units.xml.xmb", "//Speed", "9");
    assert_contains(erakit(1, "build", "game")->err, "units.xml.xmb: it was changed, but the XML");
    assert_same_file("game/game.era", "game.era");
    g_assert_true(os_remove("game/data/units.xml"));
    g_assert_cmpstr(rebuilt_differences(), ==, UNITS);
    assert_contains(erakit(0, "cat", "out.era", "data/units.xml")->out, "<Speed>9<");
}

static void test_case_twins(void)
{
    fixture_extract_game();
    if (test_exists("game/DATA")) {
        g_test_skip("case makes no second file here");
        return;
    }
    test_write("game/Data/units.xml", "<Mine />");
    assert_contains(erakit(1, "build", "game")->err, "Data: another folder has the same name");
    assert_contains(erakit(1, "build", "game/game.eradef")->err, "move its files");
    g_assert_true(folder_remove_all("game/Data"));
    test_copy("game/data/units.xml", "game/data/Units.xml");
    erakit(0, "build", "game");
    test_write("game/data/Units.xml", "<Mine />");
    assert_contains(erakit(1, "build", "game")->err, "Units.xml: another file has the same name");
}

static void test_xml_beside_xmb(void)
{
    fixture_make_game();
    erakit(0, "extract", "game.era", "--raw");
    erakit(0, "to-xml", "game");
    test_replace("game/data/units.xml", "1.15", "1.14999998");
    g_assert_cmpstr(rebuilt_differences(), ==, "");
    assert_same_file("out.era", "game.era");
    test_replace("game/data/units.xml", "ranger", "tank");
    g_assert_cmpstr(rebuilt_differences(), ==, UNITS);
    assert_contains(erakit(0, "cat", "out.era", "data/units.xml")->out, "tank");

    erakit(0, "set", "game/data/units.xml.xmb", "//Speed", "9");
    assert_contains(erakit(1, "build", "game")->err, "the XML beside it differs");
    g_assert_true(os_remove("game/data/units.xml"));
    g_assert_cmpstr(rebuilt_differences(), ==, UNITS);
    assert_contains(erakit(0, "cat", "out.era", "data/units.xml")->out, "<Speed>9<");
}

static void test_typos_stop_the_build(void)
{
    fixture_extract_game();
    erakit(0, "build", "game");
    const char *files = test_list("game");
    test_replace("game/data/units.xml", "</Speed>", "</Sped></Speed>");
    test_write("game/fx/dust.tfx", "<Dust>\n<a b=c/>");
    const TestRun *run = erakit(1, "build", "game");
    assert_contains(run->err, "units.xml:4:");
    assert_contains(run->err, "</Sped> does not close <Speed>");
    assert_contains(strstr(run->err, "units.xml"), "dust.tfx:2:");
    assert_same_file("game/game.era", "game.era");
    g_assert_cmpstr(test_list("game"), ==, files);
}

static void test_left_out_entries(void)
{
    fixture_make_game();
    erakit(0, "extract", "game.era", "--only", "*.cfg");
    g_assert_cmpstr(rebuilt_differences(), ==, "");
    assert_same_file("out.era", "game.era");
    test_write("game/data/units.xml", "<Mine />");
    test_write("game/art/hull.ddx", "mine");
    g_assert_cmpstr(rebuilt_differences(), ==, "art\\hull.ddx\n" UNITS);
    assert_json(erakit(0, "build", "game", "--fresh", "--json"), "copied", "2");

    g_assert_true(os_remove("game.era"));
    g_assert_true(os_remove("game/game.era"));
    const TestRun *run = erakit(1, "build", "game");
    assert_contains(run->err, "game.eradef:5: data\\techs.xml.xmb was not extracted");
    g_assert_false(test_exists("game/game.era"));
}

static void test_missing_file(void)
{
    fixture_extract_game();
    g_assert_true(os_remove("game/art/hull.ddx"));
    assert_contains(erakit(1, "build", "game")->err, "game.eradef:4: art\\hull.ddx is missing");
}

static void test_source_gone_moved_or_damaged(void)
{
    fixture_extract_game();
    test_copy("game", "moved/game");
    g_assert_true(os_rename("game.era", "moved/game.era", FALSE));
    assert_json(erakit(0, "build", "moved/game", "--json"), "copied", "5");
    const TestRun *run = erakit(0, "build", "game", "-o", "out.era", "--json");
    assert_json(run, "copied", "0");
    assert_json(run, "changed.#", "0");
    assert_same_file("out.era", "moved/game.era");

    fixture_flip_byte("moved/game.era", 10000);
    assert_contains(erakit(0, "build", "moved/game", "-o", "mended.era")->err, "packed instead");
    assert_same_file("mended.era", "out.era");
}

static void test_source_is_kept(void)
{
    fixture_make_game();
    test_copy("game.era", "first");
    erakit(0, "extract", "game.era", "--data-only");
    test_replace("game/data/units.xml", "1.15", "2");
    assert_contains(erakit(0, "build", "game", "-o", "game.era")->err, "game.era.orig");
    assert_same_file("game.era.orig", "first");

    /* The backup now serves as the source, so undoing the edit gives the first archive again. */
    test_replace("game/data/units.xml", ">2<", ">1.15<");
    assert_json(erakit(0, "build", "game", "-o", "game.era", "--json"), "backup", "null");
    assert_same_file("game.era", "first");

    erakit(0, "build", "sources", "--level", "0", "-o", "game.era");
    test_copy("game.era", "second");
    erakit(0, "extract", "game.era", "-o", "again");
    test_write("again/new.txt", "new");
    erakit(0, "build", "again", "-o", "game.era");
    assert_same_file("game.era.orig", "first");
    assert_same_file("game.era.orig.2", "second");
}

static void test_what_is_replaced(void)
{
    fixture_make_game();
    fixture_forge("signed.era", "a.txt", "text");
    test_copy("signed.era", "unsigned.era");
    fixture_sign("signed.era");
    test_copy("signed.era", "was");
    erakit(0, "build", "sources", "-o", "signed.era");
    assert_same_file("signed.era.orig", "was");
    erakit(0, "build", "sources", "-o", "unsigned.era");
    g_assert_false(test_exists("unsigned.era.orig"));

    erakit(0, "extract", "game.era");
    assert_contains(erakit(1, "build", "game", "-o", "game/game.eradef")->err, "left alone");
    assert_contains(erakit(1, "build", "game", "-o", "game/art/hull.ddx")->err, "files to pack");
    assert_contains(erakit(1, "build", "game", "-o", "sources")->err, "game.era");
    erakit(0, "build", "game", "-o", "game/out");
    erakit(0, "build", "game", "-o", "game/out");
    assert_same_file("game/out", "game.era");
}

static void test_cautious(void)
{
    fixture_extract_game();
    test_copy("game.era", "was");
    EraBuildOptions options = {.output = "game.era", .cautious = TRUE};
    g_autoptr(EraBuildResult) same = era_archive_build("game", &options, NULL, NULL);
    g_assert_nonnull(same);

    test_replace("game/data/units.xml", "1.15", "2.5");
    g_autoptr(GError) error = NULL;
    g_assert_null(era_archive_build("game", &options, NULL, &error));
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST);
    assert_same_file("game.era", "was");
    g_assert_false(test_exists("game.era.orig"));

    options.force = TRUE;
    g_autoptr(EraBuildResult) forced = era_archive_build("game", &options, NULL, NULL);
    g_assert_nonnull(forced);
    g_assert_cmpstr(fixture_differences("was", "game.era"), ==, "data\\units.xml.xmb\n");
    assert_same_file("game.era.orig", "was");
}

static void test_new_files(void)
{
    static const char *const CLUTTER[] = {
        "data/units.xml.xmb",
        "data/units.xml~",
        "data/units.xml.bak",
        ".git/config",
        "art/Thumbs.db",
        "desktop.ini",
        "old.era",
        "ui/a.gfx.swf",
        "ui/a.gfx.bin",
        "a.ugx.ecfdef",
        "a_700.ecf_chunk",
        "a.cfg.orig",
        "art/hull.png",
        "art/hull.ddx.dds",
    };
    fixture_extract_game();
    for (gsize i = 0; i < G_N_ELEMENTS(CLUTTER); i++)
        test_write(test_format("game/%s", CLUTTER[i]), "clutter");
    test_write("game/data/New.tactics", "<Tactics />");
    test_write("game/fx/new.tfx", "<Dust />");
    g_assert_cmpstr(rebuilt_differences(), ==, "data\\New.tactics.xmb\nfx\\new.tfx\n");

    const TestRun *run = erakit(0, "build", "game/game.eradef");
    assert_contains(run->err, "data\\New.tactics: it is not in the listing");
    assert_lacks(run->err, ".bak");
    assert_same_file("game/game.era", "game.era");

    test_write("game/café.txt", "text");
    assert_contains(erakit(1, "build", "game")->err, "only ASCII names");
}

static void test_folder_without_listing(void)
{
    fixture_make_game();
    erakit(0, "to-xmb", "sources/data/units.xml");
    erakit(0, "build", "sources/");
    assert_same_file("sources.era", "game.era");
    test_replace("sources/data/units.xml", "1.15", "3");
    erakit(0, "build", "sources");
    g_assert_cmpstr(fixture_differences("game.era", "sources.era"), ==, UNITS);

    g_assert_false(test_exists("sources.era.orig"));
    test_write("game/part.txt", "all that a cancelled extraction left");
    test_copy("game.era", "whole");
    erakit(0, "build", "game");
    assert_same_file("game.era.orig", "whole");

    test_write("empty/.keep", "");
    assert_contains(erakit(1, "build", "empty")->err, "no files to pack");
    assert_contains(erakit(1, "build", "game.era")->err, "it is an archive");
    test_write("sources/a.eradef", "");
    test_write("sources/b.eradef", "");
    assert_contains(erakit(1, "build", "sources")->err, "2 listings");
}

static void test_layouts(void)
{
    fixture_extract_game();
    erakit(0, "build", "game", "--x360", "-o", "x360.era");
    g_assert_cmpstr(layout_of("x360.era", "data/techs.xml"), ==, "x360");
    erakit(0, "extract", "x360.era");
    test_replace("x360/data/units.xml", "1.15", "2");
    erakit(0, "build", "x360");
    g_assert_cmpstr(layout_of("x360/x360.era", "data/units.xml"), ==, "x360");
}

static guint64 stored_size(const char *archive, const char *name)
{
    return era_archive_find(fixture_open(archive), name, NULL)->stored_size;
}

static void test_levels(void)
{
    g_autoptr(GString) xml = g_string_new("<Units>");
    for (guint i = 0; i < 3000; i++)
        g_string_append_printf(xml, "<Unit name=\"unit_%u\"><Speed>%u</Speed></Unit>", i, i % 7);
    g_string_append(xml, "</Units>");
    test_write("in/units.txt", xml->str);
    test_write("units.xml", xml->str);
    erakit(0, "to-xmb", "units.xml", "-o", "in/units.xml.xmb");
    erakit(0, "build", "in", "-o", "usual.era");
    erakit(0, "build", "in", "--level", "1", "-o", "1.era");
    erakit(0, "build", "in", "--level", "4", "-o", "4.era");
    g_assert_cmpuint(stored_size("usual.era", "units.txt"), ==, stored_size("4.era", "units.txt"));
    g_assert_cmpuint(stored_size("1.era", "units.txt"), !=, stored_size("4.era", "units.txt"));
    const char *xmb = "units.xml.xmb";
    g_assert_cmpuint(stored_size("usual.era", xmb), ==, stored_size("1.era", xmb));
    g_assert_cmpuint(stored_size("4.era", xmb), <, stored_size("1.era", xmb));
}

static void test_hidden_change(void)
{
    test_make_game("install");
    erakit(0, "extract", "install/root.era");
    erakit(0, "set", "root/data/objects.xml", "(//Hitpoints)[1]", "1");
    assert_lacks(erakit(0, "build", "root", "--game", "install")->err, "hides");
    test_write("root/data/gamedata.xml", "<GameData />");
    assert_contains(erakit(1, "build", "root", "--game", "install")->err,
                    "root_update.era hides your change to data\\gamedata.xml");
    assert_lacks(erakit(0, "build", "root")->err, "warning");
}

static void test_limits(void)
{
    fixture_sparse("big/a.bin", (guint64)ERA_MAX_ENTRY_SIZE + 1);
    assert_contains(erakit(1, "build", "big")->err, "larger than 1 GiB");
    g_assert_true(os_remove("big/a.bin"));
    for (int i = 0; i < 4; i++)
        fixture_sparse(test_format("big/%d.bin", i), ERA_MAX_ENTRY_SIZE);
    assert_contains(erakit(1, "build", "big", "--level", "0")->err, "larger than 4 GiB");
    g_assert_false(test_exists("big.era"));

    g_autoptr(GString) listing = g_string_new("<EraArchive><Files>");
    for (guint i = 0; i <= ERA_MAX_ENTRIES; i++)
        g_string_append_printf(listing, "<chunk name='%u'/>", i);
    test_write("many/a.eradef", g_string_append(listing, "</Files></EraArchive>")->str);
    assert_contains(erakit(1, "build", "many")->err, "the limit for an archive is 32,767");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/build/no-edit-gives-the-source", test_no_edit_gives_the_source);
    test_add("/build/only-the-edit-differs", test_only_the_edit_differs);
    test_add("/build/what-counts-as-an-edit", test_what_counts_as_an_edit);
    test_add("/build/xml-beside-xmb", test_xml_beside_xmb);
    test_add("/build/typos-stop-the-build", test_typos_stop_the_build);
    test_add("/build/left-out-entries", test_left_out_entries);
    test_add("/build/missing-file", test_missing_file);
    test_add("/build/source-gone-moved-or-damaged", test_source_gone_moved_or_damaged);
    test_add("/build/source-is-kept", test_source_is_kept);
    test_add("/build/what-is-replaced", test_what_is_replaced);
    test_add("/build/cautious", test_cautious);
    test_add("/build/new-files", test_new_files);
    test_add("/build/folder-without-listing", test_folder_without_listing);
    test_add("/build/layouts", test_layouts);
    test_add("/build/hidden-change", test_hidden_change);
    test_add("/build/levels", test_levels);
    test_add("/build/limits", test_limits);
    test_add("/build/xmb-beside-xml", test_xmb_beside_xml);
    test_add("/build/case-twins", test_case_twins);
    return g_test_run();
}
