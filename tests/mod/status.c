/* `mod status`. */
#include "game/fixture.h"

static void test_changes(void)
{
    fixture_game();
    fixture_archive("atoll", "scenario/atoll.scn", "<Scenario/>");
    test_write("m/art/new.ddx", "new");
    test_copy(test_data("game/root/data/civs.xml"), "m/data/civs.xml");
    test_copy(test_data("game/root/data/gamedata.xml"), "m/data/gamedata.xml");
    test_write("m/data/leaders.xml", "<Mine/>");
    erakit(0, "to-xmb", "m/data/leaders.xml");
    test_write("m/scenario/atoll.scn", "<Mine/>");

    static const char *const expected[][3] = {
        {"art\\new.ddx", "new", "null"},
        {"data\\civs.xml", "untouched", "root.era"},
        {"data\\gamedata.xml", "outdated", "root_update.era"},
        {"data\\leaders.xml", "override", "root.era"},
        {"scenario\\atoll.scn", "override", "atoll.era"},
    };
    const TestRun *run = erakit(0, "mod", "status", "m", "--json");
    assert_json(run, "mods.0.entries.#", "5");
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        assert_json(run, test_format("mods.0.entries.%u.name", i), expected[i][0]);
        assert_json(run, test_format("mods.0.entries.%u.change", i), expected[i][1]);
        assert_json(run, test_format("mods.0.entries.%u.archive", i), expected[i][2]);
    }
    assert_json(run, "mods.0.entries.3.twin", fixture_absolute("m/data/leaders.xml.xmb"));
    run = erakit(0, "mod", "status", "m");
    assert_contains(run->out, "overrides root.era");
    assert_contains(run->err, "leaders.xml.xmb lies beside it");
}

static void test_conflicts(void)
{
    fixture_game();
    test_write("a/data/leaders.xml", "<A/>");
    test_write("a/data/techs.xml", "<Same x='1'/>");
    test_write("b/root/Data/Leaders.xml", "<B/>");
    test_write("b/root/data2/own.xml", "<Old/>");
    test_write("b/root_update/data2/own.xml", "<New/>");
    test_write("b/root_update/data/techs.xml", "<same X='1.0'></same>");
    erakit(0, "manifest", "add", "a");
    erakit(0, "manifest", "add", "b");

    const TestRun *runs[] = {erakit(0, "mod", "status", "--json"),
                             erakit(0, "mod", "status", "a", "b", "--json")};
    for (gsize i = 0; i < G_N_ELEMENTS(runs); i++) {
        assert_json(runs[i], "conflicts.#", "2");
        assert_json(runs[i], "conflicts.0.file", "data\\leaders.xml");
        assert_json(runs[i], "conflicts.0.same", "false");
        assert_json(runs[i], "conflicts.1.same", "true");
    }
    assert_json(runs[1], "conflicts.0.mods.0", "a");
}

static const char *fingerprint_of(const char *first, const char *second)
{
    EraGameOptions options = {.mods = (const char *const[]){first, second, NULL}};
    g_autoptr(EraGame) game = era_game_open(&options, NULL, NULL);
    g_autoptr(EraModStatus) status = era_mod_status(game, NULL, NULL);
    return test_format("%s", status->fingerprint);
}

static void test_fingerprint(void)
{
    fixture_game();
    test_write("a/data/leaders.xml", "<Leaders><Pop Type='Unit' Max='1.5'>40</Pop></Leaders>");
    test_write("a/art/x.ddx", "picture");
    const char *plain = fingerprint_of("a", NULL);
    /* Players compare this across versions and systems. If it must change, so must its first digit.
     */
    g_assert_cmpstr(plain, ==, "1-7E2C-D5AC-3A0B-A5B7");

    test_write("b/ModData/Data/LEADERS.xml",
               "<!-- c --><leaders>\r\n <Pop Max='1.50' Type='Unit'>40</Pop>\r\n</leaders>");
    test_copy(test_data("game/root/data/civs.xml"), "b/ModData/Data/civs.xml");
    test_write("c/Art/X.ddx", "picture");
    test_write("c/README.txt", "hello");
    g_assert_cmpstr(fingerprint_of("b", "c"), ==, plain);

    test_write("d/data/leaders.xml", "<Leaders><Pop Type='Unit' Max='1.5'>41</Pop></Leaders>");
    g_assert_cmpstr(fingerprint_of("d", "a"), ==, plain);
    g_assert_cmpstr(fingerprint_of("a", "d"), !=, plain);
    test_write("c/Art/X.ddx", "Picture");
    g_assert_cmpstr(fingerprint_of("b", "c"), !=, plain);

    test_copy(test_data("game/root/data/gamedata.xml"), "e/data/gamedata.xml");
    g_assert_cmpstr(fingerprint_of("a", "e"), !=, plain);
}

static void test_no_mods(void)
{
    fixture_game();
    assert_contains(erakit(0, "mod", "status")->err, "No mod is enabled");
    assert_contains(erakit(1, "mod", "status", "gone")->err, "gone: no such folder");
}

static void test_table_beside_data(void)
{
    fixture_game();
    test_write("m/leaders.xml", "<Leaders/>");
    test_write("m/notes.xml", "<Notes/>");
    const char *said = erakit(0, "check", "m")->err;
    assert_contains(said, "does not load leaders.xml from there. Move it into the folder data");
    assert_lacks(said, "notes.xml");
}

static void test_preload_lists(void)
{
    fixture_game();
    fixture_archive("pond", "pond.txt", "reed");
    test_write("m/pond.txt", "lily");
    test_write("m/visFileList.txt", "art\\lily");
    test_write("m/notes.txt", "for people");
    const TestRun *run = erakit(0, "mod", "status", "m", "--json");
    assert_json(run, "mods.0.entries.#", "2");
    assert_json(run, "mods.0.entries.0.archive", "pond.era");
    assert_json(run, "mods.0.entries.1.name", "visFileList.txt");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/status/changes", test_changes);
    test_add("/status/conflicts", test_conflicts);
    test_add("/status/fingerprint", test_fingerprint);
    test_add("/status/no-mods", test_no_mods);
    test_add("/status/table-beside-data", test_table_beside_data);
    test_add("/status/preload-lists", test_preload_lists);
    return g_test_run();
}
