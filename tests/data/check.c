/* Each rule of `erakit check` against a planted fault, and what counts as a mod's doing. */
#include "fixture.h"

#include <string.h>

#define RANGERS ">league_inf_ranger_01</Command>"
#define ROCK "\t<Object name=\"rock\" />\n"

/* Checks the mod, which must give one finding: in `name`, on the line of `text`. */
static const char *expect_one(const char *rule, const char *severity, const char *name,
                              const char *text)
{
    int status = strcmp(severity, "error") == 0;
    const TestRun *run = check_mod(status, "mod", "--json");
    assert_json(run, "findings.#", "1");
    assert_json(run, "findings.0.rule", rule);

    const char *path = test_format("mod/%s", name);
    run = check_mod(1, "mod", "--strict");
    char *line = g_strdelimit(test_keep(g_strdup(run->out), g_free), "\\", '/');
    g_assert_cmpuint(count_lines(line), ==, 1);
    const char *start = test_format("%s:%u: %s: ", path, line_of(path, text), severity);
    g_assert_cmpstr(test_format("%.*s", (int)strlen(start), line), ==, start);
    return line + strlen(start);
}

static void expect_none(void)
{
    g_assert_cmpstr(check_mod(0, "mod", "--strict")->out, ==, "");
}

/* So that a test can put something else into the squad's button, and the squad still has one. */
static void double_button(const char *squad)
{
    const char *end = test_format(">%s</Command>", squad);
    fixture_edit(OBJECTS, end, test_format("%s<Command Type='TrainSquad'%s", end, end));
}

static void test_clean_game(void)
{
    fixture_start();
    g_assert_cmpstr(check_mod(0, "--all", "--strict")->out, ==, "");
    assert_contains(check_mod(0, "--strict")->err, "No mod is enabled");
    test_copy(test_data("game/root/data"), "mod/data");
    test_copy(test_data("game/root/art"), "mod/art");
    expect_none();
}

static void test_malformed(void)
{
    fixture_start();
    fixture_edit(OBJECTS, RANGERS, ">league_inf_ranger_01</Comand></Command>");
    /* All that names an object would dangle now, and none of that is reported. */
    const char *message = expect_one("malformed", "error", OBJECTS, "</Comand>");
    assert_contains(message, "does not close <Command>");
    assert_contains(message, "(column ");
    assert_lacks(message, "objects.xml");

    /* Nor is it known whose weapons these are, and a projectile's need no type. */
    fixture_edit(TACTICS, ">Blast<", ">Fizz<");
    expect_one("malformed", "error", OBJECTS, "</Comand>");
}

static void test_malformed_elsewhere(void)
{
    fixture_start();
    test_write("mod/scenario/new.scn", "<Scenario>\n<a b='1'c='2'/>\n</Scenario>");
    test_write("mod/data/notes.txt", "<not xml");
    test_write("mod/data/objects.xml.bak", "<not xml");
    expect_one("malformed", "error", "scenario/new.scn", "<a b");
    test_write("mod/scenario/new.scn", "");
    expect_one("malformed", "error", "scenario/new.scn", "");
}

static void test_damaged_xmb(void)
{
    fixture_start();
    erakit(0, "to-xmb", test_data("game/root/" SQUADS), "-o", "whole.xmb");
    GBytes *whole = test_read_bytes("whole.xmb");
    test_write_bytes("mod/data/squads.xml.xmb", g_bytes_get_data(whole, NULL), 200);
    const TestRun *run = check_mod(1, "mod", "--json");
    assert_json(run, "findings.#", "1");
    assert_json(run, "findings.0.rule", "unreadable");
    assert_json(run, "findings.0.file", "data\\squads.xml");
}

static void test_repeated_object(void)
{
    fixture_start();
    fixture_edit(OBJECTS, "</Objects>", "\t<object NAME=\"FX_Rubble_01\" />\n</Objects>");
    const char *message = expect_one("repeated_object", "error", OBJECTS, "FX_Rubble_01");
    assert_contains(message, test_format("line %u of objects.xml",
                                         line_of("mod/" OBJECTS, "name=\"fx_rubble_01\"")));
}

static void test_update_file(void)
{
    fixture_start();
    test_write("mod/data/objects_update.xml",
               "<Objects>\n<Object name='fx_rubble_01' update='true'/>\n</Objects>");
    expect_one("repeated_object", "error", "data/objects_update.xml", "fx_rubble_01");

    /* The main file's record is skipped then, and what it names does not matter. */
    fixture_edit(OBJECTS, "name=\"fx_rubble_01\"", "update=\"true\" name=\"fx_rubble_01\"");
    fixture_edit(OBJECTS, "</Objects>",
                 "<Object name='last' update='true'><HPBar>none</HPBar></Object></Objects>");
    expect_none();
}

