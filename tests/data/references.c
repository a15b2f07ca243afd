/* Every reference of the schema, as `erakit check` and `erakit refs` see it. */
#include "fixture.h"

#include <string.h>

#define OBJECT "fx_rubble_01"
#define SQUAD "league_inf_ranger_01"
#define TECH "league_tank_upgrade1"

/* A file, the end tag before which a line is planted, and what stands around the line. */
#define IN_OBJECT OBJECTS, "</Object>", "$"
#define IN_SQUAD SQUADS, "</Squad>", "$"
#define IN_SQUADS SQUADS, "</Squads>", "$"
#define IN_PREREQS TECHS, "</Prereqs>", "$"
#define IN_EFFECTS TECHS, "</Effects>", "$"
#define IN_EFFECT TECHS, "</Effects>", "<Effect type='Data'>$</Effect>"
#define IN_LEADER "data/leaders.xml", "<Civ>League</Civ>", "$"
#define IN_CIV "data/civs.xml", "</Civ>", "$"
#define IN_WEAPON TACTICS, "</Weapon>", "$"
#define IN_ACTION TACTICS, "</Action>", "$"
#define IN_MODEL VISUAL, "</component>", "$"

/* `$` stands for the name. A word alone is an element with the name as its text. */
static const struct {
    const char *file;
    const char *before;
    const char *around;
    const char *xml;
    const char *good;
} references[] = {
    {IN_OBJECT, "Visual", "League/Vehicle\\tank_01.vis"},
    {IN_OBJECT, "Tactics", "league_veh_tank_01.tactics"},
    {IN_OBJECT, "PhysicsInfo", "tracked"},
    {IN_OBJECT, "PhysicsReplacementInfo", "tracked"},
    {IN_OBJECT, "<Command Type='Research'>$</Command>", TECH},
    {IN_OBJECT, "<command type='trainsquad'>$</command>", SQUAD},
    {IN_OBJECT, "<Command Type='TrainUnit'>$</Command>", OBJECT},
    {IN_OBJECT, "<Command Type='Build'>$</Command>", OBJECT},
    {IN_OBJECT, "<Command Type='BuildOther'>$</Command>", OBJECT},
    {IN_OBJECT, "<Command Type='Ability'>$</Command>", "Sprint"},
    {IN_OBJECT, "<Command Type='Power'>$</Command>", "Barrage"},
    {IN_OBJECT, "DeathReplacement", OBJECT},
    {IN_OBJECT, "LevelUpEffect", OBJECT},
    {IN_OBJECT, "RecoveringEffect", OBJECT},
    {IN_OBJECT, "BlockMovementObject", OBJECT},
    {IN_OBJECT, "BuildStatsObject", OBJECT},
    {IN_OBJECT, "AutoParkingLot", OBJECT},
    {IN_OBJECT, "CostEscalationObject", OBJECT},
    {IN_OBJECT, "TargetBeam", OBJECT},
    {IN_OBJECT, "KillBeam", OBJECT},
    {IN_OBJECT, "BeamHead", OBJECT},
    {IN_OBJECT, "BeamTail", OBJECT},
    {IN_OBJECT, "ShieldType", OBJECT},
    {IN_OBJECT, "<ChildObjects><Object>$</Object ></ChildObjects>", OBJECT},
    {IN_OBJECT, "<ChildObjects><Object Type='OneTimeSpawnSquad'>$</Object ></ChildObjects>",
     "band"},
    {IN_OBJECT, "DeathSpawnSquad", "band"},
    {IN_OBJECT, "AutoTrainOnBuilt", "band"},
    {IN_OBJECT, "ObjectType", "Flyer"},
    {IN_OBJECT, "Contain", OBJECT},
    {IN_OBJECT, "Socket", "Building"},
    {IN_OBJECT, "DamageType", "Masonry"},
    {IN_OBJECT, "AbilityCommand", "Sprint"},
    {IN_OBJECT, "Power", "Barrage"},
    {IN_OBJECT, "HPBar", "plain_health"},
    {IN_OBJECT, "<Cost ResourceType='$'>1</Cost>", "Spark"},
    {IN_OBJECT, "<Pop Type='$'>1</Pop>", "Hero"},
    {IN_OBJECT, "DisplayNameID", "1000"},
    {IN_OBJECT, "RolloverTextID", "1000"},
    {IN_SQUAD, "PrereqTextID", "1000"},
    {IN_SQUAD, "RoleTextID", "1000"},
    {IN_SQUAD, "StatsNameID", "1000"},
    {IN_SQUAD, "<Cost resourcetype='$'>1</Cost>", "Spark"},
    {IN_SQUAD, "<Units><Unit>$</Unit></Units>", OBJECT},
    {IN_SQUAD, "HPBar", "Plain_Health"},
    {IN_SQUADS, "MergedSquads", "band"},
    {IN_SQUADS, "<MergedSquads><MergedSquad>$</MergedSquad></MergedSquads>", "band"},
    {IN_SQUADS, "ShieldBubbleTypes", "band"},
    {IN_SQUADS, "<ShieldBubbleTypes><ShieldBubble>$</ShieldBubble></ShieldBubbleTypes>", "band"},
    {IN_SQUADS, "<ShieldBubbleTypes><ShieldBubble target='$'/></ShieldBubbleTypes>", "band"},
    {IN_PREREQS, "TechStatus", TECH},
    {IN_PREREQS, "<TypeCount unit='$'/>", "Flyer"},
    {IN_EFFECT, "<Target type='ProtoUnit'>$</Target>", "Flyer"},
    {IN_EFFECT, "<Target type='ProtoSquad'>$</Target>", "band"},
    {IN_EFFECT, "<Target type='Tech'>$</Target>", "league_mortar_upgrade1"},
    {IN_EFFECTS, "<Effect commandType='Research' CommandData='$'/>", TECH},
    {IN_EFFECTS, "<Effect unitType='$'/>", "Flyer"},
    {IN_EFFECTS, "<Effect type='TransformProtoUnit' FromType='$'/>", OBJECT},
    {IN_EFFECTS, "<Effect type='TransformProtoUnit' ToType='$'/>", OBJECT},
    {IN_EFFECTS, "<Effect type='TransformProtoSquad' FromType='$'/>", "band"},
    {IN_EFFECTS, "<Effect type='TransformProtoSquad' ToType='$'/>", "band"},
    {IN_EFFECTS, "<Effect type='TransformUnit'>$</Effect>", OBJECT},
    {IN_EFFECTS, "<Effect type='GodPower'>$</Effect>", "Barrage"},
    {"data/powers.xml", "</Attributes>", "$", "<Cost $='1'/>", "Spark"},
    {IN_LEADER, "Civ", "Gaia"},
    {IN_LEADER, "Tech", TECH},
    {IN_LEADER, "StartingUnit", OBJECT},
    {IN_LEADER, "<StartingUnit BuildOther='$'/>", OBJECT},
    {IN_LEADER, "StartingSquad", "band"},
    {IN_LEADER, "NameID", "1000"},
    {IN_LEADER, "DescriptionID", "1000"},
    {IN_CIV, "CivTech", TECH},
    {IN_CIV, "CommandAckObject", OBJECT},
    {IN_CIV, "RallyPointObject", OBJECT},
    {IN_CIV, "LocalRallyPointObject", OBJECT},
    {IN_CIV, "Transport", OBJECT},
    {IN_CIV, "TransportTrigger", OBJECT},
    {IN_CIV, "LeaderMenuNameID", "1000"},
    {IN_WEAPON, "Projectile", OBJECT},
    {IN_WEAPON, "WeaponType", "Piercing"},
    {IN_ACTION, "ProtoObject", OBJECT},
    {IN_ACTION, "Weapon", "cannon"},
    {TACTICS, "</TargetRule>", "$", "Action", "CannonAttack"},
    {IN_MODEL, "<asset type='Model'><file>$</file></asset>", "body"},
    {IN_MODEL, "<asset type='Anim'><file>$</file></asset>", "walk"},
    {IN_MODEL, "<attach type='ModelRef' name='$'/>", "Barrel"},
};

