/* What erakit mod merge makes of the mods' files. */
#include "scene.h"

#define SKIPPED_TANK                                                                               \
    "<Object name='tank' update='true'><Hitpoints>100</Hitpoints><Speed>1</Speed></Object>"

static void test_changes_combine(void)
{
    scene_make_game();
    test_write("a/data/objects.xml", OBJECTS(OBJECT("tank", 150, 1) JEEP "<Odd n='1'/>"));
    test_write("a/art/new.ddx", "new");
    test_write("a/data/raid.triggerscript", "<!-- mine -->" SCRIPT(2, 1));
    test_write("b/ModData/Data/Objects.xml", OBJECTS(OBJECT("tank", 100.0, 7)));
    erakit(0, "to-xmb", "b/ModData/Data/Objects.xml", "-o", "c/data/objects.xml.xmb");
    test_write("b/ModData/Data/raid.triggerscript", SCRIPT(1.0, 1));
    test_write("b/ModData/art/tank.ddx", "paint");
    test_write("b/ModData/Data/objects.xml.bak", "x");

    g_assert_cmpstr(merge_mods(0, "a", "b", "c", "-o", "out", "--strict")->out, ==, "");
    g_assert_cmpstr(test_list("out"), ==,
                    ".erakit-merge\nart/new.ddx\ndata/objects.xml\ndata/raid.triggerscript\n");
    scene_assert_document("out/data/objects.xml", OBJECTS(OBJECT("tank", 150, 7) "<Odd n='1'/>"));
    assert_same_file("out/data/raid.triggerscript", "a/data/raid.triggerscript");
}

static void test_conflicts(void)
{
    scene_make_game();
    test_write("a/data/objects.xml", OBJECTS(OBJECT("tank", 150, 1) JEEP));
    test_write("b/data/objects.xml", OBJECTS(OBJECT("tank", 170, 1) JEEP));
    const char *line =
        "conflict: data\\objects.xml: tank: Hit points: 150 (a) loses to 170 (b); the "
        "game has 100  {Object[tank]/Hitpoints}\n";
    g_assert_cmpstr(merge_mods(1, "a", "b", "-o", "out", "--strict")->out, ==, line);
    g_assert_cmpstr(merge_mods(0, "a", "b", "--dry-run", "-o", "out")->out, ==, line);
    merge_mods(1, "a", "b", "--dry-run", "--strict");
    g_assert_false(test_exists("out"));

    const TestRun *run = merge_mods(0, "a", "b", "-o", "out", "--json");
    assert_json(run, "conflicts.#", "1");
    assert_json(run, "conflicts.0.kind", "value");
    assert_json(run, "conflicts.0.game_value", "100");
    assert_json(run, "conflicts.0.loser_value", "150");
    assert_json(run, "conflicts.0.winner", test_json(run, "sources.1"));
    assert_json(run, "names.0", "data\\objects.xml");
    scene_assert_document("out/data/objects.xml", OBJECTS(OBJECT("tank", 170, 1) JEEP));
}

static void test_whole_files(void)
{
    scene_make_game();
    static const char *const files[][3] = {
        {"art/tank.ddx", "red", "blue"},
        {"data/new.xml", "<a><b>1</b></a>", "<a><c>1</c></a>"},
        {"scenario/raid.scn", "<Scenario a='1'/>", "<Scenario b='1'/>"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        test_write(test_format("a/%s", files[i][0]), files[i][1]);
        test_write(test_format("b/%s", files[i][0]), files[i][2]);
    }
    test_write("a/README.txt", "a");
    test_write("b/README.txt", "b");
    test_write("a/docs/readme.md", "a");
    test_write("b/docs/readme.md", "b");
    test_write("a/data/same.xml", "<a>1</a>");
    test_write("b/data/same.xml", "<a>1.0</a>");

    const TestRun *run = merge_mods(0, "a", "b", "-o", "out", "--json");
    assert_json(run, "conflicts.#", "3");
    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        assert_json(run, test_format("conflicts.%u.kind", i), "file");
        g_assert_cmpstr(test_read(test_format("out/%s", files[i][0])), ==, files[i][2]);
    }
}

