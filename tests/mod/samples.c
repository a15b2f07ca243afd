/* Mods on the real game's data, where its samples are at hand. */
#include "game/fixture.h"

#define SPARTANS "//Leader[@Name='Cutter']/Pop[@Type='Spartan']"

static gboolean use_sample_game(void)
{
    const char *game = test_sample("game");
    if (game)
        fixture_set("ERAKIT_GAME", game);
    fixture_manifest();
    return game != NULL;
}

static const char *spartans(void)
{
    test_write("seen.xml", erakit(0, "game", "cat", "data/leaders.xml")->out);
    return erakit(0, "get", "seen.xml", SPARTANS)->out;
}

static void test_first_mod(void)
{
    if (!use_sample_game())
        return;
    const char *before = spartans();
    erakit(0, "mod", "new", "m");
    erakit(0, "mod", "add", "m", "data/leaders.xml");
    erakit(0, "set", "m/ModData/data/leaders.xml", SPARTANS, "12");
    erakit(0, "manifest", "add", "m");
    g_assert_cmpstr(spartans(), ==, "12\n");
    erakit(0, "manifest", "disable", "m");
    g_assert_cmpstr(spartans(), ==, before);
    g_assert_cmpstr(before, !=, "12\n");

    const TestRun *which = erakit(0, "game", "which", "data/gamedata.xml", "--json");
    assert_json(which, "winner", "root_update.era");
    assert_json(which, "versions.1.layer", "root.era");
}

static void test_edited_files(void)
{
    if (!use_sample_game())
        return;
    const char *tweaks = test_sample("mods/tweaks");
    assert_json(erakit(0, "mod", "from", tweaks, "-o", "m", "--json"), "files", "8");
    assert_json(erakit(0, "mod", "status", "m", "--json"), "mods.0.entries.#", "8");
}

static void test_level(void)
{
    if (!use_sample_game())
        return;
    erakit(0, "manifest", "add", test_sample("mods/qol"));
    g_assert_true(g_str_has_suffix(test_read(MANIFEST), "\\qol\\Moddata\r\n"));
}

static void test_round_trip(void)
{
    if (!use_sample_game())
        return;
    const char *tweaks = test_sample("mods/tweaks");
    erakit(0, "mod", "pack", tweaks, "-o", "t.zip");
    erakit(0, "mod", "install", "t.zip", "-C", "mods");
    g_assert_cmpstr(test_list("mods/tweaks"), ==, test_list(tweaks));
    /* Only a file whose id is right is packed as it is, so this checks our ids against a real one.
     */
    assert_same_file("mods/tweaks/.hwmod", test_sample("mods/tweaks/.hwmod"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/samples/first-mod", test_first_mod);
    test_add("/samples/edited-files", test_edited_files);
    test_add("/samples/level", test_level);
    test_add("/samples/round-trip", test_round_trip);
    return g_test_run();
}
