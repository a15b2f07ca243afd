/* Merging by the schema's keys, with the results that players would expect. */
#include "scene.h"

#define EFFECT(what, amount, targets)                                                              \
    "<Effect type='Data' subtype='" what "' amount='" #amount "' relativity='Percent'>" targets    \
    "</Effect>"
#define ON(unit) "<Target type='ProtoUnit'>" unit "</Target>"
#define TECH(content) "<TechTree><Tech name='t'>" content "</Tech></TechTree>"
#define EFFECTS(content) TECH("<Effects>" content "</Effects>")
#define SQUAD(content) "<Squads><Squad name='s'>" content "</Squad></Squads>"
#define COST(resource, amount) "<Cost resourcetype='" resource "'>" #amount "</Cost>"
#define HQ(content) OBJECTS("<Object name='hq'>" content "</Object>")
#define TRAIN(position, squad)                                                                     \
    "<Command Type='TrainSquad' Position='" #position "'>" squad "</Command>"
#define WEAPON(name, damage)                                                                       \
    "<Weapon><Name>" name "</Name><DamagePerSecond>" #damage "</DamagePerSecond></Weapon>"
#define FIRE(weapon) "<Action><Name>fire</Name><Weapon>" weapon "</Weapon></Action>"
#define TACTICS(content) "<TacticData>" content "</TacticData>"
#define ROW(squad, count) "<Row><c>" squad "</c><c>" #count "</c></Row>"
#define LIST(name, rows) "<Table Name='" name "' Type='SquadBuildList'>" rows "</Table>"
#define LISTS(content) "<Tables>" content "</Tables>"
#define ICON(owner, texture)                                                                       \
    "<Icon type='uniticon' owner='" owner "' texture='" texture "'>-1</Icon>"
#define MENU(content) "<FlashMovieDefinition>" content "</FlashMovieDefinition>"
#define MAP(file, players) "<ScenarioInfo File='" file "' MaxPlayers='" #players "'/>"
#define MAPS(content) "<ScenarioDescriptions>" content "</ScenarioDescriptions>"
#define MODEL(name, anims) "<model name='" name "'>" anims "</model>"
#define VISUAL(content) "<visual>" content "</visual>"