static void test_repeated_squad_and_tech(void)
{
    fixture_start();
    fixture_edit(SQUADS, "</Squads>", "\t<Squad name='thorn_air_moth_01' />\n</Squads>");
    expect_one("repeated_squad", "warning", SQUADS, "'thorn_air_moth_01'");
    test_copy(test_data("game/root/" SQUADS), "mod/" SQUADS);

    /* The later of the two lies in an archive, so the finding points at the earlier. */
    fixture_edit(TECHS, "</TechTree>", "\t<Tech name='league_mortar_upgrade1' />\n</TechTree>");
    assert_contains(expect_one("repeated_tech", "warning", TECHS, "league_mortar_upgrade1"),
                    "techs_update.xml");
}

static void test_model_cycle(void)
{
    fixture_start();
    const char *muzzle = "<point pointType=\"Launch\" bone=\"Muzzle\" />";
    fixture_edit(VISUAL, muzzle, "<attach type='ModelRef' name='default' />");
    assert_contains(expect_one("model_cycle", "error", VISUAL, "'default'"),
                    "Default -> Turret -> Barrel -> Default");
    fixture_edit(VISUAL, "'default'", "'Barrel'");
    assert_contains(expect_one("model_cycle", "error", VISUAL, "'Barrel'"), "(Barrel -> Barrel)");

    /* Two ways to one model are no cycle. */
    test_copy(test_data("game/root/" VISUAL), "mod/" VISUAL);
    fixture_edit(VISUAL, "<point", "<attach type='ModelRef' name='Barrel' /><point");
    expect_none();
}

static void test_long_cycle(void)
{
    enum {
        MODELS = 100000
    };
    fixture_start();
    g_autoptr(GString) xml = g_string_new("<visual>\n");
    for (int i = 0; i < MODELS; i++)
        g_string_append_printf(xml,
                               "<model name='m%d'><attach type='ModelRef' name='m%d'/></model>\n",
                               i, (i + 1) % MODELS);
    test_write("mod/art/ring.vis", g_string_append(xml, "</visual>")->str);
    const TestRun *run = check_mod(1, "mod");
    assert_contains(run->out, "ring.vis:100001: error: ");
    assert_contains(run->out, "m5 -> ... -> m0)");
}

static void test_untrainable(void)
{
    fixture_start();
    double_button("league_inf_ranger_01");
    fixture_edit(OBJECTS, RANGERS, ">thorn_veh_giant_01</Command><!--x-->");
    const char *message = expect_one("untrainable_squad", "warning", OBJECTS, "<!--x-->");
    assert_contains(message, "Harbour League cannot train");
    assert_contains(message, "league_basic");

    const char *effect = "<Effect type='Data' amount='0' subtype='Enable'>"
                         "<Target type='ProtoSquad'>thorn_veh_giant_01</Target></Effect>";
    const char *anchor = "<Effect type=\"GodPower\" amount=\"1\">SupplyDrop</Effect>";
    fixture_edit(TECHS, anchor, effect);
    expect_one("untrainable_squad", "warning", OBJECTS, "<!--x-->");
    fixture_edit(TECHS, "amount='0'", "amount='1'");
    expect_none();
}

static void test_ownership(void)
{
    fixture_start();
    double_button("league_inf_ranger_01");
    /* Nobody owns the camp, and everybody can train its drifters. */
    fixture_edit(OBJECTS, ">wild_inf_drifter_01</Command>", ">thorn_veh_giant_01</Command>");
    fixture_edit(OBJECTS, RANGERS, ">wild_inf_drifter_01</Command>");
    expect_none();
    /* The citadel is the League's through its upgrade. */
    fixture_edit(OBJECTS, ">league_air_kite_01</Command>",
                 ">league_air_kite_01</Command>\n"
                 "<Command Type='TrainSquad'>thorn_air_moth_01</Command><!--x-->");
    expect_one("untrainable_squad", "warning", OBJECTS, "<!--x-->");
}

static void test_string_conflict(void)
{
    fixture_start();
    fixture_edit(STRINGS, "</Language>", "<String _locID='1000'>Rangers</String>\n</Language>");
    expect_none();
    fixture_edit(STRINGS, "'1000'>Rangers", "'1000'>Raiders");
    assert_contains(expect_one("string_conflict", "warning", STRINGS, "Raiders"),
                    "\"Raiders\" here, but \"Rangers\" on line 4");
}

