/* Conflicts in the game's words, the choices that settle them, and what a merge breaks. */
#include "scene.h"

#include "system/os.h"

#define UNIT(name, id, hitpoints, sight)                                                           \
    "<Object name='" name "'><DisplayNameID>" #id "</DisplayNameID><Hitpoints>" #hitpoints         \
    "</Hitpoints><LOS>" #sight "</LOS><Tactics>" name ".tactics</Tactics></Object>"
#define UNITS(a, b, c) OBJECTS(UNIT("tank", 1, a, b) UNIT("kite", 2, c, 1))
#define GUN(range)                                                                                 \
    "<TacticData><Weapon><Name>Gun</Name><MaxRange>" #range "</MaxRange></Weapon></TacticData>"

static void make_mods(void)
{
    test_write("root/data/objects.xml", UNITS(100, 10, 50));
    test_write("root/data/tactics/tank.tactics", GUN(30));
    test_write("root/data/stringtable-en.xml",
               "<StringTable><Language><String _locID='1'>Big Tank"
               "</String><String _locID='2'>Kite</String></Language></StringTable>");
    scene_build("root", "game");
    test_write("a/data/objects.xml", UNITS(101, 11, 51));
    test_write("a/data/tactics/tank.tactics", GUN(31));
    test_write("b/data/objects.xml", UNITS(102, 12, 52));
    test_write("b/data/tactics/tank.tactics", GUN(32));
}

static void test_groups(void)
{
    make_mods();
    test_write("c/data/objects.xml", UNITS(101, 10, 50));
    const EraMerge *merge = scene_merge("game", "out", "a", "b", "c");
    const EraConflictGroup *tank = era_merge_conflict_group(merge, 0);
    g_assert_cmpstr(tank->title, ==, "Big Tank");
    g_assert_cmpstr(tank->kind, ==, "object");
    g_assert_cmpstr(tank->pattern, ==, "Object[tank]");
    g_assert_cmpuint(tank->n_conflicts, ==, 2);

    const EraFieldConflict *field = tank->conflicts[0];
    g_assert_cmpstr(field->label, ==, "Hit points");
    g_assert_cmpstr(field->game.text, ==, "100");
    g_assert_cmpuint(field->n_sides, ==, 3);
    g_assert_cmpstr(field->sides[1].title, ==, "b");
    g_assert_cmpstr(field->sides[1].text, ==, "102");
    g_assert_true(field->sides[0].wins && !field->sides[1].wins && field->sides[2].wins);
    g_assert_cmpstr(era_merge_conflict(merge, 0)->summary, ==,
                    "Big Tank (tank): Hit points: 102 (b) loses to 101 (c); the game has 100");

    const EraConflictGroup *weapons = era_merge_conflict_group(merge, 2);
    g_assert_cmpstr(weapons->title, ==, "Weapons of Big Tank");
    g_assert_cmpstr(weapons->conflicts[0]->pattern, ==,
                    "data\\tactics\\tank.tactics:Weapon[Gun]/MaxRange");
    g_assert_null(era_merge_conflict_group(merge, 3));
}

static void test_patterns(void)
{
    make_mods();
    static const struct {
        const char *first;
        const char *second;
        const char *objects;
        const char *gun;
    } cases[] = {
        {"a:*", "a:*", UNITS(101, 11, 51), GUN(31)},
        {"a:data/objects.xml", "a:objects.xml", UNITS(101, 11, 51), GUN(32)},
        {"a:*.tactics", "a:Object[KITE]", UNITS(102, 12, 51), GUN(31)},
        {"a:tank/LOS", "a:tank.tactics:Weapon[Gun]", UNITS(102, 11, 52), GUN(31)},
        {"a:*/Hitpoints", "a:*/Hitpoints", UNITS(101, 12, 51), GUN(32)},
        {"a:big tank/Hitpoints", "a:Kite", UNITS(101, 12, 51), GUN(32)},
        /* The smaller thing counts, and else the later choice. */
        {"b:tank/LOS", "a:*", UNITS(101, 12, 51), GUN(31)},
        {"a:tank", "b:Object[tank]", UNITS(102, 12, 52), GUN(32)},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        merge_mods(0, "a", "b", "-o", "out", "--forget", "all", "--prefer", cases[i].first,
                   "--prefer", cases[i].second);
        scene_assert_document("out/data/objects.xml", cases[i].objects);
        scene_assert_document("out/data/tactics/tank.tactics", cases[i].gun);
    }
    merge_mods(2, "a", "b", "-o", "out", "--prefer", "a");
    assert_contains(merge_mods(1, "a", "b", "-o", "out", "--prefer", "z:*")->err,
                    "not among the mods");
    assert_contains(merge_mods(0, "a", "b", "--dry-run", "--prefer", "a:boat")->err,
                    "matches no conflict");
}

static void test_choices_last(void)
{
    make_mods();
    merge_mods(1, "a", "b", "-o", "out", "--strict", "--prefer", "a:tank");
    const TestRun *run =
        merge_mods(0, "a", "b", "-o", "out", "--strict", "--prefer", "a:*", "--json");
    assert_json(run, "conflicts.0.chosen", "true");
    assert_json(run, "conflicts.0.winner_value", "101");

    /* They outlast a merge without the mod, and a new version of it in another place. */
    merge_mods(0, "b", "-o", "out");
    test_copy("a", "new/a");
    test_write("new/a/data/objects.xml", UNITS(103, 11, 51));
    g_assert_true(os_rename("a", "gone", FALSE));
    merge_mods(0, "new/a", "b", "-o", "out", "--strict");
    scene_assert_document("out/data/objects.xml", UNITS(103, 11, 51));

    merge_mods(0, "-o", "out", "--forget", "*");
    scene_assert_document("out/data/objects.xml", UNITS(102, 12, 52));
}

static void test_choose_a_file(void)
{
    make_mods();
    test_write("a/art/tank.ddx", "red");
    test_write("b/art/tank.ddx", "blue");
    merge_mods(0, "a", "b", "-o", "out", "--prefer", "a:art");
    g_assert_cmpstr(test_read("out/art/tank.ddx"), ==, "red");
}

static void test_used_and_removed(void)
{
    make_mods();
    test_write("a/data/objects.xml", OBJECTS(UNIT("tank", 1, 100, 10)));
    test_write("b/data/squads.xml",
               "<Squads><Squad name='s'><Units><Unit>kite</Unit></Units></Squad></Squads>");
    test_write("b/data/objects.xml", UNITS(102, 10, 50));
    test_write("b/data/tactics/tank.tactics", GUN(30));
    const TestRun *run = merge_mods(1, "a", "b", "--dry-run", "--strict", "--json");
    assert_json(run, "conflicts.#", "1");
    assert_json(run, "conflicts.0.kind", "missing");
    assert_json(run, "conflicts.0.element", "Squad[s]/Units/Unit[kite]");
    assert_contains(merge_mods(0, "b", "a", "--dry-run")->out, "b uses kite, which a removes");

    /* What a mod breaks by itself is not the merge's doing. */
    test_copy("b/data/squads.xml", "a/data/squads.xml");
    merge_mods(0, "a", "b", "--dry-run", "--strict");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/conflicts/groups", test_groups);
    test_add("/conflicts/patterns", test_patterns);
    test_add("/conflicts/choices-last", test_choices_last);
    test_add("/conflicts/choose-a-file", test_choose_a_file);
    test_add("/conflicts/used-and-removed", test_used_and_removed);
    return g_test_run();
}
