/* Starting a leader, research, figures and sentences, on the invented game. */
#include "../data/fixture.h"
#include "loaded.h"

#include <string.h>

#define TANK "league_veh_tank_01"
#define SPROUT "thorn_inf_sprout_01"
#define UNIT(name) "<Target type='ProtoUnit'>" name "</Target>"
#define SHADOW "<Flag>Shadow</Flag>"
#define NEEDS(tech) "<Prereqs><TechStatus>" tech "</TechStatus></Prereqs>"

static void add_tech(const char *name, const char *fields, const char *effects)
{
    fixture_edit(TECHS, "</TechTree>",
                 test_format("<Tech name='%s'>%s<Effects>%s</Effects></Tech>\n</TechTree>", name,
                             fields, effects));
}

static const char *active(const EraPlayer *player)
{
    const char *text = "";
    for (guint i = 0; era_player_tech(player, i); i++)
        text = test_format("%s%s ", text, era_player_tech(player, i)->name);
    return text;
}

static void test_start(void)
{
    fixture_start();
    add_tech("either",
             SHADOW "<Flag>OrPrereqs</Flag><Prereqs><TechStatus>thorn_basic</TechStatus>"
                    "<TechStatus>league_leader_okafor</TechStatus></Prereqs>",
             "");
    add_tech("scripted", SHADOW "<Status>UNOBTAINABLE</Status>", "");
    add_tech("army", SHADOW "<Prereqs><TypeCount unit='Vehicle' count='3'/></Prereqs>", "");
    add_tech("circle", SHADOW NEEDS("circle"), "");
    load("game", "mod");
    EraPlayer *okafor = start("Okafor");
    g_assert_cmpstr(active(okafor), ==,
                    "basic league_basic league_tank_plating league_leader_okafor "
                    "league_leader_okafor_thrift either ");
    assert_near(stats_of(okafor, "squad", TANK)->hitpoints, 5200 * 1.25 * 1.1);
    assert_near(stats_of(start("Moreau"), "squad", TANK)->hitpoints, 5200 * 1.25);
    assert_near(against(stats_of(okafor, "squad", TANK), "Heavy"), 235 * 1.2 * 1.25);
    const EraStats *second_target = stats_of(okafor, "tech", "league_skiff_upgrade1");
    g_assert_cmpstr(test_keep(era_stats_describe_cost(second_target), g_free), ==,
                    "165 Amber, Spark level 1");
    research(okafor, "circle");
    g_assert_true(era_player_has_tech(okafor, record("tech", "circle")));
}

static void test_transform(void)
{
    fixture_start();
    load("game", NULL);
    EraPlayer *yew = start("Yew");
    const EraStats *before = stats_of(yew, "squad", SPROUT);
    g_assert_cmpstr(names(era_player_upgrades(yew, record("squad", SPROUT))), ==,
                    "thorn_sprout_upgrade1 thorn_sprout_upgrade2 ");
    research(yew, "thorn_sprout_upgrade2");
    assert_contains(active(yew), "thorn_sprout_upgrade1 thorn_thicket_sap thorn_sprout_upgrade2 ");
    const EraStats *after = stats_of(yew, "squad", SPROUT);
    g_assert_cmpstr(after->record->name, ==, "thorn_inf_thicket_01");
    g_assert_cmpuint(after->size, ==, before->size + 1);
    assert_near(after->hitpoints, after->size * 300.0);
    assert_near(after->dps / after->size, before->dps / before->size * 1.25);
    g_assert_cmpstr(names(era_player_upgrades(yew, record("squad", SPROUT))), ==, "");
}

