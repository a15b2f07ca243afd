/* game info --report tells what is wrong, and nothing that a person has named. */
#include "fixture.h"
#include "patcher/pe-builder.h"

#define NAME "zanzibar"
#define GAME "Zanzibar's games/Halo Wars"
#define LIST "Zanzibar's settings/ModManifest.txt"

static const char *checked(const char *text)
{
    const char *lower = test_keep(g_ascii_strdown(text, -1), g_free);
    assert_lacks(lower, NAME);
    assert_lacks(text, fixture_absolute("."));
    assert_lacks(text, g_get_home_dir());
    return text;
}

/* The report, which is the same under --json. */
static const char *report(void)
{
    const TestRun *plain = erakit(0, "game", "info", "--report");
    g_assert_cmpstr(plain->err, ==, "");
    const TestRun *json = erakit(0, "game", "info", "--report", "--json");
    checked(json->out);
    assert_json(json, "report", plain->out);
    assert_json(json, "notes.#", "0");
    return checked(plain->out);
}

static void make_install(void)
{
    fixture_folder("zanzibar");
    fixture_set("HOME", "zanzibar");
    test_make_game(GAME);
    fake_exe_write(GAME "/xgameFinal.exe", 7);
    fixture_set("ERAKIT_GAME", GAME);
    fixture_set("ERAKIT_MANIFEST", LIST);
}

static void make_mod(const char *folder, const char *change)
{
    erakit(0, "mod", "new", folder, "--author", "Zanzibar", "--version", "zanzibar1", "--enable");
    erakit(0, "mod", "set", folder, "object", "league_veh_tank_01", change);
}

static void test_tells_the_state(void)
{
    make_install();
    test_copy(GAME "/root_update.era", GAME "/zanzibar_map.era");
    erakit(0, "patch", "apply", "--only", "signature");
    make_mod("zanzibar/Zanzibar's tanks", "Hitpoints=1");
    make_mod("zanzibar/Zanzibar \xC3\xA9", "Velocity=1");
    const char *text = report();
    assert_contains(text, "erakit " ERAKIT_VERSION "\nSystem: ");
    assert_contains(text, "Program: version 1.7.0.0, SHA-1 ");
    assert_contains(text, "signature applied, particles not applied, ticker not applied\n");
    assert_contains(text, "Mods: 2 listed\n  1: on, ok\n"
                          "  2: on, ok, with letters beyond ASCII in its path\n");
    assert_contains(text, "Archives: 0 replaced, 1 of maps\n  root.era: ");
    assert_contains(text, "Loose files: 2, and 1 in several folders\n");
    assert_contains(text, test_json(erakit(0, "mod", "status", "--json"), "fingerprint"));
    assert_contains(text, "Check: errors 0, warnings 0\n");

    erakit(0, "play", "--no-start");
    assert_contains(report(), "Mods: 2 listed, merged\n");
}

static void test_tells_faults(void)
{
    make_install();
    make_mod("zanzibar/Zanzibar's tanks", "Hitpoints=1");
    test_write("zanzibar/Zanzibar's tanks/ModData/data/leaders.xml", "<Leaders>\n<Zanzibar");
    test_write("zanzibar/Zanzibar's tanks/ModData/data/zanzibar.xml", "<Zanzibar");
    test_write(LIST, test_format("%sZ:\\zanzibar\\gone\r\nzanzibar\r\n", test_read(LIST)));
    test_write(GAME "/xgameFinal.exe", "zanzibar");
    test_write(GAME "/root_update.era", "zanzibar");
    const char *text = report();
    assert_contains(text, "Program: cannot be read\n");
    assert_contains(text, "  2: on, missing\n  3: on, bad_path\n");
    assert_contains(text, "  malformed: 2\n");
    assert_contains(text, "  error in data\\leaders.xml, line 2: malformed\n");
    assert_contains(text, "  error in a new file, line 1: malformed\n");
    assert_contains(text, "Error while reading: ");

    test_write(GAME "/root.era", "zanzibar");
    assert_contains(report(), "The game cannot be read (");
    fixture_set("ERAKIT_GAME", "zanzibar");
    assert_contains(report(), "Game: not found\nMods: 3 listed\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/report/tells-the-state", test_tells_the_state);
    test_add("/report/tells-faults", test_tells_faults);
    return g_test_run();
}
