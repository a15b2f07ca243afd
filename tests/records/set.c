/* `erakit mod set` */
#include "fixture.h"

#define SPROUT "thorn_inf_sprout_01"
#define THICKET "thorn_inf_thicket_01"
#define SPROUT_TACTICS "data/tactics/" SPROUT ".tactics"
#define GERMAN "data/stringtable-de.xml"
#define OF(name) "//*[@name='" name "']"

static void test_only_its_lines(void)
{
    fixture_start();
    fixture_edit(OBJECTS, "<Hitpoints>5200</Hitpoints>",
                 "<hitpoints>1</hitpoints><hitpoints>5200</hitpoints> <!-- thick -->");
    const char *expected = with_replaced(test_read("mod/" OBJECTS), ">5200<", ">6240<");
    mod_set(0, "OBJECT", "bulwark tank", "HITPOINTS*=1.2", "Velocity=13.0");
    g_assert_cmpstr(test_read("mod/" OBJECTS), ==, expected);
    g_assert_cmpstr(test_list("mod"), ==, OBJECTS "\n");

    mod_set(0, "tech", "Leuchtgranaten", "Cost[amber]-=10", "ResearchPoints+=0.5");
    g_assert_cmpstr(xpath("data/techs_update.xml", "//Cost | //ResearchPoints"), ==,
                    "31.5\n300\n1\n");
    assert_contains(mod_set(0, "object", TANK, "LOS=1", "--dry-run")->out, "53 -> 1");
    g_assert_cmpstr(test_read("mod/" OBJECTS), ==, expected);
}

static void test_adding_and_removing(void)
{
    fixture_start();
    mod_set(0, "object", TANK, "Flag+=nocorpse,HasHPBar", "Flag-=repairable", "Shieldpoints+=50",
            "Veterancy[2]/XP=7", "Cost[spark]=2", "DamageType=light", "DamageType[Cover]=Masonry",
            "Bounty=", "TrueLOSHeight*=2", "Weapon[cannon]/UseDPSasDPA=TRUE", "@dbid=9");
    g_assert_cmpstr(xpath(OBJECTS, OF(TANK) "/Flag"), ==, "HasHPBar\nNoCorpse\n");
    g_assert_cmpstr(xpath(OBJECTS, OF(TANK) "/Veterancy[@Level=2]/@XP"), ==, "7\n");
    g_assert_cmpstr(xpath(OBJECTS, OF(TANK) "/Cost[@ResourceType='Spark']"), ==, "2\n");
    g_assert_cmpstr(xpath(OBJECTS, OF(TANK) "/DamageType | //@mode"), ==,
                    "Light\nMasonry\nCover\n");
    g_assert_cmpstr(
        xpath(OBJECTS, OF(TANK) "/*[self::Bounty|self::Shieldpoints|self::TrueLOSHeight]"), ==,
        "50\n6\n");
    g_assert_cmpstr(xpath(TACTICS, "count(//UseDPSasDPA[not(text())])"), ==, "1\n");
    mod_set(0, "power", "Barrage", "Cost[Amber]*=2", "AutoRecharge=1000");
    g_assert_cmpstr(xpath("data/powers.xml", OF("Barrage") "//@Amber"), ==, "840\n");

    /* Each of those is taken back by itself, and nothing else. */
    mod_set(0, "object", TANK, "--reset", "Flag", "--reset", "Bounty", "--reset", "Shieldpoints",
            "--reset", "Veterancy", "--reset", "Cost[Spark]", "--reset", "DamageType", "--reset",
            "TrueLOSHeight", "--reset", "Weapon[*]/UseDPSasDPA");
    mod_set(0, "power", "*", "--reset", "*");
    const char *rest = on_game(1, "diff", "--mod", "mod")->out;
    assert_contains(rest, "236 -> 9");
    g_assert_cmpuint(count_lines(rest), ==, 1);
}

