/* An extraction, its builds and its mods around an update of the game. */
#include "archive/fixture.h"

#include "system/folder.h"
#include "system/os.h"

#define RATES "data/rates.xml"
#define UNITS "data/units.xml"
#define GAME "--game", "game"

static const char *rates(int a, int b)
{
    return test_format("<Rates><A>%d</A><B>%d</B></Rates>", a, b);
}

/* Puts the folder `next` into the game as the publisher's root.era, as Steam does. */
static void publish(void)
{
    g_autoptr(EraBuildResult) built =
        era_archive_build("next", &(EraBuildOptions){"next.bin", .plain = TRUE}, NULL, NULL);
    fixture_sign("next.bin");
    test_copy("next.bin", "game/root.era");
}

static void extract_first_version(void)
{
    test_write("next/" RATES, rates(1, 1));
    test_write("next/" UNITS, UNITS_XML);
    test_write("next/data/old.xml", "<Old/>");
    test_write("next/art/hull.ddx", "first");
    test_write("next/startup/game.cfg", "one\r\ntwo\r\nthree\r\nfour\r\n");
    publish();
    erakit(0, "extract", "game/root.era");
}

static void update(void)
{
    test_write("next/" RATES, rates(1, 2));
    test_write("next/data/new.xml", "<New/>");
    test_write("next/art/hull.ddx", "second");
    test_write("next/startup/game.cfg", "one\r\ntwo\r\nthree\r\nFOUR\r\nfive\r\n");
    g_assert_true(os_remove("next/data/old.xml"));
    publish();
}

static void assert_both(const char *text)
{
    assert_contains(text, "<A>9<");
    assert_contains(text, "<B>2<");
}

static void test_unedited_files_follow(void)
{
    extract_first_version();
    test_replace("root/" UNITS, "1.15", "3");
    update();
    const TestRun *run = erakit(1, "build", "root", "--force", "--json");
    assert_json(run, "notes.0.kind", "source-updated");
    g_assert_false(test_exists("root/root.era"));

    assert_json(erakit(0, "extract", "game/root.era", "--json"), "archives.0.kept", "1");
    erakit(0, "build", "root");
    g_assert_cmpstr(fixture_differences("game/root.era", "root/root.era"), ==,
                    "data\\units.xml.xmb\n");
    assert_lacks(erakit(0, "list", "root/root.era")->out, "old.xml");
    assert_contains(erakit(0, "cat", "root/root.era", UNITS)->out, ">3<");
}

static void test_edits_are_carried_over(void)
{
    extract_first_version();
    test_replace("root/" RATES, "<A>1", "<A>9");
    test_replace("root/startup/game.cfg", "one", "ONE");
    test_write("root/art/hull.ddx", "mine");
    test_write("root/data/old.xml", "<Old>mine</Old>");
    update();
    assert_contains(erakit(0, "extract", "game/root.era")->err, "yours stays");
    assert_both(test_read("root/" RATES));
    g_assert_cmpstr(test_read("root/startup/game.cfg"), ==,
                    "ONE\r\ntwo\r\nthree\r\nFOUR\r\nfive\r\n");
    g_assert_cmpstr(test_read("root/art/hull.ddx"), ==, "mine");
    erakit(0, "build", "root");
    assert_both(erakit(0, "cat", "root/root.era", RATES)->out);
    assert_contains(erakit(0, "cat", "root/root.era", "data/old.xml")->out, "mine");

    /* The next update finds the base of this one. */
    test_write("next/" RATES, rates(1, 3));
    publish();
    erakit(0, "extract", "game/root.era");
    assert_contains(test_read("root/" RATES), "<A>9<");
    assert_contains(test_read("root/" RATES), "<B>3<");
}

/* The base of an archive that is nearly all data is a copy of it. */
static void test_base_of_data_archive(void)
{
    g_autoptr(GString) noise = g_string_new(NULL);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    while (noise->len < 200000)
        g_string_append_printf(noise, "%08x", g_rand_int(rand));
    test_write("next/data/noise.txt", noise->str);
    test_edits_are_carried_over();
}

static void test_xml_beside_raw_xmb(void)
{
    extract_first_version();
    g_assert_true(folder_remove_all("root"));
    erakit(0, "extract", "game/root.era", "--raw", "--only", "data");
    erakit(0, "to-xml", "root");
    test_replace("root/" RATES, "<A>1", "<A>9");
    update();
    erakit(0, "extract", "game/root.era", "--only", "data/new.xml");
    erakit(0, "build", "root");
    g_assert_cmpstr(fixture_differences("game/root.era", "root/root.era"), ==,
                    "data\\rates.xml.xmb\n");
    assert_both(erakit(0, "cat", "root/root.era", RATES)->out);
}

