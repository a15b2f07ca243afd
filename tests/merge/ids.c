/* Ids that two mods take for different things. */
#include "scene.h"

#include <string.h>

#define STRING(id, text) "<String _locID='" #id "'>" text "</String>"
#define STRINGS(content)                                                                           \
    "<StringTable><Language>" STRING(1, "base") content "</Language></StringTable>"
#define NAMED(name, id) "<Squad name='" name "'><DisplayNameID>" #id "</DisplayNameID></Squad>"
#define SQUADS(content) "<Squads>" NAMED("base", 1) content "</Squads>"

static void make_game_with_strings(void)
{
    test_write("root/data/stringtable-en.xml", STRINGS(""));
    test_write("root/data/stringtable-de.xml", STRINGS(""));
    test_write("root/data/squads.xml", SQUADS(""));
    scene_build("root", "game");
}

static void test_strings(void)
{
    make_game_with_strings();
    test_write("a/data/stringtable-en.xml", STRINGS(STRING(500, "Tank") STRING(501, "Shared")));
    test_write("a/data/squads.xml", SQUADS(NAMED("tank", 500)));
    test_write("b/data/stringtable-en.xml", STRINGS(STRING(500, "Medic") STRING(501, "Shared")));
    test_write("b/data/stringtable-de.xml", "<!-- mine -->" STRINGS(STRING(500, "Arzt")));
    test_write("b/data/squads.xml", SQUADS(NAMED("medic", 500) NAMED("other", 501)));
    test_write(
        "b/data/triggerscripts/say.triggerscript",
        "<TriggerSystem><TriggerVars><TriggerVar ID='500' Type='LocStringID'>500</TriggerVar>"
        "<TriggerVar ID='1' Type='Integer'>500</TriggerVar></TriggerVars></TriggerSystem>");
    test_write("b/scenario/m/m.scn",
               "<Scenario><Objectives><Objective id='500'><Description>$$500$$"
               "</Description></Objective></Objectives></Scenario>");
    test_write("b/data/tips.xml", "<TipList><Tip _locID='500'/></TipList>");
    test_write(
        "b/data/scenariodescriptions.xml",
        "<ScenarioDescriptions><ScenarioInfo File='m' NameStringID='500'/></ScenarioDescriptions>");

    g_assert_null(era_merge_conflict(scene_merge("game", "out", "a", "b"), 0));
    scene_assert_document("out/data/squads.xml",
                          SQUADS(NAMED("tank", 500) NAMED("medic", 60000) NAMED("other", 501)));
    scene_assert_document(
        "out/data/stringtable-en.xml",
        STRINGS(STRING(500, "Tank") STRING(60000, "Medic") STRING(501, "Shared")));
    g_assert_cmpstr(test_read("out/data/stringtable-de.xml"), ==,
                    "<!-- mine -->" STRINGS(STRING(60000, "Arzt")));
    assert_contains(
        test_read("out/data/triggerscripts/say.triggerscript"),
        "ID='500' Type='LocStringID'>60000</TriggerVar><TriggerVar ID='1' Type='Integer'>500<");
    assert_contains(test_read("out/scenario/m/m.scn"), "id='500'><Description>$$60000$$<");
    assert_contains(test_read("out/data/tips.xml"), "'60000'");
    assert_contains(test_read("out/data/scenariodescriptions.xml"), "'60000'");

    /* A mod that has the second one's text shares its new id, and the ids do not change. */
    test_copy("b", "c");
    scene_merge("game", "again", "a", "b", "c");
    erakit(0, "diff", "out", "again");
}

static void test_string_that_differs_in_one_language(void)
{
    make_game_with_strings();
    for (const char *mod = "a\0b\0"; *mod; mod += 2) {
        test_write(test_format("%s/data/stringtable-en.xml", mod), STRINGS(STRING(500, "Bat")));
        test_write(test_format("%s/data/stringtable-de.xml", mod),
                   *mod == 'a' ? STRINGS(STRING(500, "Keule"))
                               : STRINGS(STRING(500, "Fledermaus")));
    }
    g_assert_null(era_merge_conflict(scene_merge("game", "out", "a", "b"), 0));
    scene_assert_document("out/data/stringtable-de.xml",
                          STRINGS(STRING(500, "Keule") STRING(60000, "Fledermaus")));
}

#define BELL "data/triggerscripts/bell.triggerscript"
#define VAR(id, type, value)                                                                       \
    "<TriggerVar ID='" #id "' Type='" type "' Name='v'>" #value "</TriggerVar>"
