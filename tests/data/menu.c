/* Buildings' menus: `erakit mod command`, and the lists that the app shows. */
#include "fixture.h"

#include <string.h>

#define TRAIN(position, squad)                                                                     \
    "\t\t<Command Type=\"TrainSquad\" Position=\"" position "\">" squad "</Command>\r\n"
#define KILL "\t\t<Command Type=\"Kill\" Position=\"4\" />\r\n"
#define ENABLE(squad)                                                                              \
    "\t\t\t<Effect type=\"Data\" amount=\"1\" subtype=\"Enable\" relativity=\"Absolute\">\r\n"     \
    "\t\t\t\t<Target type=\"ProtoSquad\">" squad "</Target>\r\n\t\t\t</Effect>\r\n"

#define set_slot(status, building, position, ...)                                                  \
    mod_command(status, "mod", building, "--position", position, __VA_ARGS__)

static const char *original(const char *name)
{
    return erakit(0, "cat", "game/root.era", name)->out;
}

static void test_show(void)
{
    fixture_start();
    g_assert_cmpstr(mod_command(0, "mod", "LEAGUE_bldg_barracks_01")->out, ==,
                    "Barracks (league_bldg_barracks_01), Harbour League\n"
                    "  0  (empty)\n"
                    "  1  TrainSquad  Rangers (league_inf_ranger_01)\n"
                    "  2  TrainSquad  Sappers (league_inf_sapper_01)\n"
                    "  3  TrainSquad  Field Surgeons (league_inf_medic_01)\n"
                    "  3  TrainSquad  Warden (league_inf_warden_01)\n"
                    "  4  Kill\n"
                    "  5  Research    Light Stretchers (league_medic_upgrade1)\n"
                    "  6  Research    Shaped Charges (league_sapper_upgrade1)\n"
                    "  7  Research    Long Barrels (league_ranger_upgrade1)\n"
                    "  7  Research    Plated Coats (league_ranger_upgrade2)\n");
    g_assert_cmpstr(test_list("mod"), ==, "");

    fixture_edit(OBJECTS, ">league_inf_ranger_01</Command>", ">thorn_air_moth_01</Command>");
    fixture_edit(OBJECTS, ">league_inf_sapper_01</Command>", ">nobody</Command>");
    const TestRun *run = mod_command(0, "mod", BARRACKS, "--json");
    assert_json(run, "factions.0", "League");
    assert_json(run, "slots.#", "8");
    assert_json(run, "slots.1.commands.0.display_name", "Ember Moth");
    assert_json(run, "slots.1.commands.0.untrainable", "true");
    assert_json(run, "slots.2.commands.0.missing", "true");
    assert_json(run, "slots.4.commands.0.missing", "false");
}

static void test_own_squad(void)
{
    fixture_start();
    const TestRun *run = set_slot(0, BARRACKS, "1", "--train", "League_Veh_Tank_01");
    assert_contains(run->err, "trains Bulwark Tank (league_veh_tank_01), in place of league_inf_r");
    g_assert_cmpstr(test_list("mod"), ==, OBJECTS "\n");
    g_assert_cmpstr(test_read("mod/" OBJECTS), ==,
                    with_replaced(original(OBJECTS), TRAIN("1", "league_inf_ranger_01"),
                                  TRAIN("1", "league_veh_tank_01")));

    /* A leader's tech and the tech `basic` count, too. */
    set_slot(0, BARRACKS, "1", "--train", "league_inf_warden_01");
    set_slot(0, BARRACKS, "1", "--train", "wild_inf_drifter_01");
    g_assert_cmpstr(test_list("mod"), ==, OBJECTS "\n");
}