static void test_listing_keeps_its_edits(void)
{
    extract_first_version();
    g_assert_true(os_remove("root/" UNITS));
    test_replace("root/root.eradef", "name=\"data\\units.xml\"", "name=\"data\\units.xml\" x=\"\"");
    g_autoptr(GRegex) line = g_regex_new("<chunk[^>]* x=[^>]*>", 0, 0, NULL);
    g_autofree char *text = g_regex_replace_literal(line, test_read("root/root.eradef"), -1, 0,
                                                    "<chunk name='mine.txt'/>", 0, NULL);
    test_write("root/root.eradef", text);
    test_write("root/mine.txt", "mine");
    update();
    erakit(0, "extract", "game/root.era");
    erakit(0, "build", "root/root.eradef");
    const char *names = erakit(0, "list", "root/root.era")->out;
    assert_contains(names, "mine.txt");
    assert_lacks(names, "units.xml");
}

/* As with an extraction of 1.0.0. */
static void remove_base(void)
{
    g_autoptr(GDir) folder = g_dir_open("root", 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));)
        if (g_str_has_prefix(name, ".erakit-base"))
            g_assert_true(os_remove(test_format("root/%s", name)));
    test_replace("root/root.eradef", " sourceKind=\"signed\"", "");
}

static void test_start_is_gone(void)
{
    extract_first_version();
    remove_base();
    test_replace("root/" RATES, "<A>1", "<A>9");
    const char *mine = test_read("root/" RATES);
    update();
    assert_contains(erakit(1, "mod", "from", "root", "-o", "m", GAME)->err, "cannot be told apart");
    g_assert_false(test_exists("m/data"));
    assert_contains(erakit(1, "extract", "game/root.era")->err, "cannot be told apart");
    g_assert_cmpstr(test_read("root/" RATES), ==, mine);
    g_assert_cmpstr(test_read("root/art/hull.ddx"), ==, "second");
    erakit(1, "build", "root");
    erakit(0, "extract", "game/root.era", "--keep-existing");
    erakit(0, "build", "root");
}

static void test_own_build_is_no_update(void)
{
    extract_first_version();
    test_copy("game/root.era", "stock");
    test_replace("root/" RATES, "<A>1", "<A>9");
    test_write("root/art/new.ddx", "mine");
    erakit(0, "build", "root");
    test_copy("root/root.era", "game/root.era");
    erakit(0, "build", "root");
    erakit(0, "mod", "from", "root", "-o", "m", GAME);
    assert_contains(test_read("m/" RATES), "<A>9<");
    g_assert_true(test_exists("m/art/new.ddx"));

    /* Neither is the original that comes back, to an extraction of the build. */
    erakit(0, "extract", "game/root.era", "-o", "built");
    test_copy("stock", "game/root.era");
    erakit(1, "extract", "game/root.era", "-o", "built");
    erakit(0, "mod", "from", "built", "-o", "n", GAME);
    assert_contains(test_read("n/" RATES), "<A>9<");
}

static void test_mod_from_extraction(void)
{
    extract_first_version();
    test_replace("root/" RATES, "<A>1", "<A>9");
    update();
    assert_json(erakit(0, "mod", "from", "root", "-o", "m", GAME, "--json"), "files", "1");
    assert_both(test_read("m/" RATES));
}

static void test_old_build(void)
{
    extract_first_version();
    test_replace("root/" RATES, "<A>1", "<A>9");
    erakit(0, "build", "root");
    test_copy("root/root.era", "shared/root.era");
    test_copy("game/root.era", "first");
    update();
    assert_contains(erakit(1, "game", "install", "root/root.era", GAME)->err, "undo an update");

    /* Without its listing, an earlier original tells. */
    test_copy("first", "game/root.era.orig");
    assert_contains(erakit(1, "game", "install", "shared/root.era", GAME)->err, "undo an update");
    assert_same_file("game/root.era", "next.bin");
    assert_json(erakit(0, "mod", "from", "shared/root.era", "-o", "m", GAME, "--json"), "files",
                "1");
    assert_both(test_read("m/" RATES));
    erakit(0, "game", "install", "shared/root.era", "--force", GAME);
}

static void test_extraction_of_a_copy(void)
{
    extract_first_version();
    test_copy("game/root.era", "work/root.era");
    erakit(0, "extract", "work/root.era", "-o", "copy");
    test_replace("copy/" RATES, "<A>1", "<A>9");
    update();
    /* Each release has a signature of its own. */
    fixture_flip_byte("game/root.era", 100);
    assert_contains(erakit(1, "build", "copy", GAME)->err, "undo an update");
    assert_json(erakit(0, "mod", "from", "copy", "-o", "m", GAME, "--json"), "files", "1");
    assert_both(test_read("m/" RATES));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/refresh/unedited-files-follow", test_unedited_files_follow);
    test_add("/refresh/edits-are-carried-over", test_edits_are_carried_over);
    test_add("/refresh/base-of-data-archive", test_base_of_data_archive);
    test_add("/refresh/xml-beside-raw-xmb", test_xml_beside_raw_xmb);
    test_add("/refresh/listing-keeps-its-edits", test_listing_keeps_its_edits);
    test_add("/refresh/start-is-gone", test_start_is_gone);
    test_add("/refresh/own-build-is-no-update", test_own_build_is_no_update);
    test_add("/refresh/mod-from-extraction", test_mod_from_extraction);
    test_add("/refresh/old-build", test_old_build);
    test_add("/refresh/extraction-of-a-copy", test_extraction_of_a_copy);
    return g_test_run();
}
