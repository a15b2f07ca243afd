/* The merged folder: its record, refreshing it, and swapping it into the manifest. */
#include "scene.h"

#include "system/os.h"

#include <era/merge.h>
#include <string.h>

static void make_merged_folder(void)
{
    scene_make_game();
    test_write("a/data/objects.xml", OBJECTS(OBJECT("tank", 150, 1) JEEP));
    test_write("a/art/deep/one.ddx", "one");
    test_write("b/data/objects.xml", OBJECTS(OBJECT("tank", 100, 7) JEEP));
    merge_mods(0, "a", "b", "-o", "out");
}

static void test_refresh(void)
{
    make_merged_folder();
    g_auto(GStrv) sources = era_merge_read_sources("out", NULL);
    g_assert_cmpuint(g_strv_length(sources), ==, 2);
    g_assert_true(g_path_is_absolute(sources[1]) && os_same_file(sources[1], "b"));

    test_write("out/notes.txt", "mine");
    test_replace("a/data/objects.xml", "150", "160");
    g_assert_true(os_remove("a/art/deep/one.ddx"));
    merge_mods(0, "-o", "out");
    scene_assert_document("out/data/objects.xml", OBJECTS(OBJECT("tank", 160, 7) JEEP));
    g_assert_cmpstr(test_list("out"), ==, ".erakit-merge\ndata/objects.xml\nnotes.txt\n");
    g_assert_false(test_exists("out/art"));

    assert_contains(merge_mods(1, "-o", "a")->err, "not the result of a merge");
    merge_mods(2, "a", "b");
}

static void test_changed_files_stay(void)
{
    make_merged_folder();
    test_write("out/data/objects.xml", "mine");
    test_write("b/art/two.ddx", "two");
    const TestRun *run = merge_mods(1, "-o", "out");
    assert_contains(run->err, "objects.xml: is not as a merge left it");
    assert_contains(run->err, "--force");
    g_assert_cmpstr(test_read("out/data/objects.xml"), ==, "mine");
    g_assert_false(test_exists("out/art/two.ddx"));

    test_write("out/art/deep/one.ddx", "mine");
    assert_contains(merge_mods(0, "b", "-o", "out", "--force")->err, "one.ddx: is no longer part");
    assert_same_file("out/data/objects.xml", "b/data/objects.xml");
    g_assert_cmpstr(test_read("out/art/deep/one.ddx"), ==, "mine");
}

static void test_changed_leftover_stops(void)
{
    make_merged_folder();
    test_write("out/art/deep/one.ddx", "mine");
    assert_contains(merge_mods(1, "b", "-o", "out")->err, "one.ddx: is no longer part");
    scene_assert_document("out/data/objects.xml", OBJECTS(OBJECT("tank", 150, 7) JEEP));
}

static void test_equal_files_are_not_adopted(void)
{
    scene_make_game();
    test_write("a/art/one.ddx", "one");
    test_write("b/art/two.ddx", "two");
    test_write("out/art/one.ddx", "one");
    merge_mods(0, "a", "-o", "out");
    merge_mods(0, "b", "-o", "out");
    g_assert_cmpstr(test_list("out"), ==, ".erakit-merge\nart/one.ddx\nart/two.ddx\n");
}

static void test_not_into_a_source(void)
{
    make_merged_folder();
    const char *before = test_list("a");
    assert_contains(merge_mods(1, "a", "b", "-o", "a", "--force")->err, "is the mod a");
    assert_contains(merge_mods(1, "a", "b", "-o", "a/art/in")->err, "lies inside the mod a");
    g_assert_cmpstr(test_list("a"), ==, before);
}

static void test_bad_records(void)
{
    make_merged_folder();
    test_write("outside.txt", "one");
    /* The first is the source's, and the second the merge's own. */
    for (guint i = 0; i < 2; i++)
        test_replace("out/.erakit-merge", "art\\deep\\one.ddx", "..\\outside.txt");
    merge_mods(0, "b", "-o", "out");
    g_assert_true(test_exists("outside.txt"));

    test_replace("out/.erakit-merge", "<Merge version=\"2\"", "<Merge version=\"3\"");
    assert_contains(merge_mods(1, "b", "-o", "out", "--force")->err, "later erakit");
    test_write("out/.erakit-merge", "<Merge");
    assert_contains(merge_mods(1, "b", "-o", "out")->err, "damaged");
    merge_mods(0, "b", "-o", "out", "--force");
}

static gboolean stop_after_first_file(const char *phase, guint64 done, guint64 total, gpointer data)
{
    return strcmp(phase, "writing") != 0 || done < total;
}

static void test_run_after_one_cut_short(void)
{
    make_merged_folder();
    test_write("a/art/deep/one.ddx", "second");
    test_replace("a/data/objects.xml", "150", "160");
    g_autoptr(EraGame) game = era_game_open(&(EraGameOptions){.folder = "game"}, NULL, NULL);
    g_autoptr(EraMerge) merge = era_merge_new(game, (const char *[]){"a", "b", NULL}, NULL, NULL);
    g_autoptr(EraTask) task = era_task_new(stop_after_first_file, NULL);
    era_task_set_jobs(task, 1);
    g_autoptr(GError) error = NULL;
    g_assert_false(era_merge_write(merge, "out", NULL, task, &error));
    g_assert_error(error, ERA_ERROR, ERA_ERROR_CANCELLED);
    g_assert_cmpstr(test_read("out/art/deep/one.ddx"), ==, "one");
    assert_contains(test_read("out/data/objects.xml"), "150");

    test_write("a/art/deep/one.ddx", "third");
    merge_mods(0, "-o", "out");
    g_assert_cmpstr(test_read("out/art/deep/one.ddx"), ==, "third");
    assert_contains(test_read("out/data/objects.xml"), "160");
}

static void test_not_beside_mod_data(void)
{
    make_merged_folder();
    erakit(0, "mod", "new", "fresh");
    assert_contains(merge_mods(1, "a", "b", "-o", "fresh")->err, "keeps its files in ModData");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/folder/refresh", test_refresh);
    test_add("/folder/changed-files-stay", test_changed_files_stay);
    test_add("/folder/changed-leftover-stops", test_changed_leftover_stops);
    test_add("/folder/equal-files-are-not-adopted", test_equal_files_are_not_adopted);
    test_add("/folder/not-into-a-source", test_not_into_a_source);
    test_add("/folder/bad-records", test_bad_records);
    test_add("/folder/run-after-one-cut-short", test_run_after_one_cut_short);
    test_add("/folder/not-beside-mod-data", test_not_beside_mod_data);
    return g_test_run();
}