static void test_foreign_squad(void)
{
    fixture_start();
    const TestRun *run = set_slot(0, BARRACKS, "1", "--train", "thorn_veh_giant_01");
    assert_contains(run->err, "the tech league_basic now enables it");
    const char *expected = with_replaced(original(TECHS), ENABLE("league_air_kite_01"),
                                         ENABLE("league_air_kite_01") ENABLE("thorn_veh_giant_01"));
    g_assert_cmpstr(test_read("mod/" TECHS), ==, expected);
    /* The one remark is on the squad that lost its button. */
    run = check_mod(0, "mod", "--strict", "--json");
    assert_json(run, "findings.#", "1");
    assert_json(run, "findings.0.name", "league_inf_ranger_01");

    assert_json(set_slot(0, BARRACKS, "1", "--train", "thorn_veh_giant_01", "--json"), "paths.#",
                "0");
    set_slot(0, BARRACKS, "2", "--train", "thorn_veh_giant_01");
    g_assert_cmpstr(test_read("mod/" TECHS), ==, expected);
}

static void test_only_the_tech_is_missing(void)
{
    fixture_start();
    fixture_edit(OBJECTS, ">league_inf_ranger_01</Command>", ">thorn_air_moth_01</Command>");
    const TestRun *run = set_slot(0, BARRACKS, "1", "--train", "thorn_air_moth_01", "--json");
    assert_json(run, "paths.#", "1");
    assert_json(run, "enabled_in.0", "league_basic");
}

static void test_owners(void)
{
    fixture_start();
    const TestRun *run = set_slot(0, "wild_bldg_camp_01", "2", "--train", "thorn_veh_giant_01");
    assert_contains(run->err, "belongs to no faction, so no tech was changed");
    g_assert_false(test_exists("mod/" TECHS));

    run = set_slot(0, "league_bldg_keep_02", "7", "--train", "thorn_air_moth_01", "--json");
    assert_json(run, "enabled_in.0", "league_basic");

    /* Both factions own every building now, through its type. */
    const char *all = "<Effect type='Data' subtype='Enable' amount='1' relativity='Absolute'>"
                      "<Target type='ProtoUnit'>Building</Target></Effect>";
    fixture_edit(TECHS, "Barrage</Effect>", test_format("Barrage</Effect>%s", all));
    fixture_edit(TECHS, "Overgrowth</Effect>", test_format("Overgrowth</Effect>%s", all));
    test_write("mod/data/squads_update.xml", "<Squads><Squad name='band'/></Squads>");
    run = set_slot(0, "wild_bldg_camp_01", "2", "--train", "band", "--json");
    assert_json(run, "enabled_in.0", "league_basic");
    assert_json(run, "enabled_in.1", "thorn_basic");
    /* The one remark is on the squad that lost its button. */
    run = check_mod(0, "mod", "--strict", "--json");
    assert_json(run, "findings.#", "1");
    assert_json(run, "findings.0.name", "league_air_kite_01");
}

static void test_shared_empty_and_cleared_slots(void)
{
    fixture_start();
    const char *medic = TRAIN("3", "league_inf_medic_01");
    const char *warden = TRAIN("3", "league_inf_warden_01");
    assert_json(set_slot(0, BARRACKS, "0", "--clear", "--json"), "paths.#", "0");

    set_slot(0, BARRACKS, "3", "--train", "league_inf_warden_01");
    const char *expected = with_replaced(original(OBJECTS), medic, "");
    g_assert_cmpstr(test_read("mod/" OBJECTS), ==, expected);

    set_slot(0, BARRACKS, "3", "--clear");
    expected = with_replaced(expected, warden, "");
    g_assert_cmpstr(test_read("mod/" OBJECTS), ==, expected);

    set_slot(0, BARRACKS, "0", "--train", "league_veh_tank_01");
    expected = with_replaced(expected, "medic_upgrade1</Command>\r\n" KILL,
                             "medic_upgrade1</Command>\r\n" KILL TRAIN("0", "league_veh_tank_01"));
    g_assert_cmpstr(test_read("mod/" OBJECTS), ==, expected);

    const TestRun *run = set_slot(0, BARRACKS, "7", "--research", "league_tank_upgrade1", "--json");
    assert_json(run, "replaced.0", "league_ranger_upgrade1");
    assert_json(run, "replaced.1", "league_ranger_upgrade2");
    run = mod_command(0, "mod", BARRACKS, "--json");
    assert_json(run, "slots.7.commands.#", "1");
    assert_json(run, "slots.7.commands.0.type", "Research");
    assert_json(run, "slots.7.commands.0.target", "league_tank_upgrade1");
}

