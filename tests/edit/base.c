/* Mods that are based on another mod. */
#include "scene.h"

#define TANK(field) ("//Object[@name='league_veh_tank_01']/" field)

static void make_base(const char *folder, const char *version, const char *sight)
{
    erakit(0, "mod", "new", folder, "--title", "Big", "--author", "Them", "--version", version);
    erakit(0, "mod", "add", folder, "data/objects.xml");
    erakit(0, "set", test_format("%s/ModData/data/objects.xml", folder), TANK("LOS"), sight);
}

static void start(void)
{
    scene_start();
    make_base("big", "1", "71");
    erakit(0, "mod", "new", "m", "--base", "big", "--enable");
    erakit(0, "mod", "add", "m", "data/objects.xml");
    erakit(0, "set", "m/ModData/data/objects.xml", TANK("Hitpoints"), "5");
}

static void assert_only_own_change(void)
{
    const TestRun *run = erakit(1, "diff", "--mod", "m", "--json");
    assert_json(run, "differences.#", "1");
    assert_json(run, "differences.0.after", "5");
}

static void test_only_own_changes_count(void)
{
    start();
    g_assert_cmpstr(scene_get(DATA "objects.xml", TANK("LOS")), ==, "71");
    assert_only_own_change();
    const TestRun *run = erakit(0, "manifest", "list", "--json");
    assert_contains(test_json(run, "entries.0.folder"), "big");
    assert_json(run, "entries.#", "2");
}

static void test_base_is_edited(void)
{
    start();
    test_replace("big/ModData/data/objects.xml", ">71<", ">72<");
    assert_only_own_change();
    assert_contains(erakit(0, "check", "m", "--json")->out, "stale_base");
    erakit(0, "mod", "command", "m", BARRACKS, "--add", "--train", "league_veh_tank_01");
    g_assert_cmpstr(scene_get(DATA "objects.xml", TANK("LOS")), ==, "72");
    g_assert_cmpstr(scene_get(DATA "objects.xml", TANK("Hitpoints")), ==, "5");
    assert_json(erakit(1, "diff", "--mod", "m", "--json"), "differences.#", "2");
    erakit(0, "mod", "undo", "m");
    assert_only_own_change();

    erakit(0, "check", "m", "--fix", "--strict");
    g_assert_cmpstr(scene_get(DATA "objects.xml", TANK("LOS")), ==, "72");

    /* erakit's own edit of the base reaches the listed mods that are based on it. */
    erakit(0, "set", "big/ModData/data/objects.xml", TANK("LOS"), "73");
    g_assert_cmpstr(scene_get(DATA "objects.xml", TANK("LOS")), ==, "73");
    assert_only_own_change();
}

static void test_new_version_is_installed(void)
{
    start();
    make_base("elsewhere/big2", "2", "74");
    erakit(0, "mod", "pack", "elsewhere/big2", "-o", "big2.zip");
    erakit(0, "mod", "install", "big2.zip");
    const char *loaded = erakit(0, "game", "cat", "data/objects.xml")->out;
    assert_contains(loaded, "<LOS>74<");
    assert_contains(loaded, "<Hitpoints>5<");
    assert_only_own_change();
}

static void test_mod_gains_a_base(void)
{
    scene_start();
    make_base("big", "1", "71");
    erakit(0, "mod", "add", "m", "data/objects.xml");
    erakit(0, "set", "m/ModData/data/objects.xml", TANK("Hitpoints"), "5");
    const char *before = scene_state("m");
    erakit(0, "mod", "new", "m", "--base", "big");
    g_assert_cmpstr(scene_get(DATA "objects.xml", TANK("LOS")), ==, "71");
    assert_only_own_change();
    erakit(0, "mod", "undo", "m");
    g_assert_cmpstr(scene_state("m"), ==, before);
}

static void test_missing_base(void)
{
    start();
    assert_contains(erakit(1, "mod", "new", "n", "--base", "nowhere")->err, "nowhere");
    g_assert_false(test_exists("n"));
    assert_contains(erakit(1, "mod", "new", "big", "--base", "m")->err, "itself");

    erakit(0, "mod", "pack", "m", "-o", "m.zip");
    assert_contains(
        erakit(1, "mod", "install", "m.zip", "-C", "away", "--manifest", "empty.txt")->err,
        "Install that mod first");
    assert_contains(erakit(1, "check", "away/m", "--manifest", "empty.txt")->err,
                    "based on the mod \"Big\"");
    erakit(0, "check", "away/m");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/base/only-own-changes-count", test_only_own_changes_count);
    test_add("/base/is-edited", test_base_is_edited);
    test_add("/base/new-version-is-installed", test_new_version_is_installed);
    test_add("/base/mod-gains-a-base", test_mod_gains_a_base);
    test_add("/base/missing", test_missing_base);
    return g_test_run();
}