static void test_encoding(void)
{
    fixture_start();
    fixture_edit(SQUADS, "</Squads>", "<!-- caf\xC3\xA9 -->\n</Squads>");
    assert_contains(expect_one("encoding", "warning", SQUADS, "<!-- caf"), "us-ascii");
    fixture_edit(SQUADS, "\xC3\xA9", "\xE9");
    assert_contains(expect_one("encoding", "warning", SQUADS, "<!-- caf"), "1252");
}

static void test_twin(void)
{
    fixture_start();
    erakit(0, "to-xmb", fixture_file(SQUADS));
    expect_none();
    fixture_edit(SQUADS, "count=\"5\"", "count=\"6\"");
    assert_contains(expect_one("twin", "warning", SQUADS, "<?xml"), "squads.xml.xmb");
}

static void test_suggestions(void)
{
    fixture_start();
    double_button("league_inf_ranger_01");
    fixture_edit(OBJECTS, RANGERS, ">league_inf_rangr_01</Command>");
    g_assert_cmpstr(expect_one("dangling_reference", "warning", OBJECTS, "rangr"), ==,
                    "<Command> of league_bldg_barracks_01 names the squad \"league_inf_rangr_01\", "
                    "which does not exist; did you mean \"league_inf_ranger_01\"?\n");
    fixture_edit(OBJECTS, "league_inf_rangr_01", "bulwark tank");
    fixture_edit(OBJECTS, "tank_01.vis", "tnak_01.vis");
    fixture_edit(TACTICS, "<Weapon>Cannon<", "<Weapon>Canon<");
    const TestRun *run = check_mod(0, "mod", "--json");
    assert_json(run, "warnings", "3");
    assert_json(run, "findings.0.suggestion", "league\\vehicle\\tank_01.vis");
    assert_json(run, "findings.1.suggestion", "league_veh_tank_01");
    assert_json(run, "findings.1.record", BARRACKS);
    assert_json(run, "findings.2.suggestion", "Cannon");
}

static void test_removal_breaks_archive(void)
{
    fixture_start();
    fixture_edit(OBJECTS, "name=\"fx_proj_shell_01\"", "name=\"fx_proj_shell_02\"");
    const char *out = check_mod(0, "mod")->out;
    g_assert_cmpuint(count_lines(out), ==, 4);
    assert_contains(out, "root.era/data/tactics/league_veh_tank_01.tactics:8: warning: ");
    assert_contains(out, "root_update.era/data/tactics/league_veh_mortar_01.tactics:8: warning: ");
}

static void test_partial_table(void)
{
    fixture_start();
    assert_lacks(check_mod(0, "mod")->err, "replaces");
    test_write("mod/" SQUADS, "<Squads><Squad name='mine'/></Squads>");
    assert_contains(check_mod(0, "mod")->err, "leaves 1 of 15 records");
}

static void test_faults_of_the_game(void)
{
    test_copy(test_data("game/root"), "source");
    test_replace("source/" OBJECTS, RANGERS, ">old_fault</Command>");
    test_replace("source/" OBJECTS, "</Objects>", ROCK ROCK "</Objects>");
    test_write("game/keep", "");
    erakit(0, "build", "source", "-o", "game/root.era");
    test_copy("source/" OBJECTS, "mod/" OBJECTS);

    fixture_edit(OBJECTS, "<Objects>", "<Objects>\n\n\n<Object name='first' />");
    fixture_edit(OBJECTS, "old_fault", "OLD_FAULT");
    expect_none();
    const TestRun *run = check_mod(1, "mod", "--all", "--json");
    assert_json(run, "findings.#", "2");
    assert_json(run, "findings.0.in_game", "true");

    /* The same name in another record is the mod's doing. */
    double_button("league_veh_tank_01");
    fixture_edit(OBJECTS, ">league_veh_tank_01</Command>", ">old_fault</Command>");
    expect_one("dangling_reference", "warning", OBJECTS, "old_fault");
}

static void test_art_of_a_map(void)
{
    fixture_start();
    fixture_edit(OBJECTS, "league\\vehicle\\tank_01.vis", "Dunes/Wreck.vis");
    expect_one("dangling_reference", "warning", OBJECTS, "Wreck.vis");
    test_write("bay/art/bay/pier.vis", "<visual />");
    erakit(0, "build", "bay", "-o", "game/bay.era");
    test_write("dunes/art/dunes/wreck.vis", "<visual />");
    erakit(0, "build", "dunes", "-o", "game/dunes.era");
    assert_contains(expect_one("map_only_file", "warning", OBJECTS, "Wreck.vis"),
                    "only dunes.era has");
    test_copy("dunes/art", "mod/art");
    expect_none();
}