static void test_many(void)
{
    fixture_start();
    const TestRun *run = mod_set(0, "object", "*", "--where", "ObjectType=infantry", "--where",
                                 "Hitpoints>=420", "--where", "DisplayName!=warden", "LOS=1");
    g_assert_cmpuint(count_lines(run->out), ==, 2);
    g_assert_cmpstr(xpath(OBJECTS, "//Object[LOS=1]/@name"), ==,
                    RANGERS "\nthorn_inf_stalker_01\n");

    /* What has no hit points gets none. */
    const char *count = xpath(OBJECTS, "count(//Hitpoints)");
    mod_set(0, "object", "*", "Hitpoints*=2", "Weapon[Cannon]/MaxRange=99");
    g_assert_cmpstr(xpath(OBJECTS, "count(//Hitpoints)"), ==, count);
    g_assert_cmpstr(test_list("mod"), ==, OBJECTS "\n" TACTICS "\n");

    /* A member of two squads is scaled once. */
    mod_set(0, "squad", "Warden", "Unit+=league_inf_ranger_01");
    g_assert_cmpstr(xpath(SQUADS, "//Unit[.='" RANGERS "']/@count"), ==, "5\n1\n");
    mod_set(0, "squad", "league_inf_*", "Hitpoints*=10");
    g_assert_cmpstr(xpath(OBJECTS, OF(RANGERS) "/Hitpoints"), ==, "8400\n");
}

static void test_shared_tactics(void)
{
    fixture_start();
    mod_set(0, "object", "thorn_inf_*", "Weapon[*]/MaxRange=7");
    g_assert_cmpstr(test_list("mod"), ==,
                    SPROUT_TACTICS "\ndata/tactics/thorn_inf_stalker_01.tactics\n");

    const char *copy = "data/tactics/" THICKET "_own.tactics";
    assert_contains(mod_set(0, "object", THICKET, "Weapon[*]/MaxRange*=3")->err, "its own copy");
    g_assert_cmpstr(xpath(SPROUT_TACTICS, "//MaxRange"), ==, "7\n");
    g_assert_cmpstr(xpath(copy, "//MaxRange"), ==, "21\n");
    g_assert_cmpstr(xpath(OBJECTS, OF(THICKET) "/Tactics"), ==, THICKET "_own.tactics\n");

    mod_set(0, "object", "thorn_inf_*", "--reset", "*");
    g_assert_false(test_exists(test_format("mod/%s", copy)));
    on_game(0, "diff", "--mod", "mod");
}

static void test_texts(void)
{
    fixture_start();
    /* The squad shares its name with its member, and the tech's name is its own. */
    mod_set(0, "squad", TANK, "DisplayName=<Tin> & \"Can\"");
    mod_set(0, "tech", "Twin Boilers", "DisplayName=Kettle");
    mod_set(0, "tech", "basic", "RolloverText=New");
    mod_set(0, "leader", "Yew", "DisplayName=Oak");
    const char *id = test_json(
        on_game(0, "table", "squad", TANK, "--columns", "DisplayNameID", "--mod", "mod", "--json"),
        "rows.0.DisplayNameID");
    const char *const FILES[] = {STRINGS, GERMAN};
    for (gsize i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_assert_cmpstr(xpath(FILES[i], test_format("//*[@_locID=%s]", id)), ==,
                        "<Tin> & \"Can\"\n");
        g_assert_cmpstr(xpath(FILES[i], "//*[@_locID=1056 or @_locID=1074]"), ==, "Kettle\nOak\n");
    }
    g_assert_cmpstr(xpath(GERMAN, "//*[@_locID=1010]"), ==, "Bollwerkpanzer\n");
    assert_json(mod_set(0, "squad", TANK, "DisplayName=<Tin> & \"Can\"", "--json"), "paths.#", "0");

    mod_set(0, "squad", TANK, "--reset", "DisplayName");
    mod_set(0, "tech", "*", "--reset", "*");
    mod_set(0, "string", "1074", "--reset", "DisplayName");
    on_game(0, "diff", "--mod", "mod");
}

