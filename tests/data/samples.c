/* The same commands on the real game's data and on real mods, where the samples are present. */
#include "fixture.h"

#include "system/os.h"

#define UNSC_BARRACKS "unsc_bldg_barracks_01"

/* Runs a command on the sample game. */
#define on_game(status, ...) erakit(status, __VA_ARGS__, "--game", test_sample("game"))

static void test_unmodded(void)
{
    if (!test_sample("game"))
        return;
    g_assert_cmpstr(on_game(0, "check", "--strict")->out, ==, "");
    const TestRun *run = on_game(0, "check", "--all");
    g_assert_cmpuint(count_lines(run->out), >, 100);
    assert_contains(run->out, "more like these (.ugx file); list them with --rule dangling_ref");
    assert_lacks(run->out, ": error: ");
}

static void test_untouched_copies(void)
{
    if (!test_sample("game"))
        return;
    erakit(0, "extract", test_sample("game/root.era"), "-o", "copies/root", "--only", "data/*.xml",
           "--only", "data/tactics", "--only", "art/unsc/*.vis");
    erakit(0, "extract", test_sample("game/root_update.era"), "-o", "copies/root_update");
    g_assert_cmpuint(count_lines(test_list("copies")), >, 100);
    g_assert_cmpstr(on_game(0, "check", "copies", "--strict")->out, ==, "");
}

static void test_real_mods(void)
{
    if (!test_sample("game"))
        return;
    on_game(0, "check", test_sample("mods/balance"));
    on_game(0, "check", test_sample("mods/tweaks"));
    const TestRun *run = on_game(1, "check", test_sample("mods/qol"));
    assert_contains(run->out, "testnewskirmishaddition.triggerscript:165: error: ");
    assert_contains(run->err, "Found 1 error, ");
}

static void test_scarab(void)
{
    if (!test_sample("game"))
        return;
    g_assert_true(os_make_folders("mod/ModData"));
    const char *objects = erakit(0, "cat", test_sample("game/root.era"), OBJECTS)->out;
    const char *techs = erakit(0, "cat", test_sample("game/root.era"), TECHS)->out;

    on_game(0, "mod", "command", "mod", UNSC_BARRACKS, "--position", "1", "--train",
            "unsc_veh_scorpion_01");
    g_assert_cmpstr(test_list("mod/ModData"), ==, OBJECTS "\n");
    /* The slot held two squads. */
    g_assert_cmpuint(count_lines(test_read("mod/ModData/" OBJECTS)), ==, count_lines(objects) - 1);

    on_game(0, "mod", "command", "mod", UNSC_BARRACKS, "--position", "1", "--train",
            "cov_veh_scarab_01");
    const TestRun *run = on_game(0, "mod", "command", "mod", UNSC_BARRACKS, "--json");
    assert_json(run, "slots.1.commands.#", "1");
    assert_json(run, "slots.1.commands.0.target", "cov_veh_scarab_01");
    run = erakit(0, "get", "mod/ModData/" TECHS,
                 "count(//Tech[@name='unsc_basic']//Effect[@subtype='Enable'][@amount='1']"
                 "/Target[@type='ProtoSquad'][.='cov_veh_scarab_01'])");
    g_assert_cmpstr(run->out, ==, "1\n");
    g_assert_cmpuint(count_lines(test_read("mod/ModData/" TECHS)), ==, count_lines(techs) + 3);
    /* The slot's own squads have no button any more, which is only a remark. */
    g_assert_cmpstr(on_game(0, "check", "mod", "--strict", "--rule", "untrainable_squad")->out, ==,
                    "");
    assert_lacks(on_game(0, "check", "mod", "--strict")->out, "warning");

    test_write("mod/ModData/" TECHS, techs);
    assert_contains(on_game(1, "check", "mod", "--strict")->out,
                    UNSC_BARRACKS " offers the squad \"cov_veh_scarab_01\"");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/data/samples/unmodded", test_unmodded);
    test_add("/data/samples/untouched-copies", test_untouched_copies);
    test_add("/data/samples/real-mods", test_real_mods);
    test_add("/data/samples/scarab", test_scarab);
    return g_test_run();
}
