/* `mod new`, `mod add` and `mod from`. */
#include "game/fixture.h"

#include "system/os.h"

/* printf '<Tom & "Co"-Zoë-2.1>' | sha256sum */
#define MOD_ID "8273887B1FE92BFF4F2DDB5CC9ED68D77929E54BB985CBE10B6A8875B9799C24"
#define HERO "//Leader[@Name='Moreau']/Pop[@Type='Hero']"

static void test_first_mod(void)
{
    fixture_game();
    erakit(0, "mod", "new", "m");
    g_assert_cmpstr(erakit(0, "mod", "add", "m", "data/leaders.xml")->out, ==,
                    test_format("%s\n", fixture_absolute("m/ModData/data/leaders.xml")));
    erakit(0, "set", "m/ModData/data/leaders.xml", HERO, "77");
    erakit(0, "manifest", "add", "m");
    assert_contains(erakit(0, "game", "cat", "data/leaders.xml")->out, ">77</Pop>");
    erakit(0, "manifest", "disable", "m");
    assert_lacks(erakit(0, "game", "cat", "data/leaders.xml")->out, ">77</Pop>");
}

static void test_new(void)
{
    erakit(0, "mod", "new", "a/m", "--title", "Tom & \"Co\"", "--author", "Zoë", "--version", "2.1",
           "--description", "Kept");
    g_assert_true(test_exists("a/m/ModData"));
    const char *first = test_read("a/m/m.hwmod");
    assert_contains(first, "ModID=\"" MOD_ID "\"");

    erakit(0, "mod", "new", "a/m");
    erakit(1, "mod", "new", "a/m", "--version", "3");
    g_assert_cmpstr(test_read("a/m/m.hwmod"), ==, first);
    assert_json(erakit(0, "mod", "new", "a/m", "--version", "3", "--force", "--json"), "author",
                "Zoë");
    assert_contains(test_read("a/m/m.hwmod"), "Kept");
    assert_lacks(test_read("a/m/m.hwmod"), MOD_ID);

    test_write("old/data/x.xml", "<X/>");
    erakit(0, "mod", "new", "old");
    g_assert_false(test_exists("old/ModData"));
    test_write("split/root/data/x.xml", "<X/>");
    test_write("split/root_update/data/x.xml", "<X/>");
    assert_contains(erakit(0, "mod", "new", "split")->err, "was a mod already");
    g_assert_false(test_exists("split/ModData"));
}

static void test_new_through_link(void)
{
    test_write("outside.txt", "precious");
    fixture_folder("m");
    if (!fixture_link("m/m.hwmod", "../outside.txt"))
        return;
    assert_contains(erakit(1, "mod", "new", "m", "--force")->err, "link");
    g_assert_cmpstr(test_read("outside.txt"), ==, "precious");
}

static void test_add_winner_of_archives(void)
{
    fixture_game();
    test_write("other/data/gamedata.xml", "<Other/>");
    test_write(MANIFEST, fixture_line("other"));
    fixture_folder("m/Moddata/Data");
    erakit(0, "mod", "add", "m", "DATA\\GameData.xml.xmb", "*mortar*.tactics", "startup");
    g_assert_cmpstr(
        test_list("m/Moddata"), ==,
        "Data/gamedata.xml\nData/tactics/league_veh_mortar_01.tactics\nstartup/game.cfg\n");
    assert_contains(test_read("m/Moddata/Data/gamedata.xml"), "<TransportMax>4<");

    assert_contains(erakit(1, "mod", "add", "m", "data/civs.xml", "data/leader.xml")->err,
                    "Did you mean data\\leaders.xml?");
    g_assert_false(test_exists("m/Moddata/Data/civs.xml"));
}