static void test_options(void)
{
    fixture_start();
    add_tech("pact", SHADOW NEEDS("league_ranger_upgrade2"),
             "<Effect type='Data' subtype='Enable' amount='1'><Target type='ProtoSquad'>" SPROUT
             "</Target><Target type='ProtoSquad'>thorn_veh_giant_01</Target></Effect>");
    fixture_edit(OBJECTS, ">league_inf_sapper_01</Command>", ">thorn_veh_giant_01</Command>");
    assert_lacks(check_mod(0, "mod")->out, "thorn_veh_giant_01");
    const EraData *data = load("game", "mod");
    const EraPlayer *moreau = start("Moreau");
    const char *now = "league_inf_ranger_01 league_inf_warden_01 league_veh_skiff_01 " TANK
                      " league_veh_mortar_01 ";
    g_assert_cmpstr(names(era_player_options(moreau, "squad", ERA_WHEN_NOW)), ==, now);
    g_assert_cmpstr(names(era_player_options(moreau, "squad", ERA_WHEN_EVER)), ==,
                    test_format("%sleague_air_kite_01 thorn_veh_giant_01 ", now));
    assert_lacks(names(era_player_options(moreau, "tech", ERA_WHEN_NOW)), "ranger_upgrade2");
    g_assert_cmpstr(names(era_player_options(start("Okafor"), "power", ERA_WHEN_NOW)), ==,
                    "Barrage SupplyDrop ");

    const EraRecord *medic = record("squad", "league_inf_medic_01");
    g_assert_cmpstr(names(era_record_leaders(data, medic)), ==, "Okafor ");
    g_assert_cmpstr(era_record_usual_start(data, medic)->name, ==, "Okafor");
    g_assert_cmpstr(era_record_usual_start(data, record("squad", TANK))->name, ==, "League");
    g_assert_false(era_record_is_playable(data, record("object", "fx_proj_shell_01")));
    g_assert_true(era_record_is_playable(data, record("object", "thorn_inf_thicket_01")));
    g_autoptr(EraOffer) offers = era_record_offers(data, medic);
    g_assert_cmpstr(offers[0].building->name, ==, BARRACKS);
    g_assert_cmpint(offers[0].position, ==, 3);
    g_assert_null(offers[1].building);
}

static void test_tree(void)
{
    fixture_start();
    add_tech("between", SHADOW NEEDS("league_ranger_upgrade2"), "");
    add_tech("last", NEEDS("between"), "");
    add_tech("never", NEEDS("thorn_basic"), "");
    fixture_edit(OBJECTS, "<Command Type=\"Kill\"",
                 "<Command Type='Research' Position='0'>last</Command>"
                 "<Command Type='Research'>never</Command><Command Type=\"Kill\"");
    const EraData *data = load("game", "mod");
    g_autoptr(EraTechTree) tree = era_player_tech_tree(start("Moreau"));
    g_assert_cmpuint(tree->n_nodes, ==, 9);
    const EraTechNode *last = tree->nodes[0];
    for (guint i = 1; i < tree->n_nodes; i++)
        last = tree->nodes[i]->depth > last->depth ? tree->nodes[i] : last;
    g_assert_cmpstr(last->tech->name, ==, "last");
    g_assert_cmpuint(last->depth, ==, 2);
    g_assert_cmpstr(last->needs[0]->tech->name, ==, "league_ranger_upgrade2");
    g_assert_cmpstr(last->building->name, ==, "league_bldg_keep_01");
    g_assert_cmpstr(names(era_tech_unlocks(data, last->needs[0]->tech)), ==, "last ");
}

