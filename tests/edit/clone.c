/* Cloning and deleting, on the invented game. */
#include "scene.h"

#include <era/clone.h>

#define mod_clone(status, ...) erakit(status, "mod", "clone", "m", __VA_ARGS__)
#define MENU "m/ModData/art/ui/flash/hud/hud_menu/hud_menu_unsc.xml"

static const char *title_of(const char *table, const char *name, const char *language)
{
    const char *id = scene_get(test_format(DATA "%s.xml", table),
                               test_format("/*/*[@name='%s']/DisplayNameID", name));
    return scene_get(test_format(DATA "stringtable-%s.xml", language),
                     test_format("//String[@_locID='%s']", id));
}

static const char *effects_on(const char *name)
{
    return scene_get(DATA "techs.xml", test_format("//Effect[Target='%s']/@subtype", name));
}

static void assert_deleted(const char *kind, const char *name, const char *state)
{
    erakit(0, "check", "m", "--strict");
    erakit(0, "mod", "delete", "m", kind, name);
    g_assert_cmpstr(scene_state("m"), ==, state);
}

static void test_squad(void)
{
    scene_start();
    const char *empty = scene_state("m");
    mod_clone(0, "squad", "league_veh_tank_01", "hulk", "--title", "Hülk <&> 2", "--at", BARRACKS);
    g_assert_cmpstr(scene_get(DATA "squads.xml", "//Squad[@name='hulk']/Units/Unit"), ==, "hulk");
    g_assert_cmpstr(scene_get(DATA "objects.xml", "//Object[@name='hulk']/Tactics"), ==,
                    "hulk.tactics");
    erakit(0, "diff", DATA "tactics/hulk.tactics",
           test_data("game/root/data/tactics/league_veh_tank_01.tactics"));
    g_assert_cmpstr(title_of("squads", "hulk", "en"), ==, "Hülk <&> 2");
    g_assert_cmpstr(title_of("objects", "hulk", "de"), ==, "Hülk <&> 2");
    assert_contains(effects_on("hulk"), "Enable");
    g_assert_cmpstr(effects_on("hulk"), ==, effects_on("league_veh_tank_01"));
    g_assert_cmpstr(scene_get(MENU, "//Icon[@owner='hulk']/@type"), !=, "");
    g_assert_cmpstr(scene_get(MENU, "//Icon[@owner='hulk']/@texture"), ==,
                    scene_get(MENU, "//Icon[@owner='league_veh_tank_01']/@texture"));
    g_assert_cmpstr(scene_get(DATA "objects.xml", "//Command[.='hulk']/@Position"), ==, "0");

    const char *cloned = scene_state("m");
    erakit(0, "mod", "undo", "m");
    g_assert_cmpstr(scene_state("m"), ==, empty);
    erakit(0, "mod", "redo", "m");
    g_assert_cmpstr(scene_state("m"), ==, cloned);
    assert_deleted("squad", "hulk", empty);
}

static void test_what_it_becomes(void)
{
    scene_start();
    const char *empty = scene_state("m");
    mod_clone(0, "squad", "thorn_inf_sprout_01", "shoot", "--at", "thorn_bldg_nursery_01",
              "--position", "7");
    g_assert_cmpstr(scene_get(DATA "techs.xml", "//Effect[@FromType='shoot']/@ToType"), ==,
                    "shoot_thicket\nshoot_thicket");
    g_assert_cmpstr(effects_on("shoot_thicket"), ==, effects_on("thorn_inf_thicket_01"));
    g_assert_cmpstr(test_list(DATA "tactics"), ==, "shoot.tactics\n");
    g_assert_cmpstr(title_of("squads", "shoot", "en"), ==, "shoot");
    assert_deleted("squad", "shoot", empty);
}