static void test_malformed(void)
{
    scene_make_game();
    test_write("a/data/objects.xml", OBJECTS(OBJECT("tank", 150, 1) JEEP));
    test_write("b/data/objects.xml", OBJECTS(OBJECT("tank", 100, 7) JEEP));
    test_write("broken/data/objects.xml", "<Objects>\n</Object></Objects>");

    assert_contains(merge_mods(1, "a", "broken", "b", "-o", "out")->err, "objects.xml:2:");
    assert_contains(merge_mods(1, "broken", "a", "-o", "out")->err,
                    "other mods change this file too");
    g_assert_false(test_exists("out"));

    /* Beside an untouched copy, and a change to the table's other file, it goes in as it is. */
    test_write("b/data/objects.xml", OBJECTS(TANK JEEP));
    test_write("b/data/objects_update.xml", OBJECTS(OBJECT("kite", 21, 3)));
    assert_contains(merge_mods(0, "broken", "b", "-o", "out", "--strict")->err, "objects.xml:2:");
    assert_same_file("out/data/objects.xml", "broken/data/objects.xml");
    assert_same_file("out/data/objects_update.xml", "b/data/objects_update.xml");

    test_write("broken/data/gamedata.xml", "<GameData>\n<A></GameData>");
    test_write("c/data/gamedata.xml", GAME_DATA(3, 2, 1));
    assert_contains(merge_mods(1, "broken", "c", "-o", "out")->err, "gamedata.xml:2:");
}

static void test_made_from_hidden_version(void)
{
    scene_make_game();
    test_write("old/data/gamedata.xml", GAME_DATA(5, 1, 1));
    test_write("new/data/gamedata.xml", GAME_DATA(1, 2, 6));

    assert_contains(merge_mods(0, "old", "-o", "out")->err, "made to the one in root_update.era");
    g_assert_cmpstr(test_read("out/data/gamedata.xml"), ==, GAME_DATA(5, 2, 1));

    assert_contains(merge_mods(0, "new", "old", "-o", "out", "--strict")->err, "in root.era");
    scene_assert_document("out/data/gamedata.xml", GAME_DATA(5, 2, 6));

    assert_contains(merge_mods(0, "new", "root", "-o", "out", "--strict")->err, "untouched copy");
    g_assert_cmpstr(test_list("out"), ==, ".erakit-merge\ndata/gamedata.xml\n");
    assert_same_file("out/data/gamedata.xml", "new/data/gamedata.xml");
}

static void test_edit_follows_moved_object(void)
{
    scene_make_game();
    test_write("edit/data/objects.xml", OBJECTS(OBJECT("tank", 150, 1) JEEP));
    static const char *const ways_to_leave[] = {OBJECTS(JEEP), OBJECTS(SKIPPED_TANK JEEP)};
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(ways_to_leave); i++) {
        test_write("move/data/objects.xml", ways_to_leave[i / 2]);
        test_write("move/data/objects_update.xml", OBJECTS(KITE OBJECT("tank", 100, 7)));
        merge_mods(0, i % 2 ? "edit" : "move", i % 2 ? "move" : "edit", "-o", "out", "--strict");
        scene_assert_document("out/data/objects.xml", ways_to_leave[i / 2]);
        scene_assert_document("out/data/objects_update.xml", OBJECTS(KITE OBJECT("tank", 150, 7)));
    }

    test_write("edit/data/objects.xml", OBJECTS(OBJECT("tank", 100, 8) JEEP));
    g_assert_cmpstr(merge_mods(0, "move", "edit", "-o", "out")->out, ==,
                    "conflict: data\\objects_update.xml: tank: Speed: 7 (move) loses to 8 (edit); "
                    "the game has 1  {Object[tank]/Speed}\n");
}

