/* The rules that the schema makes possible, each against a planted mistake, and their corrections.
 */
#include "fixture.h"

#include <era/era.h>
#include <stdio.h>
#include <string.h>

#define SCRIPT "data/triggerscripts/skirmish.triggerscript"
#define MARK "<!--here-->"
#define IN_OBJECT(xml) OBJECTS, "</Object>", xml MARK "\n</Object>"
#define IN_SQUAD(xml) SQUADS, "</Squad>", xml MARK "\n</Squad>"
#define IN_WEAPON(xml) TACTICS, "</Weapon>", xml MARK "\n</Weapon>"
#define EFFECT(attributes, type, target)                                                           \
    TECHS, "</Effects>",                                                                           \
        "<Effect type='Data' " attributes "><Target type='" type "'>" target                       \
        "</Target></Effect>" MARK "\n</Effects>"
#define ON_TANK(attributes) EFFECT(attributes, "ProtoUnit", "league_veh_tank_01")

#define INFO ERA_SEVERITY_INFO
#define WARNING ERA_SEVERITY_WARNING

/* Each gives one finding, on the line of MARK. `fixed` is part of the text after the correction. */
static const struct {
    const char *file, *before, *after;
    const char *rule;
    EraSeverity severity;
    const char *says;
    const char *fixed;
} mistakes[] = {
    {IN_OBJECT("<Lifspan>1</Lifspan >"), "unknown_name", WARNING, "did you mean \"Lifespan\"?",
     "<Lifespan>1</Lifespan >"},
    {IN_OBJECT("<Speed>1</Speed>"), "unknown_name", WARNING, "did you mean \"Velocity\"?"},
    {IN_OBJECT("<Colour/>"), "unknown_name", WARNING, "or remove it"},
    {IN_OBJECT("<Veterancy Level='5'\tDamge = '2'/>"), "unknown_name", WARNING, "attribute Damge",
     "'5'\tDamage = '2'"},
    {IN_OBJECT("<Veterancy Level='5' Damge='2' Damage='3'/>"), "unknown_name", WARNING, "Damage"},
    {IN_OBJECT("<Flag>HasHPBarr</Flag>"), "unknown_value", WARNING, "\"HasHPBar\"", ">HasHPBar<"},
    {IN_OBJECT("<RallyPoint>Navy</RallyPoint>"), "unknown_value", WARNING, "Military or Civilian"},
    {IN_OBJECT("<Fuel>40,5</Fuel>"), "wrong_value", WARNING, "\"40.5\"", ">40.5<"},
    {IN_OBJECT("<Fuel>1,500</Fuel>"), "wrong_value", WARNING, "takes a number"},
    {IN_OBJECT("<Command Type='Kill' Position='8'/>"), "wrong_value", WARNING, "from 0 to 7"},
    {IN_OBJECT("<Fuel>1</Fuel><Fuel>2</Fuel>"), "repeated_field", WARNING, "given twice"},
    {IN_OBJECT("<Fuel>1</Fuel><Fuel>1.0</Fuel>"), "repeated_field", INFO, "the same",
     "</Fuel>" MARK},
    {IN_OBJECT("<Veterancy Level='5'/><Veterancy level='5.0' XP='1'/>"), "repeated_field", WARNING,
     "Level=\"5.0\""},
    {IN_OBJECT("<Object name='stowaway'/>"), "nested_record", WARNING, "stowaway lies inside"},
    {IN_OBJECT("<Flag>NonSolid</Flag>"), "no_effect", INFO, "NonSolid"},
    {IN_OBJECT("<Fuel>1</Feul>"), "end_tag", WARNING, "</Feul> closes", "1</Fuel>"},
    {IN_OBJECT("<Feul>1</Fuel>"), NULL, WARNING, NULL, "<Fuel>1</Fuel>"},
    {IN_OBJECT("<Contain>Flyr</Contain>"), "dangling_reference", WARNING, "\"Flyer\"", ">Flyer<"},
    {IN_OBJECT("<BeamHead>fx_rubble_02</BeamHead>"), "dangling_reference", WARNING,
     "\"fx_rubble_01\""},
    {IN_OBJECT("<Power>Meteor</Power>"), "dangling_reference", WARNING, "add it to powers.xml"},
    {OBJECTS, "</Objects>", "<Object/>" MARK "</Objects>", "nameless_record", WARNING, "no name"},
    {IN_SQUAD("<Velocity>9</Velocity>"), "no_effect", INFO, "give it to the members"},
    {IN_SQUAD("<Flag>HasHPBar</Flag>"), "no_effect", INFO, "only an object"},
    {SQUADS, "</Squads>", "<Squad name='band'/>" MARK "</Squads>", "unused_record", INFO,
     "TrainSquad"},
    {IN_WEAPON("<Sparkle/>"), "unknown_name", INFO, "may still read it"},
    {IN_WEAPON("<AlternateHardPoint>Left</AlternateHardPoint>"), "dangling_reference", WARNING,
     "the object league_veh_tank_01 does not have"},
    {TACTICS, "</TacticData>", "<Weapon><Name>cannon</Name></Weapon>" MARK "</TacticData>",
     "repeated_key", WARNING, "the weapon \"cannon\" is defined twice"},
    {ON_TANK("amount='2' subtype='Damage' action='Canon'"), "dangling_reference", WARNING,
     "none of its targets has", "action='Cannon'"},
    {ON_TANK("amount='1' subtype='ActionEnable' action='Cannon'"), "dangling_reference", WARNING,
     "the action \"Cannon\""},
    {ON_TANK("amount='2' subtype='Damage'"), "idle_effect", WARNING, "action or allactions"},
    {ON_TANK("subtype='Hitpoints'"), "idle_effect", WARNING, "without amount"},
    {ON_TANK("amount='2' subtype='LOS' allactions='1'"), "no_effect", INFO, "allactions"},
    {EFFECT("amount='2' subtype='LOS'", "ProtoSquad", "league_veh_tank_01"), "idle_effect", WARNING,
     "only for a ProtoUnit"},
    {SCRIPT, ">1</Input>", ">7</Input>" MARK, "dangling_reference", WARNING, "variable \"7\""},
    {SCRIPT, "wild_inf_drifter_01<", "wild_inf_drifer_01" MARK "<", "dangling_reference", WARNING,
     "the squad", "wild_inf_drifter_01"},
    {SCRIPT, "</TriggerVars>", "<TriggerVar ID='1' Type='Bool'/>" MARK "</TriggerVars>",
     "repeated_key", WARNING, "the variable \"1\""},
};