static void test_add_keeps_work(void)
{
    fixture_game();
    const char *commented =
        test_format("%s<!-- mine -->", test_read(test_data("game/root/data/civs.xml")));
    test_write("m/data/civs.xml", commented);
    test_write("m/data/leaders.xml", "<Mine/>");
    test_write("m/data/techs.xml.xmb", "mine too");
    const TestRun *run = erakit(1, "mod", "add", "m", "civs.xml", "leaders.xml", "techs.xml",
                                "powers.xml", "--json");
    assert_json(run, "left_alone", "2");
    assert_json(run, "paths.#", "2");
    g_assert_cmpstr(test_read("m/data/civs.xml"), ==, commented);
    g_assert_cmpstr(test_read("m/data/leaders.xml"), ==, "<Mine/>");
    g_assert_false(test_exists("m/data/techs.xml"));
    erakit(0, "mod", "add", "m", "leaders.xml", "--force");
    assert_contains(test_read("m/data/leaders.xml"), "Moreau");
}

static void test_add_to_split_mod(void)
{
    fixture_game();
    fixture_folder("m/root/data");
    fixture_folder("m/root_update/data");
    erakit(0, "mod", "add", "m", "data/gamedata.xml", "data/civs.xml");
    g_assert_cmpstr(test_list("m"), ==, "root/data/civs.xml\nroot_update/data/gamedata.xml\n");
}

static void test_add_through_link(void)
{
    fixture_game();
    fixture_folder("outside");
    if (!fixture_link("m/data", "../outside"))
        return;
    assert_contains(erakit(1, "mod", "add", "m", "data/civs.xml")->err, "link");
    g_assert_cmpstr(test_list("outside"), ==, "");
}

static void test_link_is_not_left_out(void)
{
    fixture_game();
    test_write("outside/a.ddx", "art");
    test_write("work/data/leaders.xml", "<Mine/>");
    if (!fixture_link("work/art", "../outside"))
        return;
    assert_contains(erakit(1, "mod", "from", "work", "-o", "m")->err, "art: it is a link");
    assert_contains(erakit(1, "mod", "pack", "work", "-o", "m.zip")->err, "art: it is a link");
    g_assert_false(test_exists("m") || test_exists("m.zip"));
}

static void test_from_extraction(void)
{
    fixture_game();
    erakit(0, "extract", "game/root.era");
    erakit(0, "set", "root/data/leaders.xml", HERO, "77");
    test_write("root/data/leaders.xml.bak", "backup");
    const TestRun *run = erakit(0, "mod", "from", "root", "-o", "m");
    g_assert_cmpstr(test_list("m"), ==, "data/leaders.xml\n");
    assert_same_file("m/data/leaders.xml", "root/data/leaders.xml");
    assert_lacks(run->err, "warning");

    /* Again, into a folder inside the source, which must not be taken for new files. */
    erakit(0, "mod", "from", "root", "-o", "root/m");
    erakit(0, "mod", "from", "root", "-o", "root/m");
    g_assert_cmpstr(test_list("root/m"), ==, "data/leaders.xml\n");
    erakit(1, "mod", "from", "root", "-o", "root");
}

static void test_from_after_taking_back(void)
{
    fixture_game();
    erakit(0, "extract", "game/root.era");
    erakit(0, "set", "root/data/leaders.xml", HERO, "77");
    erakit(0, "mod", "from", "root", "-o", "m");
    erakit(0, "mod", "add", "m", "civs.xml");
    erakit(0, "set", "m/data/civs.xml", "//Civ[1]/Name", "Own");
    erakit(0, "set", "root/data/leaders.xml", HERO, "78");
    test_write("root/art/new.ddx", "new");
    erakit(0, "mod", "from", "root", "-o", "m");
    assert_contains(test_read("m/data/leaders.xml"), ">78<");

    erakit(0, "extract", "game/root.era", "--force");
    g_assert_true(os_remove("root/art/new.ddx"));
    assert_contains(erakit(0, "mod", "from", "root", "-o", "m", "--dry-run")->out, "leaders.xml");
    assert_contains(test_read("m/data/leaders.xml"), ">78<");
    const TestRun *run = erakit(0, "mod", "from", "root", "-o", "m", "--json");
    assert_json(run, "removed", "2");
    assert_lacks(run->err, "civs.xml");
    g_assert_cmpstr(test_list("m"), ==, "data/civs.xml\n");
    erakit(0, "mod", "undo", "m");
    assert_contains(test_read("m/data/leaders.xml"), ">78<");

    /* What was edited in the mod is somebody's work. */
    erakit(0, "set", "m/data/leaders.xml", HERO, "79");
    assert_contains(erakit(1, "mod", "from", "root", "-o", "m")->err, "edited in the mod since");
    assert_contains(test_read("m/data/leaders.xml"), ">79<");

    /* So may be all in a mod that 1.0.0 made, which has no record. */
    g_assert_true(os_remove("m/.erakit-from"));
    assert_contains(erakit(0, "mod", "from", "root", "-o", "m")->err,
                    "leaders.xml: it has a change that the source does not have");
}

