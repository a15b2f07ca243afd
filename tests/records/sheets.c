/* `erakit table`, and `erakit mod import` of what spreadsheets make of it. */
#include "fixture.h"

#include "base/text.h"

#include <string.h>

static void test_table(void)
{
    fixture_start();
    g_assert_cmpstr(on_game(0, "table", "squad", "league_veh_*", "--where", "BuildPoints>14",
                            "--columns", "displayname,cost[*],dps_against[heavy]", "--columns",
                            "stats.hitpoints", "--leader", "okafor", "--where", "Velocity=13")
                        ->out,
                    ==,
                    "squad               DisplayName   Cost[Amber]  Cost[Spark]  "
                    "dps_against[Heavy] (computed)  hitpoints (computed)\n"
                    "league_veh_tank_01  Bulwark Tank          460            1  "
                    "                        352.5                  7150\n");
    const TestRun *run =
        on_game(0, "table", "object", TANK, "--columns", "Flag,Shieldpoints,LOS", "--json");
    assert_json(run, "rows.0.Flag", "HasHPBar, Repairable");
    assert_json(run, "rows.0.Shieldpoints", "null");
    assert_json(run, "rows.0.LOS", "53");
    assert_contains(on_game(1, "table", "squad", "--columns", "BuildPionts")->err,
                    "\"BuildPoints\"?");
}

static void test_no_formula(void)
{
    fixture_start();
    fixture_edit(STRINGS, ">Rangers<", ">=1+1<");
    fixture_edit(STRINGS, ">Sappers<", ">'@x, \"y\"\nz<");
    fixture_edit(SQUADS, "<BuildPoints>10<", "<BuildPoints>-1.5<");
    on_game(0, "table", "squad", "league_inf_*er_01", "--columns", "DisplayName,BuildPoints,@dbid",
            "--mod", "mod", "-o", "t.csv");
    g_assert_cmpstr(test_read("t.csv"), ==,
                    "\xEF\xBB\xBFsquad,DisplayName,BuildPoints,'@dbid\r\n" RANGERS
                    ",'=1+1,-1.5,700\r\n"
                    "league_inf_sapper_01,\"''@x, \"\"y\"\"\nz\",13,701\r\n");
    assert_json(on_game(0, "mod", "import", "mod", "t.csv", "--json"), "paths.#", "0");
    on_game(1, "table", "tech", "-o", "t.csv");
}

static const char *import_text(EraWorkspace *workspace, const char *text, TextForm form)
{
    g_autoptr(GBytes) bytes = text_encode(text, strlen(text), form, NULL);
    return import_dry(workspace, bytes);
}

static void test_ways_to_save(void)
{
    static const struct {
        const char *text;
        TextForm form;
    } WAYS[] = {
        {"object,Bounty,Hitpoints\n" TANK ",2.5,5200"},
        {"object;Bounty;Hitpoints\r\n" TANK ";2,5;5.200\r\n", {TEXT_WINDOWS_1252}},
        {"object\tBounty\tHitpoints\r" TANK "\t2,50\t5\xC2\xA0"
         "200,00\r",
         {TEXT_UTF16_LE, TRUE}},
        {"sep=;\nobject;;\n;;\n\nBOUNTY; Object ;dps (Computed)\n\n2,5E+00;Bulwark Tank;x\n;;\n"},
        {"\"object\",\"Bounty\",\"Hitpoints\",,\n\"" TANK "\",\"2,5\",\"5,200.0\",,\n",
         {TEXT_UTF8, TRUE}},
        {"object;Bounty;Hitpoints\n" TANK ";2,500;5200\n" RANGERS ";1,12\n"},
        {"object,Weapon[Cannon]/AirBurst,Hit Points,Bounty,Remarks\n" TANK ",,5200,2.500,cheap\n"},
        {"object;Weapon[Cannon]/AirBurst;Bounty;Flag\n" TANK ";FALSCH;2.5;repairable,hashpbar\n"},
        {"object,Bounty,RolloverText\n" TANK ",2.5\nWarden,21.25,Captain Moreau?s sworn guard.\n"},
    };
    fixture_start();
    EraWorkspace *workspace = workspace_of("game");
    for (gsize i = 0; i < G_N_ELEMENTS(WAYS); i++)
        g_assert_cmpstr(import_text(workspace, WAYS[i].text, WAYS[i].form), ==,
                        "Object[" TANK "]/Bounty: 28.75 -> 2.5\n");
    g_assert_cmpstr(import_text(workspace, "Civ,Tech,leader\nThorn,basic,Yew", (TextForm){0}), ==,
                    "Leader[Yew]/Tech: thorn_leader_yew -> basic\n");
}

static void test_mistakes(void)
{
    static const char *const CASES[][2] = {
        {"Units\n\nobject;LOS\n" TANK ";1,250\n",
         "t.csv:4: cell B4: \"1,250\" could mean 1250 or 1.250"},
        {"object;LOS;Bounty\n" TANK ";1.250;2,5\n", "cell B2: \"1.250\" could mean"},
        {"object,LOS\n" TANK ",\"1,250\"\n", "could mean"},
        {"object,LOS\n" TANK ",2,5\n", "cell C2: \"5\" stands in a column without a heading"},
        {"object,RolloverText,LOS\n" TANK ",\"a\nb\",1\n" RANGERS ",c,1. Mai\n",
         "t.csv:4: cell C3: "},
        {"object,LOS\n" TANK ",1\n" TANK ",2\n", "an earlier cell sets LOS"},
        {"object,LOS\n,1\n", "cell A2: the row names no object"},
        {"object,LOS\nleague_veh_tnak_01,1\n", "did you mean \"" TANK "\"?"},
        {"object,Hitponts\n", "cell B1: Object has no field \"Hitponts\"; did you mean"},
        {"object,LOS\n" TANK ",\"1\n", "t.csv:2: a quote opens"},
        {"object,Toughness\n" TANK ",5\n", "cell B1: Object has no field"},
        {"object,DisplayName\n" TANK ",a\033b\n",
         "cell B2: the object " TANK ": the value has the control"},
        {"name,LOS\n" TANK ",1\n", "it has no header"},
        {"", "it has no header"},
    };
    fixture_start();
    EraWorkspace *workspace = workspace_of("game");
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_contains(import_text(workspace, CASES[i][0], (TextForm){0}), CASES[i][1]);
    test_write_bytes("t.xlsx", "PK\3\4\24\0\6\0", 8);
    assert_contains(on_game(1, "mod", "import", "mod", "t.xlsx")->err, "save it as CSV");
    test_write("t.csv", "object,LOS\n" TANK ",1\n" RANGERS ",far\n");
    on_game(1, "mod", "import", "mod", "t.csv");
    g_assert_cmpstr(test_list("mod"), ==, "");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/records/sheets/table", test_table);
    test_add("/records/sheets/no-formula", test_no_formula);
    test_add("/records/sheets/ways-to-save", test_ways_to_save);
    test_add("/records/sheets/mistakes", test_mistakes);
    return g_test_run();
}