static EraWorkspace *workspace_new(void)
{
    return era_workspace_new(&(EraWorkspaceOptions){.game = "game", .mod = "mod"});
}

static EraCheck *check_now(EraWorkspace *workspace)
{
    EraGame *game = era_workspace_game(workspace, ERA_VIEW_MOD, NULL, NULL);
    test_keep(game, (GDestroyNotify)era_game_free);
    return test_keep(era_check_game(game, NULL, NULL, NULL), (GDestroyNotify)era_check_free);
}

static guint fix_all(EraWorkspace *workspace)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraChanges) changes = era_changes_begin(workspace, &error);
    guint count = 0;
    g_assert_true(era_changes_fix(changes, NULL, &count, NULL, &error) &&
                  era_changes_commit(changes, NULL, &error));
    return count;
}

static void test_each_mistake(void)
{
    fixture_start();
    g_autoptr(EraWorkspace) workspace = workspace_new();
    for (gsize i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        const char *path = fixture_file(mistakes[i].file);
        const char *sound = test_read(path);
        fixture_edit(mistakes[i].file, mistakes[i].before, mistakes[i].after);
        const EraCheck *check = check_now(workspace);
        if (mistakes[i].rule) {
            if (check->n_findings != 1)
                g_error("%s gives %u findings", mistakes[i].after, check->n_findings);
            assert_contains(check->findings[0].message, mistakes[i].says);
            g_assert_cmpstr(check->findings[0].rule, ==, mistakes[i].rule);
            g_assert_cmpint(check->findings[0].severity, ==, mistakes[i].severity);
            g_assert_cmpuint(check->findings[0].line, ==, line_of(path, MARK));
            g_assert_cmpuint(check->fixable, ==, mistakes[i].fixed != NULL);
        }
        if (mistakes[i].fixed) {
            g_assert_cmpuint(fix_all(workspace), ==, 1);
            assert_contains(test_read(path), mistakes[i].fixed);
            g_assert_cmpuint(check_now(workspace)->n_findings, ==, 0);
        }
        test_write(path, sound);
    }
}

static void test_what_a_script_does_not_use(void)
{
    fixture_start();
    fixture_edit(SCRIPT, "</TriggerVars>",
                 "<TriggerVar ID='8' Type='Tech'>gone</TriggerVar></TriggerVars>"
                 "<EditorData><TriggerSystem><Whatever/></TriggerSystem></EditorData>");
    g_assert_cmpstr(check_mod(0, "mod")->out, ==, "");
}