static void plant(gsize index, const char *name)
{
    const char *xml = references[index].xml;
    if (xml[0] != '<')
        xml = test_format("<%s>$</%s>", xml, xml);
    xml = with_replaced(references[index].around, "$", with_replaced(xml, "$", name));
    fixture_edit(references[index].file, references[index].before,
                 test_format("%s\n%s", xml, references[index].before));
}

static void test_each_dangles(void)
{
    fixture_start();
    for (gsize i = 0; i < G_N_ELEMENTS(references); i++)
        plant(i, test_format("none_%03u", (guint)i));
    EraCheckOptions options = {.rules = (const char *const[]){"dangling_reference", NULL}};
    g_autoptr(EraCheck) check = era_check_game(fixture_open(), &options, NULL, NULL);
    g_autoptr(GHashTable) found = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < check->n_findings; i++) {
        const EraFinding *finding = &check->findings[i];
        g_assert_cmpstr(finding->rule, ==, "dangling_reference");
        g_assert_cmpuint(finding->line, ==, line_of(finding->file->path, finding->name));
        g_assert_true(g_hash_table_add(found, (gpointer)finding->name));
    }
    for (gsize i = 0; i < G_N_ELEMENTS(references); i++)
        if (!g_hash_table_contains(found, test_format("none_%03u", (guint)i)))
            g_error("%s in %s is not checked", references[i].xml, references[i].file);
    g_assert_cmpuint(check->warnings, ==, G_N_ELEMENTS(references));
}

/* The good names are each of one kind only, so this shows that every rule has the right kind. */
static void test_each_resolves(void)
{
    fixture_start();
    test_write("mod/data/squads_update.xml", "<Squads><Squad name='band'/></Squads>");
    test_copy(test_data("game/root/art/league/vehicle/hull.ugx"), "mod/art/body.ugx");
    test_copy(test_data("game/root/art/league/vehicle/hull_idle.uax"), "mod/art/walk.uax");
    for (gsize i = 0; i < G_N_ELEMENTS(references); i++)
        plant(i, references[i].good);
    g_assert_cmpstr(check_mod(0, "mod", "--rule", "dangling_reference")->out, ==, "");
}