static void test_weapons(void)
{
    fixture_start();
    test_write("mod/data/tactics/league_air_kite_01.tactics",
               "<TacticData>"
               "<Weapon><Name>Bomb</Name><DamagePerSecond>1</DamagePerSecond></Weapon>"
               "<Weapon><Name>Gun</Name><DamagePerSecond>10</DamagePerSecond></Weapon>"
               "<Weapon><Name>Tail</Name><DamagePerSecond>100</DamagePerSecond></Weapon>"
               "<Weapon><Name>Dive</Name><DamagePerSecond>1000</DamagePerSecond></Weapon>"
               "<Action><Name>B</Name><Weapon>Bomb</Weapon></Action>"
               "<Action><Name>G</Name><Weapon>Gun</Weapon></Action>"
               "<Action><Name>T</Name><Weapon>Tail</Weapon><StartDisabled/>"
               "<ActionType>SecondaryTurretAttack</ActionType></Action>"
               "<Action><Name>D</Name><Weapon>Dive</Weapon></Action>"
               "<Tactic><PersistentAction>T</PersistentAction>"
               "<TargetRule><Action>D</Action><Ability>Command</Ability></TargetRule>"
               "<TargetRule><Action>D</Action><SquadMode>Cover</SquadMode></TargetRule>"
               "<TargetRule><Action>B</Action><TargetType>Building</TargetType></TargetRule>"
               "<TargetRule><Action>G</Action></TargetRule></Tactic></TacticData>");
    add_tech(
        "tail", "",
        "<Effect type='Data' subtype='ActionEnable' amount='1' action='t'>" UNIT(
            "Flyer") "</Effect><Effect type='Data' subtype='Damage' amount='9'>" UNIT("Flyer") "</"
                                                                                               "Eff"
                                                                                               "ect"
                                                                                               ">");
    load("game", "mod");
    EraPlayer *player = start("Moreau");
    const EraStats *stats = stats_of(player, "object", "league_air_kite_01");
    assert_near(against(stats, "Masonry"), 1);
    assert_near(against(stats, "Light"), 10);
    g_assert_cmpint(stats->weapons[2].use, ==, ERA_WEAPON_LOCKED);
    g_assert_cmpint(stats->weapons[3].use, ==, ERA_WEAPON_ABILITY);
    research(player, "tail");
    assert_near(stats_of(player, "object", "league_air_kite_01")->dps, 110);
    g_assert_cmpstr(sentences("tail", NULL), ==,
                    "All Flyer: damage +9 (without effect: it names no weapon or action)\n"
                    "All Flyer: gains t\n");
}

static void test_sentences(void)
{
    fixture_start();
    add_tech("many", "",
             "<Effect type='Data' subtype='LOS' amount='0.8' relativity='BasePercent'>" UNIT(
                 TANK) "</Effect><Effect type='Data' subtype='los' amount='0.8' "
                       "relativity='basepercent'>" UNIT(SPROUT) UNIT(
                           TANK) "</Effect>"
                                 "<Effect type='Data' subtype='TechLevel' amount='1'>" UNIT(
                                     TANK) "</Effect>"
                                           "<Effect type='Data' subtype='PopCap' popType='Unit' "
                                           "amount='10' "
                                           "relativity='Absolute'><Target "
                                           "type='Player'>Player</Target></Effect>"
                                           "<Effect type='Data' subtype='StrangeThing' amount='3' "
                                           "relativity='Assign'>" UNIT("nobody") "</Effect>");
    const EraData *data = load("game", "mod");
    g_assert_cmpstr(sentences("many", NULL), ==,
                    "Bulwark Tank and Sproutlings: sight -20% of base\n"
                    "Bulwark Tank: sight -20% of base\n"
                    "Unit population limit +10\n"
                    "nobody: strange thing set to 3\n");
    g_assert_cmpstr(sentences("league_leader_okafor", TANK), ==, "hit points +10%\n");
    g_assert_cmpstr(sentences("league_keep_upgrade1", NULL), ==,
                    "Upgrades the building to Citadel\n");
    const XmbNode *effect = xmb_document_root(
        test_parse("<Effect type='TransformProtoSquad' FromType='" SPROUT "' ToType='" TANK "'/>"));
    g_assert_cmpstr(test_keep(era_effect_describe(data, effect), g_free), ==,
                    "Sproutlings: becomes Bulwark Tank");
}

#define N_UNITS 4
#define N_TECHS 30

typedef struct {
    double base;
    double now;
} Model;