static void test_sounds_and_maps(void)
{
    fixture_start();
    fixture_edit(OBJECTS, "</Object>", "<Sound Type='Pain'>play_ouch</Sound></Object>");
    test_write("mod/data/soundtable.xml",
               "<Table><Sound><CueName>play_ouuch</CueName></Sound></Table>");
    test_write("mod/scenario/m/m.sc2",
               "<Scenario><Objects><Object ID='5'>rock</Object></Objects></Scenario>");
    test_write("mod/scenario/m/m.scn",
               "<Scenario><Positions><Position UnitStartObject1='5' UnitStartObject2='6' "
               "UnitStartObject3='-1'/></Positions></Scenario>");
    const char *out = check_mod(0, "mod", "--only", "scenario", "--only", "objects.xml")->out;
    assert_contains(out, "\"play_ouch\", which soundtable.xml does not list; did you mean");
    out = check_mod(0, "mod", "--only", "scenario")->out;
    assert_contains(out, "names the object \"rock\"");
    assert_contains(out, "placed object \"6\", which this map does not have");
    g_assert_cmpuint(count_lines(out), ==, 2);
}

static void test_unreachable_techs(void)
{
    fixture_start();
    fixture_edit(OBJECTS, ">league_ranger_upgrade1<", ">league_sapper_upgrade1<");
    const TestRun *run = check_mod(0, "mod", "--json");
    assert_json(run, "findings.#", "2");
    assert_json(run, "findings.0.rule", "unreachable_tech");
    assert_contains(test_json(run, "findings.0.message"), "upgrade1\": nothing offers it any more");
    assert_contains(test_json(run, "findings.1.message"), "needs the tech league_ranger_upgrade1");
}

static void test_files(void)
{
    static const char *const misplaced[] = {"data/civs.xml.txt", "data/civs.xml.xml", "civs.xml",
                                            "data/data/civs.xml", "data/civs.xml.xmb"};
    fixture_start();
    fixture_file(SQUADS);
    const char *civs = test_read(test_data("game/root/data/civs.xml"));
    for (gsize i = 0; i < G_N_ELEMENTS(misplaced); i++) {
        const char *path = test_format("mod/%s", misplaced[i]);
        test_write(path, civs);
        assert_contains(check_mod(1, "mod", "--strict")->out, "civs.xml");
        g_assert_cmpstr(check_mod(0, "mod", "--strict", "--fix")->out, ==, "");
        g_assert_cmpstr(test_list("mod"), ==, "data/civs.xml\n" SQUADS "\n");
        g_assert_cmpstr(test_read("mod/data/civs.xml"), ==, civs);
        g_assert_cmpint(remove("mod/data/civs.xml"), ==, 0);
    }
    test_write("mod/data/civs (1).xml", civs);
    assert_contains(check_mod(0, "mod", "--fix")->out, "it looks for data\\civs.xml");
    fixture_file("data/civs.xml");
    g_assert_cmpstr(check_mod(0, "mod")->out, ==, "");

    test_write("mod/art/a.ddx", "\x89PNG\r\n\x1a\n and so on");
    test_write("mod/art/b.ugx",
               "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n");
    test_write("mod/art/c.uax", "not an animation");
    const TestRun *run = check_mod(1, "mod", "--json");
    assert_json(run, "errors", "3");
    assert_contains(test_json(run, "findings.0.message"), "PNG");
    assert_contains(test_json(run, "findings.1.message"), "Git LFS");
    assert_json(run, "findings.2.rule", "unreadable");
}

static void test_textures_of_a_model(void)
{
    fixture_start();
    GBytes *hull = test_read_bytes(test_data("game/root/art/league/vehicle/hull.ugx"));
    g_autoptr(EraModel) model = era_model_read(hull, "hull.ugx", NULL);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(names, (char *)era_model_info(model)->textures[0], (char *)"art\\lost.ddx");
    g_autoptr(GBytes) renamed = era_model_rename_textures(hull, "hull.ugx", names, NULL);
    test_write_bytes("mod/art/new.ugx", g_bytes_get_data(renamed, NULL), g_bytes_get_size(renamed));
    const TestRun *run = check_mod(0, "mod", "--json");
    assert_json(run, "findings.#", "1");
    assert_json(run, "findings.0.name", "art\\lost.ddx");
}