static void test_keeps_the_modders_file(void)
{
    fixture_start();
    const char *text = "<!-- caf\xE9 -->\n<Objects>\n  <Object name='hut'>\n"
                       "    <command position='2' type='Kill'/>\n    <LOS>1.50</LOS> <!-- far -->\n"
                       "  </Object>\n</Objects>\n";
    test_write("mod/data/Objects_Update.xml", text);
    set_slot(0, "hut", "2", "--research", "basic");
    g_assert_cmpstr(test_list("mod"), ==, "data/Objects_Update.xml\n");
    g_assert_cmpstr(test_read("mod/data/Objects_Update.xml"), ==,
                    with_replaced(text, "<command position='2' type='Kill'/>",
                                  "<Command Type=\"Research\" Position=\"2\">basic</Command>"));
}

static void test_mod_with_xmb(void)
{
    fixture_start();
    erakit(0, "to-xmb", test_data("game/root/" OBJECTS), "-o", "mod/data/objects.xml.xmb");
    set_slot(0, BARRACKS, "1", "--train", "league_veh_tank_01");
    g_assert_cmpstr(test_list("mod"), ==, OBJECTS ".xmb\n");
    assert_json(mod_command(0, "mod", BARRACKS, "--json"), "slots.1.commands.0.target",
                "league_veh_tank_01");
}

static void test_hidden_command(void)
{
    fixture_start();
    fixture_edit(
        TECHS, "Barrage</Effect>",
        "Barrage</Effect><Effect subtype='CommandEnable' amount='0' commandType='Research' "
        "CommandData='league_tank_upgrade1'><Target>" BARRACKS "</Target></Effect>");
    assert_lacks(set_slot(0, BARRACKS, "0", "--research", "league_kite_upgrade1")->err, "hid");
    assert_contains(set_slot(0, BARRACKS, "0", "--research", "league_tank_upgrade1")->err,
                    "league_basic hid that button");
    const TestRun *run =
        erakit(0, "get", "mod/" TECHS, "//Effect[@CommandData='league_tank_upgrade1']/@amount");
    g_assert_cmpstr(run->out, ==, "0\n1\n");
}

static void test_refusals(void)
{
    fixture_start();
    set_slot(2, BARRACKS, "8", "--clear");
    set_slot(2, BARRACKS, "1", "--clear", "--train", "league_veh_tank_01");
    mod_command(2, "mod", BARRACKS, "--position", "1");
    mod_command(2, "mod", BARRACKS, "--clear");
    assert_contains(set_slot(0, "Barracks", "1", "--clear", "--dry-run")->err, "1 of " BARRACKS);
    assert_contains(set_slot(1, "league_bldg_baracks_01", "1", "--clear")->err,
                    "did you mean \"" BARRACKS "\"?");
    assert_contains(set_slot(1, BARRACKS, "1", "--train", "league_veh_tank")->err,
                    "no squad \"league_veh_tank\"; did you mean \"league_veh_tank_01\"?");
    assert_contains(set_slot(1, BARRACKS, "1", "--research", "league_veh_tank_01")->err, "no tech");
    g_assert_cmpstr(test_list("mod"), ==, "");

    test_write("mod/" TECHS, "<TechTree>\n</Tech></TechTree>");
    assert_contains(set_slot(1, BARRACKS, "1", "--train", "thorn_veh_giant_01")->err,
                    "techs.xml:2:");
    g_assert_cmpstr(test_list("mod"), ==, TECHS "\n");
}