static void test_move_against_removal(void)
{
    scene_make_game();
    test_write("move/data/objects.xml", OBJECTS(TANK JEEP KITE));
    test_write("move/data/objects_update.xml", OBJECTS(""));
    test_write("remove/data/objects_update.xml", OBJECTS(""));

    assert_contains(merge_mods(0, "move", "remove", "-o", "out")->out,
                    "(move) loses to removing it (remove)");
    g_assert_false(test_exists("out/data/objects.xml"));
    assert_contains(merge_mods(0, "remove", "move", "-o", "out")->out,
                    "kite: removing it (remove) loses to");
    scene_assert_document("out/data/objects.xml", OBJECTS(TANK JEEP KITE));
    scene_assert_document("out/data/objects_update.xml", OBJECTS(""));
}

static void test_one_new_object_in_two_files(void)
{
    scene_make_game();
    test_write("a/data/objects.xml", OBJECTS(OBJECT("tank", 150, 1) JEEP OBJECT("boat", 1, 1)));
    test_write("b/data/objects_update.xml", OBJECTS(KITE OBJECT("Boat", 2, 2)));
    const TestRun *run = merge_mods(0, "a", "b", "-o", "out", "--json");
    assert_json(run, "conflicts.#", "1");
    assert_json(run, "conflicts.0.kind", "added");
    scene_assert_document("out/data/objects.xml", OBJECTS(OBJECT("tank", 150, 1) JEEP));
    assert_same_file("out/data/objects_update.xml", "b/data/objects_update.xml");
}

static void test_repeat_is_said(void)
{
    scene_make_game();
    test_write("a/data/objects_update.xml", OBJECTS(KITE TANK));
    assert_contains(merge_mods(1, "a", "-o", "out", "--strict")->out,
                    "tank: is defined in data\\objects.xml (the game) and again in "
                    "data\\objects_update.xml (a)");
}

static void test_map_files(void)
{
    scene_make_game();
    test_write("map/art/rock.vis", "<v><a>1</a><b>1</b></v>");
    erakit(0, "build", "map", "-o", "game/canyon.era");
    merge_mods(0, "map", "-o", "out");
    assert_same_file("out/art/rock.vis", "map/art/rock.vis");

    test_write("a/art/rock.vis", "<v><a>2</a><b>1</b></v>");
    test_write("b/art/rock.vis", "<v><a>1</a><b>2</b></v>");
    merge_mods(0, "a", "b", "-o", "out", "--strict");
    scene_assert_document("out/art/rock.vis", "<v><a>2</a><b>2</b></v>");
}

static void test_untouched_map_file_is_no_change(void)
{
    scene_make_game();
    test_write("map/art/rock.ddx", "rock");
    erakit(0, "build", "map", "-o", "game/canyon.era");
    test_write("moss/art/rock.ddx", "moss");
    merge_mods(0, "moss", "map", "-o", "out", "--strict");
    g_assert_cmpstr(test_read("out/art/rock.ddx"), ==, "moss");
    merge_mods(0, "map", "map", "-o", "out", "--strict");
    g_assert_cmpstr(test_read("out/art/rock.ddx"), ==, "rock");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/mods/changes-combine", test_changes_combine);
    test_add("/mods/conflicts", test_conflicts);
    test_add("/mods/whole-files", test_whole_files);
    test_add("/mods/malformed", test_malformed);
    test_add("/mods/made-from-hidden-version", test_made_from_hidden_version);
    test_add("/mods/edit-follows-moved-object", test_edit_follows_moved_object);
    test_add("/mods/move-against-removal", test_move_against_removal);
    test_add("/mods/one-new-object-in-two-files", test_one_new_object_in_two_files);
    test_add("/mods/repeat-is-said", test_repeat_is_said);
    test_add("/mods/map-files", test_map_files);
    test_add("/mods/untouched-map-file-is-no-change", test_untouched_map_file_is_no_change);
    return g_test_run();
}