static void test_tech_and_building(void)
{
    scene_start();
    const char *empty = scene_state("m");
    mod_clone(0, "tech", "league_tank_plating", "plates", "--title", "Plates", "--at", FOUNDRY);
    g_assert_cmpstr(scene_get(DATA "techs_update.xml", "//Tech[@name='plates']/Flag"), ==, "");
    g_assert_cmpstr(title_of("techs_update", "plates", "de"), ==, "Plates");
    g_assert_cmpstr(scene_get(DATA "objects.xml", "//Command[.='plates']/@Type"), ==, "Research");
    assert_deleted("tech", "plates", empty);

    assert_contains(mod_clone(0, "tech", "league_ranger_upgrade1", "drill")->err,
                    "does not unlock");
    assert_deleted("tech", "drill", empty);
    mod_clone(0, "object", BARRACKS, "school", "--at", "league_bldg_keep_01", "--position", "2");
    g_assert_cmpstr(scene_get(DATA "objects.xml", "//Object[Command='school']/@name"), ==,
                    "league_bldg_keep_01\nleague_bldg_keep_02");
    assert_deleted("object", "school", empty);
}

static void test_leader(void)
{
    scene_start();
    erakit(0, "mod", "new", "full");
    erakit(0, "mod", "add", "full", "data/leaders.xml");
    for (int i = 0; i < 9; i++)
        test_replace("full/ModData/data/leaders.xml", "</Leaders>",
                     test_format("<Leader Name='L%d' LeaderPickerOrder='%d'%s/></Leaders>", i,
                                 20 + i, i == 4 ? " Random='true'" : ""));
    erakit(0, "mod", "new", "m", "--base", "full");
    assert_contains(mod_clone(0, "leader", "Okafor", "Vey")->err, "takes the place of L4");
    g_assert_cmpstr(scene_get(DATA "leaders.xml", "//Leader[@LeaderPickerOrder='24']/@Name"), ==,
                    "Vey");
    const char *tech = scene_get(DATA "leaders.xml", "//Leader[@Name='Vey']/Tech");
    g_assert_cmpstr(scene_get(DATA "techs_update.xml",
                              test_format("count(//Tech[Prereqs/TechStatus='%s'])", tech)),
                    ==, "1");
    erakit(0, "mod", "delete", "m", "leader", "Vey");
    erakit(0, "diff", "--mod", "m");
}

/* Each mod takes the place of the same random entry. */
static void test_two_leaders_merge(void)
{
    scene_start();
    erakit(0, "mod", "new", "full");
    erakit(0, "mod", "add", "full", "data/leaders.xml");
    for (int i = 0; i < 6; i++)
        test_replace(
            "full/ModData/data/leaders.xml", "</Leaders>",
            test_format("<Leader Name='L%d' LeaderPickerOrder='%d' Random='%s'/></Leaders>", i,
                        20 + i, i < 2 ? "true" : "false"));
    static const char *const MODS[] = {"a", "b", "c"};
    for (gsize i = 0; i < G_N_ELEMENTS(MODS); i++) {
        erakit(0, "mod", "new", MODS[i], "--base", "full");
        erakit(0, "mod", "clone", MODS[i], "leader", "Okafor", test_format("New_%s", MODS[i]));
    }
    assert_contains(erakit(0, "mod", "merge", "a", "b", "-o", "out", "--strict")->err,
                    "\"L1\" is left off");
    g_assert_cmpstr(scene_get("out/data/leaders.xml", "//Leader[not(@LeaderPickerOrder)]/@Name"),
                    ==, "L0\nL1");
    assert_contains(erakit(0, "mod", "merge", "a", "b", "c", "-o", "out")->err, "10 leaders");
}