/* Writes a random effect, and does to `units` at once what it says. */
static void add_random_effect(GString *xml, GRand *rand, Model *units)
{
    static const char *const HOW[] = {"Absolute", "Percent", "BasePercent", "Assign",
                                      "BasePercentAssign"};
    int unit = g_rand_int_range(rand, 0, N_UNITS);
    int how = g_rand_int_range(rand, 0, 6);
    int amount = g_rand_int_range(rand, 0, N_UNITS);
    if (how == 5) {
        g_string_append_printf(
            xml, "<Effect type='TransformProtoUnit' FromType='u%d' ToType='u%d'/>", unit, amount);
        units[unit] = units[amount];
        return;
    }
    g_string_append_printf(
        xml,
        "<Effect type='Data' subtype='Hitpoints' amount='%d' relativity='%s'>" UNIT(
            "u%d") "</Effect>",
        amount, HOW[how], unit);
    Model was = units[unit];
    units[unit].now = (double[]){was.now + amount, was.now * amount,
                                 was.now + was.base * (amount - 1), amount, was.base * amount}[how];
}

/* The library works values out backwards, on demand. This keeps a copy and changes it. */
static void test_random_effects(void)
{
    fixture_start();
    GRand *rand = test_rand();
    Model units[N_TECHS + 1][N_UNITS];
    g_autoptr(GString) xml = g_string_new("<Objects>");
    for (int i = 0; i < N_UNITS; i++) {
        units[0][i] = (Model){100 + 7 * i, 100 + 7 * i};
        g_string_append_printf(xml, "<Object name='u%d'><Hitpoints>%d</Hitpoints></Object>", i,
                               100 + 7 * i);
    }
    test_write("mod/data/objects_update.xml", g_string_append(xml, "</Objects>")->str);
    const char *techs = "";
    for (int i = 1; i <= N_TECHS; i++) {
        memcpy(units[i], units[i - 1], sizeof units[i]);
        g_string_printf(xml, "<Tech name='t%d'><Effects>", i);
        for (int j = 0; j < 4; j++)
            add_random_effect(xml, rand, units[i]);
        techs = test_format("%s</Effects></Tech>%s", xml->str, techs);
    }
    test_write("mod/data/techs_update.xml", test_format("<TechTree>%s</TechTree>", techs));
    load("game", "mod");
    EraPlayer *player = start("Yew");
    for (int i = 1; i <= N_TECHS; i++) {
        research(player, test_format("t%d", i));
        for (int j = 0; j < N_UNITS; j++)
            assert_near(stats_of(player, "object", test_format("u%d", j))->hitpoints,
                        units[i][j].now);
    }
}

static void test_language(void)
{
    fixture_start();
    fixture_edit("data/stringtable-de.xml", "\"1011\"", "\"9999\"");
    const EraGame *game = fixture_open();
    g_autoptr(EraData) data = era_data_load_in(game, "DE", NULL, NULL);
    const EraRecord *tank = era_data_find(data, "squad", TANK, NULL);
    g_assert_cmpstr(tank->display_name, ==, "Bollwerkpanzer");
    g_assert_cmpstr(tank->description, ==, "Slow, loud & very hard to stop.");
    g_autoptr(GError) error = NULL;
    g_assert_null(era_data_load_in(game, "fr", NULL, &error));
    assert_contains(error->message, "it has de, en");
    g_setenv("LANGUAGE", "fr_FR:de_AT.UTF-8", TRUE);
    g_assert_cmpstr(era_game_language(game), ==, "de");
    g_unsetenv("LANGUAGE");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/rules/players/start", test_start);
    test_add("/rules/players/transform", test_transform);
    test_add("/rules/players/options", test_options);
    test_add("/rules/players/tree", test_tree);
    test_add("/rules/players/weapons", test_weapons);
    test_add("/rules/players/sentences", test_sentences);
    test_add("/rules/players/random-effects", test_random_effects);
    test_add("/rules/players/language", test_language);
    return g_test_run();
}