static void test_text_of_a_base(void)
{
    fixture_start();
    fixture_edit(STRINGS, "</Language>", "<String _locID='7'>Own</String></Language>");
    fixture_edit(SQUADS, ">1010<", ">7<");
    on_game(0, "mod", "new", "tweak", "--base", "mod");
    on_game(0, "mod", "set", "tweak", "squad", "Own", "DisplayName=Mine");
    assert_contains(on_game(0, "show", TANK, "--mod", "tweak")->out, "Mine  [base: Own]");
    on_game(0, "mod", "set", "tweak", "squad", "Mine", "--reset", "DisplayName");
    on_game(0, "diff", "--mod", "tweak");
}

static void test_refusals(void)
{
    static const char *const CASES[][3] = {
        {"object", "Hitponts=1", "did you mean \"Hitpoints\"?"},
        {"object", "MaxRange=1", "did you mean \"Weapon[*]/MaxRange\"?"},
        {"object", "Hitpoints=40,5", "write a point"},
        {"object", "Hitpoints-=9999", "at least 0"},
        {"object", "Flag+=HasHPBarr", "did you mean \"HasHPBar\"?"},
        {"object", "Flag-=HasHPBarr", "did you mean \"HasHPBar\"?"},
        {"object", "DamageType=Hevy", "did you mean \"Heavy\"?"},
        {"object", "Cost[Ambr]=1", "did you mean \"Amber\"?"},
        {"object", "Weapon[Canon]/MaxRange=1", "it has Weapon[Cannon]"},
        {"object", "Action[*]/Weapon=Canon", "did you mean \"Cannon\"?"},
        {"object", "Tactics=nothing.tactics", "nothing.tactics"},
        {"object", "Shieldpoints*=2", "has no Shieldpoints"},
        {"object", "MovementType*=2", "no number"},
        {"object", "Veterancy[9]/@XP=1", "from 1 to 5"},
        {"object", "@name=other", "clone it"},
        {"object", "@update=true", "skip it"},
        {"object", "Cost[=1", "no change"},
        {"object", "LOS[a]=1", "no list"},
        {"squad", "Unit[*]/@count=2.5", "whole number"},
        {"sqaud", "LOS=1", "did you mean \"squad\"?"},
    };
    fixture_start();
    EraWorkspace *workspace = workspace_of("game");
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(EraChanges) changes = era_changes_begin(workspace, NULL);
        const EraSetOptions options = {.changes = (const char *const[]){CASES[i][1], NULL}};
        if (era_changes_set(changes, CASES[i][0], TANK, &options, NULL, &error))
            g_error("%s was taken", CASES[i][1]);
        assert_contains(error->message, CASES[i][2]);
    }
    assert_contains(mod_set(1, "tech", "Long Barrels", "ResearchPoints=1", "Cost*=2")->err,
                    "Cost[Amber], Cost[Spark]");
    assert_contains(mod_set(1, "object", "*", "--where", "ObjectType!=Infantery", "LOS=1")->err,
                    "did you mean \"Infantry\"?");
    assert_contains(mod_set(1, "object", "*", "Hitponts=1")->err, "did you mean \"Hitpoints\"?");
    mod_set(1, "object", "nobody_*", "LOS=1");
    mod_set(2, "object", TANK);
    g_assert_cmpstr(test_list("mod"), ==, "");

    mod_set(0, "squad", "Sappers", "DisplayName=Rangers");
    assert_contains(mod_set(1, "squad", "rangers", "BuildPoints=1")->err,
                    RANGERS " (playable), league_inf_sapper_01 (playable)");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/records/set/only-its-lines", test_only_its_lines);
    test_add("/records/set/adding-and-removing", test_adding_and_removing);
    test_add("/records/set/many", test_many);
    test_add("/records/set/shared-tactics", test_shared_tactics);
    test_add("/records/set/texts", test_texts);
    test_add("/records/set/text-of-a-base", test_text_of_a_base);
    test_add("/records/set/refusals", test_refusals);
    return g_test_run();
}