static const struct {
    const char *file;
    const char *game; /* NULL if both mods add the file */
    const char *a;
    const char *b;
    const char *merged;
    const char *conflict; /* the kind of the only one, or NULL */
} cases[] = {
    /* A bonus applies once, however it is grouped. */
    {"data/techs.xml", EFFECTS(EFFECT("LOS", 2, ON("tank"))),
     EFFECTS(EFFECT("LOS", 2, ON("tank") ON("kite"))),
     EFFECTS(EFFECT("LOS", 2, ON("tank")) EFFECT("LOS", 2, ON("kite"))
                 EFFECT("Bounty", 3, ON("kite"))),
     EFFECTS(EFFECT("LOS", 2, ON("tank") ON("kite")) EFFECT("Bounty", 3, ON("kite")))},
    /* An amount stays with its target. */
    {"data/techs.xml", EFFECTS(EFFECT("LOS", 2, ON("tank"))),
     EFFECTS(EFFECT("LOS", 2, ON("tank") ON("kite"))), EFFECTS(EFFECT("LOS", 3, ON("tank"))),
     EFFECTS(EFFECT("LOS", 3, ON("tank")) EFFECT("LOS", 2, ON("kite")))},
    /* And with its relativity. */
    {"data/techs.xml", EFFECTS(EFFECT("LOS", 2, ON("tank"))), EFFECTS(EFFECT("LOS", 3, ON("tank"))),
     EFFECTS("<Effect type='Data' subtype='LOS' amount='2' relativity='Absolute'>" ON(
         "tank") "</Effect>"),
     EFFECTS("<Effect type='Data' subtype='LOS' amount='2' relativity='Absolute'>" ON(
         "tank") "</Effect>"),
     "value"},
    /* One key twice. */
    {"data/techs.xml", EFFECTS(EFFECT("LOS", 2, ON("tank")) EFFECT("LOS", 3, ON("tank"))),
     EFFECTS(EFFECT("LOS", 4, ON("tank")) EFFECT("LOS", 3, ON("tank"))),
     EFFECTS(EFFECT("LOS", 2, ON("tank")) EFFECT("LOS", 5, ON("tank"))),
     EFFECTS(EFFECT("LOS", 4, ON("tank")) EFFECT("LOS", 5, ON("tank")))},
    {"data/techs.xml", EFFECTS(EFFECT("LOS", 2, ON("tank")) EFFECT("LOS", 3, ON("tank"))),
     EFFECTS(EFFECT("LOS", 2, ON("tank"))), EFFECTS(EFFECT("LOS", 3, ON("tank"))),
     EFFECTS(EFFECT("LOS", 3, ON("tank"))), "removed"},
    /* To remove a list is to remove its items. */
    {"data/techs.xml", TECH("<Prereqs><TechStatus>x</TechStatus></Prereqs>"), TECH(""),
     TECH("<Prereqs><TechStatus>x</TechStatus><TechStatus>y</TechStatus></Prereqs>"),
     TECH("<Prereqs><TechStatus>y</TechStatus></Prereqs>")},
    {"data/squads.xml", SQUAD(COST("Supplies", 100)), SQUAD(COST("Power", 100)),
     SQUAD(COST("Supplies", 250)), SQUAD(COST("Supplies", 250) COST("Power", 100)), "removed"},
    {"data/objects.xml", HQ(TRAIN(0, "scout") TRAIN(1, "sapper")),
     HQ(TRAIN(0, "sapper") TRAIN(1, "scout")), HQ(TRAIN(5, "scout") TRAIN(1, "sapper")),
     HQ(TRAIN(0, "sapper") TRAIN(5, "scout")), "value"},
    /* Case and a repeated flag are no changes. */
    {"data/objects.xml", HQ("<Visual>a.vis</Visual><Flag>Beam</Flag>"),
     HQ("<Visual>b.vis</Visual>"),
     HQ("<Visual>A.vis</Visual><Flag>BEAM</Flag><Flag>Beam</Flag><LOS>1</LOS>"),
     HQ("<Visual>b.vis</Visual><LOS>1</LOS>")},
    /* Of a field that is there twice, the last counts. */
    {"data/objects.xml", HQ("<LOS>1</LOS>"), HQ("<LOS>1</LOS><LOS>3</LOS>"), HQ("<LOS>2</LOS>"),
     HQ("<LOS>1</LOS><LOS>2</LOS>"), "value"},
    /* A row without a key is one mod's or the other's. */
    {"data/aidata/x.ai", LISTS(LIST("l", ROW("tank", 1))),
     LISTS(LIST("l", ROW("tank", 9)) LIST("m", "")), LISTS(LIST("l", ROW("kite", 1))),
     LISTS(LIST("l", ROW("kite", 1)) LIST("m", "")), "value"},
    {"data/tactics/x.tactics", TACTICS(WEAPON("old", 1) WEAPON("gun", 1)),
     TACTICS(WEAPON("gun", 2)), TACTICS(WEAPON("old", 1) WEAPON("gun", 1) FIRE("old")),
     TACTICS(WEAPON("gun", 2) FIRE("old")), "missing"},
    /* In a list that the schema does not know, a first attribute that never repeats names an item.
     */
    {"data/colours.xml", "<R><c n='1'>a</c></R>", "<R><c n='1'>a</c><c n='2'>b</c></R>",
     "<R><c n='1'>a</c><c n='2'>c</c><c n='3'>d</c></R>",
     "<R><c n='1'>a</c><c n='2'>c</c><c n='3'>d</c></R>", "value"},
    {"data/lines.xml", "<R><c n='1'>a</c><c n='1'>z</c></R>",
     "<R><c n='1'>a</c><c n='1'>z</c><c n='2'>b</c></R>",
     "<R><c n='1'>a</c><c n='1'>z</c><c n='2'>c</c></R>",
     "<R><c n='1'>a</c><c n='1'>z</c><c n='2'>b</c><c n='2'>c</c></R>"},
    /* Both add the file. */
    {"data/tactics/x.tactics", NULL, TACTICS(WEAPON("gun", 1) WEAPON("bow", 1)),
     TACTICS(WEAPON("gun", 2)), TACTICS(WEAPON("gun", 2) WEAPON("bow", 1)), "added"},
    {"data/aidata/x.ai", NULL, LISTS(LIST("l", ROW("tank", 1))), LISTS(LIST("m", ROW("kite", 1))),
     LISTS(LIST("l", ROW("tank", 1)) LIST("m", ROW("kite", 1)))},
    {"art/ui/flash/hud/hud_menu/hud_menu_unsc.xml", NULL, MENU(ICON("tank", "t") ICON("kite", "k")),
     MENU(ICON("tank", "t") ICON("boat", "b")),
     MENU(ICON("tank", "t") ICON("kite", "k") ICON("boat", "b"))},
    {"data/scenariodescriptions.xml", NULL, MAPS(MAP("a.scn", 2) MAP("b.scn", 2)),
     MAPS(MAP("A.scn", 4)), MAPS(MAP("A.scn", 4) MAP("b.scn", 2)), "value"},
    {"art/x.vis", NULL, VISUAL(MODEL("hull", "")), VISUAL(MODEL("gun", "")),
     VISUAL(MODEL("hull", "") MODEL("gun", ""))},
    {"art/x.vis", VISUAL(MODEL("hull", "<anim type='Idle'/>")),
     VISUAL(MODEL("hull", "<anim type='Idle'/><anim type='Walk' tweenTime='1'/>")),
     VISUAL(MODEL("hull", "<anim type='Walk' tweenTime='2'/><anim type='Idle'/>")),
     VISUAL(MODEL("hull", "<anim type='Idle'/><anim type='Walk' tweenTime='2'/>")), "value"},
};