static void test_from_archive(void)
{
    fixture_game();
    test_copy(test_data("game/root"), "work");
    test_replace("work/data/leaders.xml", "Moreau", "Mine");
    test_write("work/art/new.ddx", "new");
    test_write("work/version.txt", "stamp");
    fixture_build("work", "rebuilt.era");
    erakit(0, "mod", "from", "rebuilt.era", "-o", "m");
    g_assert_cmpstr(test_list("m"), ==, "art/new.ddx\ndata/leaders.xml\n");
    assert_contains(test_read("m/data/leaders.xml"), "Name=\"Mine\"");

    erakit_with_input(0, test_read_bytes("rebuilt.era"), "mod", "from", "-", "-o", "piped");
    g_assert_cmpstr(test_list("piped"), ==, test_list("m"));
    assert_same_file("piped/data/leaders.xml", "m/data/leaders.xml");
}

static void test_from_installed_archive(void)
{
    fixture_game();
    erakit(0, "extract", "game/root.era");
    erakit(0, "set", "root/data/leaders.xml", HERO, "77");
    test_replace("root/data/gamedata.xml", "<TransportMax>3", "<TransportMax>9");
    test_write("root/art/new.ddx", "new");
    erakit(0, "build", "root", "-o", "game/root.era", "--force");
    fixture_build("root", "dlc03.era");
    erakit(0, "game", "install", "dlc03.era");

    const char *const sources[] = {"root", "game/root.era"};
    for (gsize i = 0; i < G_N_ELEMENTS(sources); i++) {
        const char *mod = test_format("m%u", (guint)i);
        assert_contains(erakit(0, "mod", "from", sources[i], "-o", mod)->err,
                        "carried over to the one in root_update.era");
        g_assert_cmpstr(test_list(mod), ==, "art/new.ddx\ndata/gamedata.xml\ndata/leaders.xml\n");
    }
    const TestRun *run = erakit(0, "mod", "status", "m0", "--json");
    assert_json(run, "mods.0.entries.0.change", "new");
    assert_json(run, "mods.0.entries.2.change", "override");
    assert_json(run, "mods.0.entries.2.archive", "root.era");
}

static void test_from_into_new_mod(void)
{
    fixture_game();
    test_write("work/data/leaders.xml", "<Mine/>");
    erakit(0, "mod", "new", "m", "--enable");
    erakit(0, "mod", "from", "work", "-o", "m");
    assert_contains(erakit(0, "game", "cat", "data/leaders.xml")->out, "<Mine");

    /* 1.0.0 put the files beside ModData. */
    g_assert_true(os_rename("m/ModData/data", "m/data", FALSE));
    assert_json(erakit(0, "manifest", "list", "--json"), "entries.0.state", "wrong_level");
    assert_contains(erakit(0, "check")->err, "wrong level");
    erakit(0, "manifest", "add", "m");
    g_assert_cmpstr(test_read(MANIFEST), ==, test_format("%s\r\n", fixture_line("m")));
}