static gpointer fill_slot(gpointer position)
{
    g_autoptr(GError) error = NULL;
    era_slot_change_free(era_slot_set("game", "mod", BARRACKS, GPOINTER_TO_UINT(position),
                                      ERA_SLOT_TRAIN, "thorn_veh_giant_01", NULL, &error));
    g_assert_no_error(error);
    return NULL;
}

static void test_several_at_once(void)
{
    fixture_start();
    GThread *threads[ERA_MENU_SLOTS];
    for (guint i = 0; i < ERA_MENU_SLOTS; i++)
        threads[i] = g_thread_new("slot", fill_slot, GUINT_TO_POINTER(i));
    for (guint i = 0; i < ERA_MENU_SLOTS; i++)
        g_thread_join(threads[i]);

    g_autoptr(EraData) data = era_data_load(fixture_open(), NULL, NULL);
    g_autoptr(EraMenu) menu = era_data_menu(data, BARRACKS, NULL);
    for (guint i = 0; i < ERA_MENU_SLOTS; i++) {
        g_assert_cmpuint(menu->slots[i].n_commands, ==, 1);
        g_assert_cmpstr(menu->slots[i].commands[0].label, ==, "Elder Giant");
    }
    g_assert_cmpuint(count_lines(test_read("mod/" TECHS)), ==, count_lines(original(TECHS)) + 3);
}

static const char *listed(const EraData *data, const char *kind, const char *search)
{
    g_autofree const EraRecord **records = era_data_list(data, kind, search);
    const char *text = "";
    for (const EraRecord **record = records; *record; record++)
        text = test_format("%s%s;", text,
                           (*record)->display_name ? (*record)->display_name : (*record)->name);
    return text;
}

static void test_lists(void)
{
    fixture_start();
    g_autoptr(EraData) data = era_data_load(fixture_open(), NULL, NULL);
    g_assert_cmpstr(listed(data, "building", "harbour"), ==,
                    "Amber Mill;Barracks;Citadel;Foundry;Outpost;");
    g_assert_cmpstr(listed(data, "squad", "_VEH_  thornwild"), ==, "Elder Giant;Ram Beetle;");
    g_assert_cmpstr(listed(data, "tech", "ba"), ==, "Long Barrels;basic;league_basic;thorn_basic;");
    g_assert_cmpstr(listed(data, "leader", "IN\xC3\x88S"), ==, "Captain In\xC3\xA8s Moreau;");
    g_assert_cmpstr(listed(data, "power", NULL), ==, "Harbour Barrage;Overgrowth;Supply Drop;");
    g_assert_cmpstr(listed(data, "spaceship", NULL), ==, "");

    const EraRecord *tank = era_data_find(data, "squad", "league_veh_tank_01", NULL);
    g_assert_cmpstr(tank->description, ==, "Slow, loud & very hard to stop.");
    g_assert_cmpstr(tank->factions[0]->name, ==, "League");
    g_assert_null(tank->factions[1]);
    g_assert_null(era_data_find(data, "tech", "league_veh_tank_01", NULL));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/data/menu/show", test_show);
    test_add("/data/menu/own-squad", test_own_squad);
    test_add("/data/menu/foreign-squad", test_foreign_squad);
    test_add("/data/menu/only-the-tech-is-missing", test_only_the_tech_is_missing);
    test_add("/data/menu/owners", test_owners);
    test_add("/data/menu/shared-empty-and-cleared-slots", test_shared_empty_and_cleared_slots);
    test_add("/data/menu/keeps-the-modders-file", test_keeps_the_modders_file);
    test_add("/data/menu/mod-with-xmb", test_mod_with_xmb);
    test_add("/data/menu/hidden-command", test_hidden_command);
    test_add("/data/menu/refusals", test_refusals);
    test_add("/data/menu/several-at-once", test_several_at_once);
    test_add("/data/menu/lists", test_lists);
    return g_test_run();
}