static void test_several_mods(void)
{
    fixture_start();
    fixture_edit(OBJECTS, RANGERS, ">new_squad</Command>");
    test_write("other/ModData/data/squads_update.xml",
               "<Squads><Squad name='new_squad'/></Squads>");
    assert_contains(check_mod(0, "mod", "other")->out, "cannot train");

    test_write("lower/data/objects.xml", "<Objects>");
    const TestRun *run = check_mod(1, "lower", "mod");
    assert_contains(run->out, "objects.xml:1: error: ");
    assert_contains(run->err, "1 file is in several mods");
}

static void test_enabled_mods(void)
{
    fixture_start();
    fixture_edit(OBJECTS, RANGERS, ">nobody</Command>");
    g_assert_true(era_manifest_add("ModManifest.txt", "mod", NULL, NULL));
    assert_contains(check_mod(0, "--manifest", "ModManifest.txt")->out, "\"nobody\"");
    g_assert_true(era_manifest_enable("ModManifest.txt", "mod", FALSE, NULL, NULL));
    g_assert_cmpstr(check_mod(0, "--manifest", "ModManifest.txt")->out, ==, "");
    assert_contains(check_mod(1, "no-such-mod")->err, "no-such-mod");
}

static void test_unsaved_text(void)
{
    fixture_start();
    const char *saved = test_read(fixture_file(OBJECTS));
    const char *text = with_replaced(saved, "</Objects>", ROCK ROCK "</Objects>");
    g_autoptr(GBytes) unsaved = g_bytes_new(text, strlen(text));
    EraCheckOptions options = {.unsaved_name = "DATA/objects.xml", .unsaved = unsaved};
    g_autoptr(EraCheck) check = era_check_game(fixture_open(), &options, NULL, NULL);
    g_assert_cmpuint(check->n_findings, ==, 1);
    g_assert_cmpstr(check->findings[0].name, ==, "rock");
    g_assert_cmpuint(check->findings[0].line, ==, count_lines(saved) + 1);

    /* It may also stand in for a file that only an archive has. */
    options.unsaved_name = SQUADS;
    g_autoptr(EraCheck) replaced = era_check_game(fixture_open(), &options, NULL, NULL);
    g_assert_cmpuint(replaced->warnings, >, 0);

    g_autoptr(GError) error = NULL;
    options.unsaved_name = "data/none.xml";
    g_assert_null(era_check_game(fixture_open(), &options, NULL, &error));
    g_assert_error(error, ERA_ERROR, ERA_ERROR_NOT_FOUND);
}

static gboolean cancel_after(const char *phase, guint64 done, guint64 total, gpointer data)
{
    return strcmp(phase, data) != 0;
}

static void test_cancel(void)
{
    fixture_start();
    fixture_edit(OBJECTS, RANGERS, ">nobody</Command>");
    char phases[][16] = {"reading tables", "checking"};
    for (gsize i = 0; i < G_N_ELEMENTS(phases); i++) {
        g_autoptr(EraTask) task = era_task_new(cancel_after, phases[i]);
        g_autoptr(GError) error = NULL;
        g_assert_null(era_check_game(fixture_open(), NULL, task, &error));
        g_assert_error(error, ERA_ERROR, ERA_ERROR_CANCELLED);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/data/check/clean-game", test_clean_game);
    test_add("/data/check/malformed", test_malformed);
    test_add("/data/check/malformed-elsewhere", test_malformed_elsewhere);
    test_add("/data/check/damaged-xmb", test_damaged_xmb);
    test_add("/data/check/repeated-object", test_repeated_object);
    test_add("/data/check/update-file", test_update_file);
    test_add("/data/check/repeated-squad-and-tech", test_repeated_squad_and_tech);
    test_add("/data/check/model-cycle", test_model_cycle);
    test_add("/data/check/long-cycle", test_long_cycle);
    test_add("/data/check/untrainable", test_untrainable);
    test_add("/data/check/ownership", test_ownership);
    test_add("/data/check/string-conflict", test_string_conflict);
    test_add("/data/check/encoding", test_encoding);
    test_add("/data/check/twin", test_twin);
    test_add("/data/check/suggestions", test_suggestions);
    test_add("/data/check/removal-breaks-archive", test_removal_breaks_archive);
    test_add("/data/check/partial-table", test_partial_table);
    test_add("/data/check/faults-of-the-game", test_faults_of_the_game);
    test_add("/data/check/art-of-a-map", test_art_of_a_map);
    test_add("/data/check/several-mods", test_several_mods);
    test_add("/data/check/enabled-mods", test_enabled_mods);
    test_add("/data/check/unsaved-text", test_unsaved_text);
    test_add("/data/check/cancel", test_cancel);
    return g_test_run();
}