static void test_cases(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("case %u: %s", i, cases[i].a);
        test_write(test_format("%u/root/data/other.xml", i), "<a/>");
        if (cases[i].game)
            test_write(test_format("%u/root/%s", i, cases[i].file), cases[i].game);
        const char *game = test_format("%u/game", i);
        scene_build(test_format("%u/root", i), game);
        test_write(test_format("%u/a/%s", i, cases[i].file), cases[i].a);
        test_write(test_format("%u/b/%s", i, cases[i].file), cases[i].b);

        const EraMerge *merge = scene_merge(game, test_format("%u/out", i), test_format("%u/a", i),
                                            test_format("%u/b", i));
        scene_assert_document(test_format("%u/out/%s", i, cases[i].file), cases[i].merged);
        const EraConflict *conflict = era_merge_conflict(merge, 0);
        g_assert_cmpstr(conflict ? era_conflict_kind_name(conflict->kind) : NULL, ==,
                        cases[i].conflict);
        g_assert_null(era_merge_conflict(merge, 1));
    }
}

static void test_diff_by_keys(void)
{
    test_write("a/techs.xml", EFFECTS(EFFECT("LOS", 2, ON("tank")) EFFECT("LOS", 2, ON("kite"))));
    test_write("b/techs.xml", EFFECTS(EFFECT("LOS", 2, ON("Tank") ON("kite"))));
    erakit(0, "diff", "a/techs.xml", "b/techs.xml");
    test_write("b/techs.xml", EFFECTS(EFFECT("LOS", 3, ON("kite"))));
    assert_contains(erakit(1, "diff", "a/techs.xml", "b/techs.xml")->out,
                    "Tech[t]/Effects/Effect[Data|LOS|ProtoUnit|kite]/@amount: 2 -> 3\n");

    test_write("a/squads.xml", SQUAD(COST("Supplies", 100) "<Flag>Flood</Flag>"));
    test_write("b/squads.xml", SQUAD(COST("Power", 100) "<Flag>flood</Flag><Flag>Rebel</Flag>"));
    g_assert_cmpstr(erakit(1, "diff", "a/squads.xml", "b/squads.xml")->out, ==,
                    "Squad[s]/Cost[Supplies]: removed <Cost resourcetype=\"Supplies\">100</Cost>\n"
                    "Squad[s]/Cost[Power]: added <Cost resourcetype=\"Power\">100</Cost>\n"
                    "Squad[s]/Flag: added Rebel\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/keys/cases", test_cases);
    test_add("/keys/diff", test_diff_by_keys);
    return g_test_run();
}
