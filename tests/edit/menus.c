/* Adding, replacing and moving buttons, on a building and its later stages. */
#include "scene.h"

#include <era/menus.h>

#define KEEP "league_bldg_keep_01"
#define CITADEL "league_bldg_keep_02"
#define command(status, ...) erakit(status, "mod", "command", "m", __VA_ARGS__)

static const char *slot(const char *building, int position)
{
    return scene_get(DATA "objects.xml",
                     test_format("//Object[@name='%s']/Command[@Position=%d]", building, position));
}

static const char *position_of(const char *building, const char *target)
{
    return scene_get(
        DATA "objects.xml",
        test_format("//Object[@name='%s']/Command[.='%s']/@Position", building, target));
}

static void test_add_and_replace(void)
{
    scene_start();
    command(0, BARRACKS, "--position", "3", "--add", "--train", "league_veh_tank_01");
    g_assert_cmpstr(slot(BARRACKS, 3), ==,
                    "league_inf_medic_01\nleague_inf_warden_01\nleague_veh_tank_01");
    const TestRun *run = command(0, BARRACKS, "--replace", "league_inf_warden_01", "--train",
                                 "league_veh_skiff_01", "--json");
    g_assert_cmpstr(slot(BARRACKS, 3), ==,
                    "league_inf_medic_01\nleague_veh_tank_01\nleague_veh_skiff_01");
    assert_json(run, "unreachable.#", "1");
    assert_json(run, "unreachable.0", "league_inf_warden_01");
    run = command(0, BARRACKS, "--replace", "league_veh_tank_01", "--clear", "--json");
    assert_json(run, "unreachable.#", "0");
    g_assert_cmpstr(slot(BARRACKS, 3), ==, "league_inf_medic_01\nleague_veh_skiff_01");

    command(0, BARRACKS, "--add", "--train", "league_air_kite_01");
    g_assert_cmpstr(slot(BARRACKS, 0), ==, "league_air_kite_01");
    assert_json(command(0, BARRACKS, "--add", "--train", "league_air_kite_01", "--json"), "paths.#",
                "0");
    assert_contains(command(1, BARRACKS, "--replace", "nothing", "--clear")->err,
                    "league_inf_medic_01");
    command(2, BARRACKS, "--add", "--clear");
    assert_contains(command(0, BARRACKS, "--position", "7", "--clear")->err,
                    "(league_ranger_upgrade2)");
}

static void test_later_stages(void)
{
    scene_start();
    assert_contains(command(1, KEEP, "--add", "--train", "league_veh_tank_01")->err, "every slot");
    command(0, KEEP, "--add", "--position", "1", "--train", "league_veh_tank_01");
    g_assert_cmpstr(position_of(KEEP, "league_veh_tank_01"), !=, "");
    g_assert_cmpstr(position_of(CITADEL, "league_veh_tank_01"), !=, "");
    command(0, KEEP, "--position", "0", "--train", "league_inf_medic_01", "--this-stage");
    g_assert_cmpstr(position_of(CITADEL, "league_inf_medic_01"), ==, "");

    /* What only the later stage has in that slot stays, and is not crowded. */
    test_write("m/ModData/data/objects.xml",
               "<Objects><Object name='" KEEP "'><Command Type='Kill' Position='1'/>"
               "<Command Type='Research' Position='7'>league_keep_upgrade1</Command></Object>"
               "<Object name='" CITADEL "'><Command Type='Kill' Position='1'/>"
               "<Command Type='Research' Position='1'>league_tank_upgrade1</Command></Object>"
               "</Objects>");
    command(0, KEEP, "--position", "1", "--train", "league_veh_tank_01");
    g_assert_cmpstr(slot(KEEP, 1), ==, "league_veh_tank_01");
    g_assert_cmpstr(slot(CITADEL, 1), ==, "league_tank_upgrade1");
    g_assert_cmpstr(slot(CITADEL, 0), ==, "league_veh_tank_01");
    assert_json(command(0, KEEP, "--position", "7", "--clear", "--json"), "unreachable.0", CITADEL);
}

static void test_swapped_building_is_no_stage(void)
{
    scene_start();
    erakit(0, "mod", "add", "m", "data/techs.xml");
    test_replace(DATA "techs.xml", "Overgrowth</Effect>",
                 "Overgrowth</Effect><Effect type='TransformProtoUnit' FromType='" BARRACKS
                 "' ToType='thorn_bldg_nursery_01'/>");
    const TestRun *run = command(0, BARRACKS, "--add", "--train", "league_veh_tank_01", "--json");
    assert_json(run, "enabled_in.#", "0");
    g_assert_cmpstr(position_of("thorn_bldg_nursery_01", "league_veh_tank_01"), ==, "");
}

static void test_button_that_nobody_could_use(void)
{
    scene_start();
    const TestRun *run = command(1, BARRACKS, "--add", "--research", "thorn_sprout_upgrade2");
    assert_contains(run->err, "it needs thorn_sprout_upgrade1");
    g_assert_cmpstr(test_list("m/ModData"), ==, "");
    command(0, BARRACKS, "--add", "--research", "thorn_sprout_upgrade2", "--force");
    g_assert_cmpstr(slot(BARRACKS, 0), ==, "thorn_sprout_upgrade2");
}

static void move(const char *name, guint from, guint to)
{
    g_autoptr(EraChanges) changes = scene_begin("m");
    g_assert_true(era_changes_move_command(changes, BARRACKS, name, from, to, FALSE, NULL, NULL));
    g_assert_true(era_changes_commit(changes, NULL, NULL));
}

static void test_move(void)
{
    scene_start();
    move("league_inf_warden_01", 3, 0);
    g_assert_cmpstr(slot(BARRACKS, 0), ==, "league_inf_warden_01");
    move(NULL, 7, 3);
    g_assert_cmpstr(slot(BARRACKS, 3), ==, "league_ranger_upgrade1\nleague_ranger_upgrade2");
    g_assert_cmpstr(slot(BARRACKS, 7), ==, "league_inf_medic_01");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/menus/add-and-replace", test_add_and_replace);
    test_add("/menus/later-stages", test_later_stages);
    test_add("/menus/swapped-building-is-no-stage", test_swapped_building_is_no_stage);
    test_add("/menus/button-that-nobody-could-use", test_button_that_nobody_could_use);
    test_add("/menus/move", test_move);
    return g_test_run();
}
