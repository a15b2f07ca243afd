/* `game install` and `game restore`. */
#include "game/fixture.h"

static void rebuild(const char *name, const char *before, const char *after)
{
    if (!test_exists("work"))
        test_copy(test_data("game/root"), "work");
    test_replace(test_format("work/%s", name), before, after);
    fixture_build("work", "out/root.era");
}

static void test_first_original_stays(void)
{
    fixture_game();
    test_copy("game/root.era", "first");
    rebuild("data/leaders.xml", "Moreau", "One");
    const TestRun *run = erakit(0, "game", "install", "out/root.era");
    assert_lacks(run->err, "hides");
    assert_contains(run->err, "erakit patch apply");
    rebuild("data/leaders.xml", "One", "Two");
    erakit(0, "game", "install", "out/root.era");
    assert_same_file("game/root.era", "out/root.era");
    assert_same_file("game/root.era.orig", "first");
    assert_json(erakit(0, "game", "info", "--json"), "replaced.0", "root.era");

    erakit(0, "game", "restore", "ROOT");
    erakit(0, "game", "restore", "root.era");
    assert_same_file("game/root.era", "first");
    assert_json(erakit(0, "game", "info", "--json"), "replaced.#", "0");
    g_assert_cmpstr(test_list("game"), ==, "root.era\nroot.era.orig\nroot_update.era\n");
}

static void test_hidden_change(void)
{
    fixture_game();
    rebuild("data/gamedata.xml", "<TransportMax>3", "<TransportMax>9");
    assert_contains(erakit(1, "game", "install", "out/root.era")->err, "erakit mod from");
    g_assert_cmpstr(test_list("game"), ==, "root.era\nroot_update.era\n");
    const char *said = erakit(0, "game", "install", "out/root.era", "--force")->err;
    assert_contains(said, "root_update.era hides your change to data\\gamedata.xml\n");
    assert_lacks(said, "game.cfg");
}

/* A bare folder does not record what was changed, so the game's original has to tell. */
static void test_hidden_change_at_build(void)
{
    fixture_game();
    rebuild("data/gamedata.xml", "<TransportMax>3", "<TransportMax>9");
    for (int round = 0; round < 2; round++) {
        erakit(1, "build", "work", "-o", "stopped/root.era");
        g_assert_false(test_exists("stopped/root.era"));
        const char *said = erakit(0, "build", "work", "-o", "out/root.era", "--force")->err;
        assert_contains(said, "root_update.era hides your change to data\\gamedata.xml\n");
        assert_lacks(said, "game.cfg");
        erakit(0, "game", "install", "out/root.era", "--force");
    }
}

static void test_lost_files(void)
{
    fixture_game();
    rebuild("data/leaders.xml", "Moreau", "One");
    assert_lacks(erakit(0, "game", "install", "out/root.era")->err, "lacks");
    test_copy("work/data", "root/data");
    const char *warning = "of the files in the game's root.era, such as art\\";
    assert_contains(erakit(0, "build", "root")->err, warning);
    assert_contains(erakit(1, "game", "install", "root.era")->err, warning);
    assert_contains(erakit(1, "build", "root", "-o", "game/root.era")->err, warning);
    assert_contains(erakit(0, "game", "install", "root.era", "--force")->err, warning);
}

static void test_plain_archive(void)
{
    fixture_game();
    test_copy("game/root.era", "first");
    erakit(0, "decrypt", "first", "-o", "root.era.bin");
    erakit(0, "game", "install", "root.era.bin");
    assert_same_file("game/root.era", "first");
}

static void test_refused(void)
{
    fixture_game();
    test_copy("game/root.era", "first");
    test_copy("first", "mine.era");
    assert_contains(erakit(1, "game", "install", "mine.era")->err, "no archive of this name");
    assert_contains(erakit(1, "game", "install", "game/root.era")->err, "the game's own");
    assert_contains(erakit(2, "game", "install", "-")->err, "- will not do");
    assert_contains(erakit(1, "game", "restore", "root")->err, "no original");

    GBytes *whole = test_read_bytes("first");
    test_write_bytes("root.era", g_bytes_get_data(whole, NULL), g_bytes_get_size(whole) - 8192);
    erakit(1, "game", "install", "root.era");
    assert_same_file("game/root.era", "first");
    g_assert_cmpstr(test_list("game"), ==, "root.era\nroot_update.era\n");
}

static void test_added_archive(void)
{
    fixture_game();
    test_copy("game/root_update.era", "dlc03.era");
    erakit(0, "game", "install", "dlc03.era");
    assert_json(erakit(0, "game", "install", "dlc03.era", "--json"), "backup", "null");
    assert_json(erakit(0, "game", "info", "--json"), "replaced.0", "dlc03.era");
    erakit(0, "game", "restore", "dlc03");
    g_assert_cmpstr(test_list("game"), ==, "root.era\nroot_update.era\n");
}

static void test_damaged_original(void)
{
    fixture_game();
    test_copy("game/root.era", "first");
    test_write("game/root.era.orig", "rubbish");
    erakit(1, "game", "restore", "root");
    assert_same_file("game/root.era", "first");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/replace/first-original-stays", test_first_original_stays);
    test_add("/replace/hidden-change", test_hidden_change);
    test_add("/replace/hidden-change-at-build", test_hidden_change_at_build);
    test_add("/replace/lost-files", test_lost_files);
    test_add("/replace/plain-archive", test_plain_archive);
    test_add("/replace/refused", test_refused);
    test_add("/replace/added-archive", test_added_archive);
    test_add("/replace/damaged-original", test_damaged_original);
    return g_test_run();
}