static void test_from_hidden_version(void)
{
    fixture_game();
    test_copy(test_data("game/root/data/gamedata.xml"), "stale/data/gamedata.xml");
    test_copy(test_data("game/root_update/data/gamedata.xml"), "root/data/gamedata.xml");
    test_copy(test_data("game/root/startup/game.cfg"), "root/startup/game.cfg");
    test_replace("stale/data/gamedata.xml", "<TransportMax>3", "<TransportMax>9");
    test_replace("root/data/gamedata.xml", "<TransportMax>4", "<TransportMax>9");
    test_replace("root/startup/game.cfg", "25", "26");

    assert_contains(erakit(0, "mod", "from", "stale", "-o", "a")->err,
                    "gamedata.xml: it was made from an older version");
    /* The content tells where it can, and the folder's name where it cannot. */
    const char *said = erakit(0, "mod", "from", "root", "-o", "b")->err;
    assert_lacks(said, "gamedata.xml: it was made from");
    erakit(0, "diff", "a/data/gamedata.xml", "b/data/gamedata.xml");
    assert_contains(said, "game.cfg: it was made from an older version");
    assert_contains(test_read("b/startup/game.cfg"), "CameraZoomMax 220");
    assert_contains(test_read("b/startup/game.cfg"), "26");
}

static void test_from_phxgui_folder(void)
{
    fixture_game();
    fixture_archive("atoll", "scenario/atoll.scn", "<Scenario Size='1.50'/>");
    erakit(0, "extract", "game/root.era", "--raw");
    erakit(0, "to-xml", "root/data/leaders.xml.xmb", "root/data/civs.xml.xmb",
           "root/data/techs.xml.xmb");
    erakit(0, "set", "root/data/leaders.xml", HERO, "77");
    erakit(0, "set", "root/data/civs.xml.xmb", "//Civ[1]/Name", "Lost");
    test_write("root/data/powers.xml", "");
    test_write("root/data/squads.xml", "<Squads>\n<Squad>\n</Squads>");
    test_write("root/scenario/atoll.scn", "<scenario size=\"1.5\"></scenario>");

    const char *said = erakit(1, "mod", "from", "root", "-o", "m")->err;
    g_assert_cmpstr(test_list("m"), ==, "data/leaders.xml\ndata/squads.xml\n");
    assert_contains(said, "civs.xml.xmb: it was changed, but the XML beside it was not");
    assert_contains(said, "squads.xml:3:");
}

static void test_from_large_files(void)
{
    fixture_game();
    g_autofree char *large = g_strnfill((gsize)5 << 20, 'x');
    test_write("sources/dlc01/art/same.ddx", large);
    fixture_archive("dlc01", "art/other.ddx", large);
    test_write("work/art/same.ddx", large);
    large[4 << 20] = 'y';
    test_write("work/art/other.ddx", large);
    erakit(0, "mod", "from", "work", "-o", "m");
    g_assert_cmpstr(test_list("m"), ==, "art/other.ddx\n");
    assert_same_file("m/art/other.ddx", "work/art/other.ddx");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/mod/first-mod", test_first_mod);
    test_add("/mod/new", test_new);
    test_add("/mod/new-through-link", test_new_through_link);
    test_add("/add/winner-of-archives", test_add_winner_of_archives);
    test_add("/add/keeps-work", test_add_keeps_work);
    test_add("/add/split-mod", test_add_to_split_mod);
    test_add("/add/through-link", test_add_through_link);
    test_add("/from/link", test_link_is_not_left_out);
    test_add("/from/extraction", test_from_extraction);
    test_add("/from/after-taking-back", test_from_after_taking_back);
    test_add("/from/archive", test_from_archive);
    test_add("/from/installed-archive", test_from_installed_archive);
    test_add("/from/into-new-mod", test_from_into_new_mod);
    test_add("/from/hidden-version", test_from_hidden_version);
    test_add("/from/phxgui-folder", test_from_phxgui_folder);
    test_add("/from/large-files", test_from_large_files);
    return g_test_run();
}
