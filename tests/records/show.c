/* `erakit show` */
#include "fixture.h"

static void test_squad(void)
{
    fixture_start();
    const char *text = on_game(0, "show", "rangers")->out;
    assert_contains(text, "Rangers (" RANGERS "), squad\nQuick to muster");
    assert_contains(text, "  Members     5 \xC3\x97 Rangers (" RANGERS ")\n  Hit points  2100\n");
    assert_contains(text, "  Light    84\n  Heavy    38.5\n");
    assert_contains(text,
                    "  Barracks (" BARRACKS ")  slot 1, by Captain In\xC3\xA8s Moreau, Engineer");
    assert_contains(text, "(league_ranger_upgrade2)  hit points +25%; 210 Amber, Spark level 1\n");
    assert_contains(text, "Damage is a ceiling");

    const TestRun *run = on_game(0, "show", RANGERS, "--leader", "engineer okafor", "--tech",
                                 "Plated Coats", "--json");
    assert_json(run, "researched.0", "league_ranger_upgrade1");
    g_assert_cmpfloat(g_ascii_strtod(test_json(run, "stats.hitpoints"), NULL), ==, 2625);
    g_assert_cmpfloat(g_ascii_strtod(test_json(run, "stats.cost.Amber"), NULL), ==, 90);
    assert_json(run, "stats.members", "5");
    assert_json(run, "stats.dps_against.Heavy", "38.5");
    assert_json(run, "upgrades.#", "0");
    assert_contains(on_game(0, "show", "Thicket")->out, "Made by     Second Spring (");
}

static void test_other_kinds(void)
{
    fixture_start();
    const char *text = on_game(0, "show", "Long Barrels")->out;
    assert_contains(text, "  Unlocks  Plated Coats (league_ranger_upgrade2)\n");
    assert_contains(text, "Effects:\n  Rangers: range +20%\n");
    assert_contains(on_game(0, "show", "Barrage")->out, "AutoRecharge  ");
    assert_contains(on_game(0, "show", "Outpost")->out, "upgrades the building to Citadel");
    assert_json(on_game(0, "show", RANGERS, "--kind", "object", "--json"), "fields.LOS", "49");
    assert_contains(on_game(1, "show", "Bulwark Tnak")->err, "did you mean \"Bulwark Tank\"?");
    assert_contains(on_game(1, "show", TANK, "--leader", "Okafr")->err, "did you mean \"Okafor\"?");
}

static void test_marks_changes(void)
{
    fixture_start();
    mod_set(0, "squad", RANGERS, "Hitpoints*=2", "Shieldpoints=1", "Cost[Amber]=");
    const char *text = on_game(0, "show", RANGERS, "--mod", "mod")->out;
    assert_contains(text, "  Hit points  4200  [game: 2100]\n  Shield      5  [new]\n");
    assert_contains(text, "  Cost        [gone; game: 90 Amber]\n");
    assert_contains(text, "  Speed       9\n");
    assert_lacks(on_game(0, "show", RANGERS)->out, "4200");
    erakit(0, "manifest", "add", "mod", "--manifest", "list.txt", "--game", "game");
    assert_json(on_game(0, "show", RANGERS, "--manifest", "list.txt", "--json"), "state",
                "changed");
}

/* The user's language changes what people read, and nothing that a program or a file gets. */
static void test_language(void)
{
    fixture_start();
    const char *json = on_game(0, "show", "Bollwerkpanzer", "--json")->out;
    const char *csv = on_game(0, "table", "squad", "-o", "-")->out;
    g_setenv("LANGUAGE", "de", TRUE);
    assert_contains(on_game(0, "show", "Bulwark Tank")->out, "Bollwerkpanzer (" TANK ")");
    assert_contains(on_game(0, "table", "squad", "--where", "DisplayName=Warden")->out, "W\xC3\xA4"
                                                                                        "chter");
    assert_contains(on_game(0, "show", TANK, "--language", "en")->out, "Bulwark Tank (");
    g_assert_cmpstr(on_game(0, "show", "Bollwerkpanzer", "--json")->out, ==, json);
    g_assert_cmpstr(on_game(0, "table", "squad", "-o", "-")->out, ==, csv);
    g_unsetenv("LANGUAGE");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/records/show/squad", test_squad);
    test_add("/records/show/other-kinds", test_other_kinds);
    test_add("/records/show/marks-changes", test_marks_changes);
    test_add("/records/show/language", test_language);
    return g_test_run();
}