/* A copy has its source's faults and entries, which are no news to the player. */
static void test_only_what_is_new_is_told(void)
{
    test_copy(test_data("game/root"), "root");
    const char *tactics = "root/data/tactics/league_veh_tank_01.tactics";
    test_replace(tactics, "<Tactic>", "<Tactic><PersistentAction>Gone</PersistentAction>");
    test_replace("root/data/tactics/thorn_inf_sprout_01.tactics", "<Default />",
                 "<Default /><InvalidTarget>league_veh_tank_01</InvalidTarget>");
    test_replace("root/data/objects.xml", "<Hitpoints>5200<", "<Fuel>1.2.3</Fuel><Hitpoints>5200<");
    scene_start();
    erakit(0, "build", "root", "-o", "game/root.era", "--force");
    mod_clone(0, "squad", "league_veh_tank_01", "heavy", "--title", "Tin & Can", "--at", FOUNDRY);
    g_assert_cmpstr(scene_get(DATA "tactics/thorn_inf_sprout_01.tactics", "//InvalidTarget"), ==,
                    "league_veh_tank_01\nheavy");
    assert_contains(erakit(0, "check", "m")->err, "no problems");
    test_replace(DATA "tactics/heavy.tactics", ">Gone<", ">Lost<");
    assert_contains(erakit(0, "check", "m")->out, "\"Lost\"");

    const char *notes = erakit(1, "diff", "--mod", "m", "--notes")->out;
    assert_contains(notes, "- Tin & Can:");
    assert_lacks(notes, "## Techs");
    assert_lacks(notes, "## Files");
    erakit(0, "set", (DATA "techs.xml"),
           "(//Effect[Target='heavy'][@relativity='Percent'])[1]/@amount", "7");
    assert_contains(erakit(1, "diff", "--mod", "m", "--notes")->out, "+600%");
}

static void test_keeps_what_is_shared(void)
{
    scene_start();
    erakit(0, "mod", "add", "m", "data/squads.xml");
    test_replace(DATA "squads.xml", "<Squads>", "<Squads><!-- mine -->");
    mod_clone(0, "squad", "league_veh_tank_01", "hulk");
    test_replace(DATA "squads.xml", "</Squads>",
                 "<Squad name='pair'><Units><Unit count='2'>hulk</Unit></Units></Squad></Squads>");
    assert_contains(erakit(1, "mod", "delete", "m", "object", "hulk")->err,
                    "the squad hulk still needs the object hulk");
    erakit(0, "mod", "delete", "m", "squad", "hulk");
    g_assert_cmpstr(title_of("objects", "hulk", "en"), ==, "hulk");
    g_assert_true(test_exists(DATA "tactics/hulk.tactics"));
    erakit(0, "mod", "delete", "m", "squad", "pair");
    assert_contains(test_read(DATA "squads.xml"), "<!-- mine -->");
    g_assert_cmpstr(test_list("m/ModData"), ==, "data/squads.xml\n");
    erakit(0, "diff", "--mod", "m");
}

static void test_refusals(void)
{
    scene_start();
    const char *empty = scene_state("m");
    assert_contains(mod_clone(1, "squad", "league_veh_tank_01", "LEAGUE_veh_skiff_01")->err,
                    "is taken");
    assert_contains(mod_clone(1, "squad", "league_veh_tank_01", BARRACKS)->err, "another object");
    assert_contains(mod_clone(1, "squad", "league_veh_tank_01", "../up")->err,
                    "cannot be a record's");
    assert_contains(mod_clone(1, "squad", "league_veh_tank_01", "con")->err,
                    "cannot be a record's");
    assert_contains(mod_clone(1, "squad", "league_veh_tnak_01", "x")->err, "league_veh_tank_01");
    assert_contains(mod_clone(1, "civ", "League", "x")->err, "can be cloned");
    assert_contains(mod_clone(1, "squad", "league_veh_tank_01", "x", "--at", "nowhere")->err,
                    "nowhere");
    mod_clone(2, "squad", "league_veh_tank_01", "x", "--position", "1");
    assert_contains(mod_clone(0, "squad", "league_veh_tank_01", "x", "--dry-run")->out, "Squad[x]");
    assert_contains(erakit(1, "mod", "delete", "m", "squad", "league_veh_tank_01")->err, "not add");
    g_assert_cmpstr(scene_state("m"), ==, empty);

    g_autoptr(EraChanges) changes = scene_begin("m");
    g_autoptr(EraData) data = era_data_load(era_changes_game(changes, NULL, NULL), NULL, NULL);
    static const char *const NAMES[][2] = {
        {" Hülk, Mk. 2!", "hulk_mk_2"}, {"Basic", "basic_2"}, {"???", "new"}, {"NUL", "new_nul"}};
    for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++)
        g_assert_cmpstr(test_keep(era_data_new_name(data, NAMES[i][0]), g_free), ==, NAMES[i][1]);
}