static void test_summing_up(void)
{
    fixture_start();
    g_autoptr(GString) xml = g_string_new("<Objects>\n");
    for (int i = 0; i < 900; i++)
        g_string_append_printf(
            xml,
            "<Object "
            "name='n%d'><Tactics>gone%d</Tactics><BeamHead>fx_rubble_%d</BeamHead></Object>\n",
            i, i, i + 100);
    g_string_append(xml, "<Object name='last'><Power>Barage</Power></Object></Objects>");
    test_write("mod/data/objects_update.xml", xml->str);
    const char *out = check_mod(0, "mod")->out;
    g_assert_cmpuint(count_lines(out), ==, 5 + 5 + 1 + 2);
    assert_contains(out, "did you mean \"Barrage\"?");
    assert_contains(out, "895 more like these (.tactics file)");
    assert_json(check_mod(0, "mod", "--json"), "findings.#", "1801");
    g_assert_cmpuint(count_lines(check_mod(0, "mod", "--rule", "dangling_reference")->out), ==,
                     1801);
    g_assert_cmpstr(check_mod(0, "mod", "--rule", "twin")->out, ==, "");
    assert_contains(check_mod(1, "mod", "--rule", "twins")->err, "did you mean \"twin\"?");
    assert_contains(check_mod(1, "mod", "--only", "data/objets.xml")->err, "objects.xml");
}

static void test_fix_is_one_step(void)
{
    fixture_start();
    const char *objects = test_read(fixture_file(OBJECTS));
    const char *squads = test_read(fixture_file(SQUADS));
    fixture_edit(OBJECTS, "<Hitpoints>", "<Hitponts>");
    fixture_edit(SQUADS, "<Units>", "<Unitts>");
    fixture_edit(SQUADS, "</Units>", "</Unitts>");
    fixture_edit(SQUADS, "count=", "cuont=");
    const char *broken = test_read("mod/" SQUADS);
    assert_contains(check_mod(0, "mod", "--fix", "--dry-run")->err, "\"cuont\" to \"count\"");
    g_assert_cmpstr(test_read("mod/" SQUADS), ==, broken);
    assert_json(check_mod(0, "mod", "--fix", "--strict", "--json"), "fixed.#", "3");
    g_assert_cmpstr(test_read("mod/" OBJECTS), ==, objects);
    g_assert_cmpstr(test_read("mod/" SQUADS), ==, squads);
    erakit(0, "mod", "undo", "mod", "--game", "game");
    g_assert_cmpstr(test_read("mod/" SQUADS), ==, broken);
    assert_contains(test_read("mod/" OBJECTS), "<Hitponts>");
    check_mod(2, "--fix");
}

static void test_one_fix(void)
{
    fixture_start();
    fixture_edit(OBJECTS, "</Object>", "<Fuel>1,5</Fuel>\n<Lifespan>2,5</Lifespan></Object>");
    g_autoptr(EraWorkspace) workspace = workspace_new();
    const EraCheck *check = check_now(workspace);
    g_assert_cmpstr(era_check_fix_label(check, 1), ==, "Change \"2,5\" to \"2.5\"");
    g_autoptr(GBytes) text = era_check_fix_text(check, 1, test_read_bytes("mod/" OBJECTS), NULL);

    g_autoptr(EraChanges) changes = era_changes_begin(workspace, NULL);
    g_assert_true(era_changes_fix_finding(changes, &check->findings[1], NULL, NULL));
    g_autoptr(GError) error = NULL;
    g_assert_false(era_changes_fix_finding(changes, &check->findings[1], NULL, &error));
    g_assert_error(error, ERA_ERROR, ERA_ERROR_NOT_FOUND);
    g_assert_true(era_changes_commit(changes, NULL, NULL));
    assert_contains(test_read("mod/" OBJECTS), "<Fuel>1,5</Fuel>\n<Lifespan>2.5<");
    g_assert_true(g_bytes_equal(text, test_read_bytes("mod/" OBJECTS)));
    g_assert_null(era_check_fix_text(check, 1, text, NULL));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/data/mistakes/each", test_each_mistake);
    test_add("/data/mistakes/what-a-script-does-not-use", test_what_a_script_does_not_use);
    test_add("/data/mistakes/sounds-and-maps", test_sounds_and_maps);
    test_add("/data/mistakes/unreachable-techs", test_unreachable_techs);
    test_add("/data/mistakes/files", test_files);
    test_add("/data/mistakes/textures-of-a-model", test_textures_of_a_model);
    test_add("/data/mistakes/summing-up", test_summing_up);
    test_add("/data/mistakes/fix-is-one-step", test_fix_is_one_step);
    test_add("/data/mistakes/one-fix", test_one_fix);
    return g_test_run();
}
