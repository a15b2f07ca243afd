/* Mods that are based on another mod, and edits that are carried over to a later file. */
#include "scene.h"

#include "merge/carry.h"
#include "system/os.h"

#define BOAT(hitpoints, speed) OBJECT("boat", hitpoints, speed)
#define TWEAKED "tweak/ModData/data/objects.xml"

static void start_on_base(const char *mod)
{
    erakit(0, "mod", "new", mod, "--base", "big");
    erakit(0, "mod", "add", mod, "data/objects.xml");
}

/* `big` changes the tank and adds a boat. `tweak` slows the boat and undoes the tank's speed. */
static void make_mods(void)
{
    scene_make_game();
    g_setenv("ERAKIT_GAME", "game", TRUE);
    test_write("big/data/objects.xml", OBJECTS(OBJECT("tank", 200, 5) JEEP BOAT(10, 10)));
    start_on_base("tweak");
    test_write(TWEAKED, OBJECTS(OBJECT("tank", 200, 1) JEEP BOAT(10, 4)));
}

static void test_only_its_own_changes_count(void)
{
    make_mods();
    g_assert_cmpstr(erakit(1, "diff", "--mod", "tweak")->out, ==,
                    "data\\objects.xml: Object[tank]/Speed: 5 -> 1\n"
                    "data\\objects.xml: Object[boat]/Speed: 10 -> 4\n");
    g_assert_null(era_merge_conflict(scene_merge("game", "out", "tweak", "big"), 0));
    assert_same_file("out/data/objects.xml", TWEAKED);

    /* The other mod beats the base, though the tweak comes last and has the base's value too. */
    test_write("other/data/objects.xml", OBJECTS(OBJECT("tank", 300, 1) JEEP));
    const EraMerge *merge = scene_merge("game", "out", "big", "other", "tweak");
    scene_assert_document("out/data/objects.xml", OBJECTS(OBJECT("tank", 300, 1) JEEP BOAT(10, 4)));
    g_assert_cmpstr(era_merge_conflict(merge, 0)->field->sides[0].title, ==, "big");
    g_assert_null(era_merge_conflict(merge, 1));
}

static void test_two_mods_on_one_base(void)
{
    make_mods();
    start_on_base("second");
    test_write("second/ModData/data/objects.xml", OBJECTS(OBJECT("tank", 200, 5) BOAT(99, 10)));
    const EraMerge *merge = scene_merge("game", "out", "tweak", "second");
    g_assert_null(era_merge_conflict(merge, 0));
    g_assert_true(os_same_file(era_merge_source(merge, 0), "big"));
    scene_assert_document("out/data/objects.xml", OBJECTS(OBJECT("tank", 200, 1) BOAT(99, 4)));
}

static void test_new_version_of_the_base(void)
{
    make_mods();
    merge_mods(0, "tweak", "-o", "out");
    test_write("big/data/objects.xml", OBJECTS(OBJECT("tank", 250, 5) JEEP));
    test_write("big/data/objects_update.xml", OBJECTS(KITE BOAT(20, 10)));
    merge_mods(0, "-o", "out", "--strict");
    scene_assert_document("out/data/objects.xml", OBJECTS(OBJECT("tank", 250, 1) JEEP));
    scene_assert_document("out/data/objects_update.xml", OBJECTS(KITE BOAT(20, 4)));
    assert_lacks(erakit(1, "diff", "--mod", "tweak")->out, "Hitpoints");

    g_assert_true(os_rename("big", "gone", FALSE));
    assert_contains(merge_mods(1, "-o", "out")->err, "is based on the mod \"big\"");
}

static const char *carry(const char *name, const char *old, const char *edited, const char *current,
                         EraTask *task, GError **error)
{
    test_write("old", old);
    test_write("edited", edited);
    test_write("current", current);
    g_autoptr(GBytes) carried =
        merge_carry_over(name, name, test_read_bytes("old"), test_read_bytes("edited"),
                         test_read_bytes("current"), task, error);
    return carried ? test_format("%.*s", (int)g_bytes_get_size(carried),
                                 (const char *)g_bytes_get_data(carried, NULL))
                   : NULL;
}

static void test_carry_over(void)
{
    g_autoptr(EraTask) task = era_task_new(NULL, NULL);
    g_assert_cmpstr(
        carry("data\\gamedata.xml", GAME_DATA(1, 1, 1),
              "<GameData>\n  <A>5</A> <!-- mine -->\n  <B>1</B>\n  <C>7</C>\n</GameData>",
              "<GameData><A>1</A><B>2</B><C>2</C><D>1</D></GameData>", task, NULL),
        ==,
        "<GameData>\n  <A>5</A> <!-- mine -->\n  <B>2</B>\n  <C>7</C>\n  <D>1</D>\n</GameData>");
    assert_contains(era_task_note(task, 0)->message, "changes C too, to 2; your 7 stays");
    g_assert_null(era_task_note(task, 1));

    test_write("carried.xml",
               carry("data\\objects_update.xml", OBJECTS(TANK), OBJECTS(OBJECT("tank", 1, 1)),
                     OBJECTS(JEEP OBJECT("tank", 100, 2)), NULL, NULL));
    scene_assert_document("carried.xml", OBJECTS(JEEP OBJECT("tank", 1, 2)));

    g_autoptr(GError) error = NULL;
    g_assert_null(carry("scenario\\m.scn", "<Scenario/>", "<Scenario a='1'/>", "<Scenario b='1'/>",
                        NULL, &error));
    g_assert_error(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/bases/only-its-own-changes-count", test_only_its_own_changes_count);
    test_add("/bases/two-mods-on-one-base", test_two_mods_on_one_base);
    test_add("/bases/new-version-of-the-base", test_new_version_of_the_base);
    test_add("/bases/carry-over", test_carry_over);
    return g_test_run();
}