static void test_two_mods_merge(void)
{
    scene_start();
    /* Mods of one name take the same string ids. */
    erakit(0, "mod", "new", "other/m");
    mod_clone(0, "squad", "league_veh_tank_01", "hulk", "--title", "Hulk", "--at", FOUNDRY);
    erakit(0, "mod", "clone", "other/m", "squad", "league_veh_tank_01", "ox", "--title", "Ox",
           "--at", BARRACKS);
    erakit(0, "mod", "merge", "m", "other/m", "-o", "both/m/ModData", "--strict");
    test_copy("both/m", "m");
    g_assert_cmpstr(title_of("squads", "hulk", "de"), ==, "Hulk");
    g_assert_cmpstr(title_of("squads", "ox", "de"), ==, "Ox");
    g_assert_cmpstr(effects_on("ox"), ==, effects_on("hulk"));
}

static const char *figures_of(const char *mod, const char *squad, const char *tech)
{
    const TestRun *run = erakit(0, "show", squad, "--mod", mod, "--tech", tech, "--json");
    return test_format("%s: %s, %s", test_json(run, "display_name"),
                       test_json(run, "stats.hitpoints"), test_json(run, "stats.dps"));
}

static void test_two_units_of_one_name(void)
{
    scene_start();
    mod_clone(0, "squad", "league_veh_tank_01", "hulk", "--title", "Tank", "--at", FOUNDRY);
    erakit(0, "mod", "new", "other");
    erakit(0, "mod", "clone", "other", "squad", "thorn_inf_sprout_01", "hulk", "--title", "Weed",
           "--at", BARRACKS);
    /* This one gives the unit a copy of its tactics, hulk_own.tactics. */
    erakit(0, "mod", "new", "later", "--base", "other");
    erakit(0, "mod", "set", "later", "squad", "hulk", "Hitpoints=77",
           "Weapon[*]/DamagePerSecond=3");
    assert_contains(erakit(0, "mod", "merge", "m", "later", "-o", "both", "--strict")->err,
                    "is called hulk_2 in the merge");
    static const char *const TECHS[] = {"league_tank_upgrade1", "thorn_sprout_upgrade1",
                                        "thorn_sprout_upgrade2"};
    for (gsize i = 0; i < G_N_ELEMENTS(TECHS); i++) {
        g_assert_cmpstr(figures_of("both", "hulk", TECHS[i]), ==,
                        figures_of("m", "hulk", TECHS[i]));
        g_assert_cmpstr(figures_of("both", "hulk_2", TECHS[i]), ==,
                        figures_of("later", "hulk", TECHS[i]));
    }
    g_assert_cmpstr(scene_get("both/data/objects.xml", "//Object[Command='hulk_2']/@name"), ==,
                    scene_get("other/ModData/data/objects.xml", "//Object[Command='hulk']/@name"));
    assert_contains(erakit(0, "check", "both")->err, "no problems");
    assert_lacks(erakit(0, "mod", "merge", "-o", "both")->err, "warning");

    /* The very same unit is one. */
    test_copy("m", "twin");
    erakit(0, "mod", "merge", "m", "twin", "-o", "same", "--strict");
    assert_lacks(test_read("same/data/squads.xml"), "hulk_2");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/clone/squad", test_squad);
    test_add("/clone/what-it-becomes", test_what_it_becomes);
    test_add("/clone/tech-and-building", test_tech_and_building);
    test_add("/clone/leader", test_leader);
    test_add("/clone/two-leaders-merge", test_two_leaders_merge);
    test_add("/clone/only-what-is-new-is-told", test_only_what_is_new_is_told);
    test_add("/clone/keeps-what-is-shared", test_keeps_what_is_shared);
    test_add("/clone/refusals", test_refusals);
    test_add("/clone/two-mods-merge", test_two_mods_merge);
    test_add("/clone/two-units-of-one-name", test_two_units_of_one_name);
    return g_test_run();
}