#define USE(id, var) "<Effect ID='" #id "' DBID='9'><Input SigID='1'>" #var "</Input></Effect>"
#define TRIGGER(id, effects)                                                                       \
    "<Trigger ID='" #id "' Name='t'><TriggerEffectsOnTrue>" effects                                \
    "</TriggerEffectsOnTrue></Trigger>"
#define SYSTEM(next, group, vars, triggers)                                                        \
    "<TriggerSystem NextTriggerVarID='" #next "'><TriggerGroups><Group ID='0'>" group              \
    "</Group></TriggerGroups>"                                                                     \
    "<TriggerVars>" vars "</TriggerVars><Triggers>" triggers "</Triggers></TriggerSystem>"
#define OLD_VARS VAR(1, "Integer", 5) VAR(2, "Integer", 5)
/* It adds a trigger that says `value`, and lets the game's trigger start it. */
#define EXTENDED(value)                                                                            \
    SYSTEM(5, "1,2", OLD_VARS VAR(3, "Integer", value) VAR(4, "Trigger", 2),                       \
           TRIGGER(1, USE(0, 1) USE(1, 4)) TRIGGER(2, USE(0, 3)))

static const struct {
    const char *a;
    const char *b;
    const char *merged;
} scripts[] = {
    {EXTENDED(7), EXTENDED(8),
     SYSTEM(7, "1,3,2",
            OLD_VARS VAR(3, "Integer", 7) VAR(4, "Trigger", 2) VAR(5, "Integer", 8)
                VAR(6, "Trigger", 3),
            TRIGGER(1, USE(0, 1) USE(1, 4) USE(2, 6)) TRIGGER(2, USE(0, 3)) TRIGGER(3, USE(0, 5)))},
    /* What one mod has taken over from the other is there once. */
    {SYSTEM(5, "1,2",
            VAR(1, "Integer", 6) VAR(2, "Integer", 5) VAR(3, "Integer", 7) VAR(4, "Trigger", 2),
            TRIGGER(1, USE(0, 1) USE(1, 4)) TRIGGER(2, USE(0, 3))),
     EXTENDED(7),
     SYSTEM(5, "1,2",
            VAR(1, "Integer", 6) VAR(2, "Integer", 5) VAR(3, "Integer", 7) VAR(4, "Trigger", 2),
            TRIGGER(1, USE(0, 1) USE(1, 4)) TRIGGER(2, USE(0, 3)))},
    /* Equal variables with different uses are two. */
    {SYSTEM(4, "1", OLD_VARS VAR(3, "Integer", 0), TRIGGER(1, USE(0, 1) USE(1, 3))),
     SYSTEM(4, "1", OLD_VARS VAR(3, "Integer", 0), TRIGGER(1, USE(0, 3))),
     SYSTEM(5, "1", OLD_VARS VAR(3, "Integer", 0) VAR(4, "Integer", 0),
            TRIGGER(1, USE(0, 4) USE(1, 3)))},
    /* A variable that one removes stays if the other needs it. */
    {SYSTEM(3, "1", VAR(1, "Integer", 5), TRIGGER(1, USE(0, 1))),
     SYSTEM(3, "1", OLD_VARS, TRIGGER(1, USE(0, 1) USE(1, 2))),
     SYSTEM(3, "1", OLD_VARS, TRIGGER(1, USE(0, 1) USE(1, 2)))},
};

static void test_scripts(void)
{
    test_write("root/" BELL, SYSTEM(3, "1", OLD_VARS, TRIGGER(1, USE(0, 1))));
    scene_build("root", "game");
    for (gsize i = 0; i < G_N_ELEMENTS(scripts); i++) {
        test_write("a/" BELL, scripts[i].a);
        test_write("b/" BELL, scripts[i].b);
        g_assert_null(era_merge_conflict(scene_merge("game", "out", "a", "b"), 0));
        scene_assert_document("out/" BELL, scripts[i].merged);
    }

    test_write("a/" BELL,
               SYSTEM(3, "1", VAR(1, "Tech", x) VAR(2, "Power", y), TRIGGER(1, USE(0, 1))));
    const EraMerge *merge = scene_merge("game", "out", "a", "b");
    g_assert_cmpint(era_merge_conflict(merge, 0)->kind, ==, ERA_CONFLICT_FILE);
    assert_same_file("out/" BELL, "b/" BELL);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/ids/strings", test_strings);
    test_add("/ids/string-that-differs-in-one-language", test_string_that_differs_in_one_language);
    test_add("/ids/scripts", test_scripts);
    return g_test_run();
}