static void test_what_names_nothing(void)
{
    fixture_start();
    fixture_edit(OBJECTS, "</Object>",
                 "<Visual/><Pop Type=''/><Command Type='ChangeMode'>Lockdown</Command>"
                 "<Other><Visual>elsewhere</Visual></Other></Object>");
    fixture_edit(VISUAL, "</component>", "<attach type='Other' name='x'/></component>");
    test_write("mod/data/squads_old.xml", "<Squads><DisplayNameID>1</DisplayNameID></Squads>");
    g_assert_cmpstr(check_mod(0, "mod", "--rule", "dangling_reference")->out, ==, "");
}

#define refs(status, ...) erakit(status, "refs", "--game", "game", __VA_ARGS__)

static const char *source_line(const char *name, const char *text)
{
    return test_format("%u", line_of(test_data(test_format("game/root/%s", name)), text));
}

static void test_refs(void)
{
    fixture_start();
    test_write("more/data/tips.xml", "<Tips><Tip>wild_inf_drifter_01</Tip></Tips>");
    erakit(0, "build", "more", "-o", "game/dlc01.era");
    const TestRun *run = refs(0, "WILD_inf_drifter_01", "--json");
    assert_json(run, "definitions.#", "2");
    assert_json(run, "definitions.0.kind", "object");
    assert_json(run, "definitions.0.display_name", "Drifters");
    assert_json(run, "definitions.1.kind", "squad");
    assert_json(run, "definitions.1.line", source_line(SQUADS, "name=\"wild_inf_drifter_01\""));
    assert_json(run, "references.#", "4");
    assert_json(run, "references.0.record", "wild_bldg_camp_01");
    assert_json(run, "references.1.element", "Squad[wild_inf_drifter_01]/Units/Unit");
    assert_json(run, "references.2.element", "Tech[basic]/Effects/Effect/Target");
    assert_json(run, "references.3.file", "data\\triggerscripts\\skirmish.triggerscript");
    assert_json(run, "mentions.#", "1");
    assert_json(run, "mentions.0.file", "data\\tips.xml");

    assert_contains(
        refs(0, "league_veh_tank_01")->out,
        test_format("Used by:\n  root.era/art/ui/flash/hud/hud_menu/hud_menu_unsc.xml:8: "
                    "Icon/@owner (as object_or_squad)\n  root.era/data/objects.xml:%s: "
                    "Object[league_bldg_foundry_01]/Command \"Foundry\" (as squad)\n",
                    source_line(OBJECTS, ">league_veh_tank_01</Command>")));
}

static void test_refs_of_other_kinds(void)
{
    fixture_start();
    const TestRun *run = refs(0, "Thorn", "--json");
    assert_json(run, "definitions.0.display_name", "Thornwild");
    assert_json(run, "references.0.display_name", "Mother Yew");
    assert_json(run, "mentions.#", "0");

    run = refs(0, "1000", "--json");
    assert_json(run, "definitions.1.display_name", "Rangers");
    assert_json(run, "references.#", "2");

    const char *spellings[] = {VISUAL, "league\\vehicle\\TANK_01.vis"};
    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        run = refs(0, spellings[i], "--json");
        assert_json(run, "definitions.0.kind", "file");
        assert_json(run, "references.0.element", "Object[league_veh_tank_01]/Visual");
    }
}

static void test_refs_of_unknown_names(void)
{
    fixture_start();
    assert_contains(refs(1, "league_veh_tnak_01")->err, "did you mean \"league_veh_tank_01\"?");
    assert_contains(refs(0, "Elder Giant")->err, "did you mean \"thorn_veh_giant_01\"?");
    refs(1, "");
}

static void test_refs_sees_mods(void)
{
    fixture_start();
    fixture_edit(TACTICS, "fx_proj_shell_01", "fx_gone");
    test_write("mod/data/broken.xml", "<a>");
    g_assert_true(era_manifest_add("ModManifest.txt", "mod", NULL, NULL));
    const TestRun *run = refs(0, "fx_gone", "--manifest", "ModManifest.txt");
    assert_contains(run->out, "No table defines it.");
    assert_contains(run->out, ".tactics:8: Weapon[Cannon]/Projectile (as object)");
    assert_contains(run->err, "broken.xml");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/data/references/each-dangles", test_each_dangles);
    test_add("/data/references/each-resolves", test_each_resolves);
    test_add("/data/references/what-names-nothing", test_what_names_nothing);
    test_add("/data/references/refs", test_refs);
    test_add("/data/references/refs-of-other-kinds", test_refs_of_other_kinds);
    test_add("/data/references/refs-of-unknown-names", test_refs_of_unknown_names);
    test_add("/data/references/refs-sees-mods", test_refs_sees_mods);
    return g_test_run();
}
