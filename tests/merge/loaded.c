/* A merge that the game loads: its place in the list of mods, and keeping it true. */
#include "scene.h"

#include "system/os.h"

#include <string.h>

/* The manifest's lines, as "a ;b ". */
static const char *listed(void)
{
    g_autoptr(EraManifest) manifest = era_manifest_load("ModManifest.txt", NULL, NULL);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < manifest->n_entries; i++) {
        g_autofree char *name = g_path_get_basename(manifest->entries[i].folder);
        g_string_append_printf(text, "%s%s ", manifest->entries[i].enabled ? "" : ";", name);
    }
    return test_keep(g_string_free(text, FALSE), g_free);
}

/* `names` has a letter for each mod to enable. */
static void make_mods(const char *names)
{
    scene_make_game();
    g_setenv("ERAKIT_GAME", "game", TRUE);
    g_setenv("ERAKIT_MANIFEST", "ModManifest.txt", TRUE);
    test_write("a/data/objects.xml", OBJECTS(OBJECT("tank", 150, 1) JEEP));
    test_write("b/data/objects.xml", OBJECTS(OBJECT("tank", 100, 7) JEEP));
    test_write("c/data/gamedata.xml", GAME_DATA(9, 2, 1));
    test_write("z/art/tank.ddx", "red");
    for (; *names; names++)
        g_assert_true(era_manifest_add("ModManifest.txt", test_format("%c", *names), NULL, NULL));
}

static void test_swap(void)
{
    make_mods("ab");
    merge_mods(0, "a", "b", "-o", "out");
    merge_mods(0, "-o", "out", "--swap", "--manifest", "ModManifest.txt");
    g_assert_cmpstr(listed(), ==, ";a ;b out ");
    merge_mods(0, "-o", "out", "--swap-back", "--manifest", "ModManifest.txt");
    g_assert_cmpstr(listed(), ==, "a b ");

    merge_mods(0, "-o", "out", "--swap", "--manifest", "ModManifest.txt");
    g_assert_true(os_rename("a", "elsewhere", FALSE));
    assert_contains(merge_mods(0, "-o", "out", "--swap-back", "--manifest", "ModManifest.txt")->err,
                    "is gone");
    g_assert_cmpstr(listed(), ==, ";a b ");
    g_assert_true(test_exists("out/data/objects.xml"));
}

static void test_swap_keeps_the_list(void)
{
    make_mods("abzc");
    erakit(0, "manifest", "disable", "c");
    merge_mods(0, "a", "b", "-o", "out", "--swap");
    g_assert_cmpstr(listed(), ==, ";a ;b out z ;c ");
    merge_mods(0, "a", "c", "-o", "out", "--swap");
    g_assert_cmpstr(listed(), ==, ";a ;b out z ;c ");
    merge_mods(0, "-o", "out", "--swap-back");
    g_assert_cmpstr(listed(), ==, "a b z ;c ");
}

static void test_takes_the_enabled_mods(void)
{
    make_mods("abz");
    erakit(0, "manifest", "disable", "z");
    assert_json(merge_mods(0, "-o", "out", "--swap", "--json"), "sources.#", "2");
    scene_assert_document("out/data/objects.xml", OBJECTS(OBJECT("tank", 150, 7) JEEP));

    erakit(0, "manifest", "add", "c");
    assert_json(merge_mods(0, "-o", "more", "--swap", "--json"), "sources.#", "3");
    g_assert_cmpstr(listed(), ==, ";a ;b ;out ;z ;c more ");
    g_auto(GStrv) sources = era_merge_read_file_sources("more", "Data/GameData.xml", NULL);
    g_assert_true(os_same_file(sources[0], "c") && !sources[1]);
}

static const char *find_stale(void)
{
    g_autoptr(EraGame) game = era_game_open(NULL, NULL, NULL);
    char *reason = NULL;
    g_assert_true(era_merge_find_stale(game, "out", &reason, NULL));
    return test_keep(reason, g_free);
}

static void test_stays_true(void)
{
    make_mods("ab");
    merge_mods(0, "-o", "out", "--swap");
    erakit(0, "set", "a/data/objects.xml", "//Object[1]/Hitpoints", "300");
    scene_assert_document("out/data/objects.xml", OBJECTS(OBJECT("tank", 300, 7) JEEP));
    erakit(0, "mod", "undo", "a");
    scene_assert_document("out/data/objects.xml", OBJECTS(OBJECT("tank", 150, 7) JEEP));
    g_assert_null(find_stale());
    assert_lacks(erakit(0, "check")->out, "merge");

    test_replace("a/data/objects.xml", "150", "160");
    assert_contains(erakit(1, "check", "--strict")->out, "the mod \"a\" has changed");
    merge_mods(0, "-o", "out");
    g_assert_null(find_stale());

    test_write("root_update/data/objects_update.xml", OBJECTS(OBJECT("kite", 21, 3)));
    erakit(0, "build", "root_update", "-o", "game/root_update.era");
    g_assert_cmpstr(find_stale(), ==, "the game's files have changed");
}

/* A large picture is known by its size and time, and so is not read again. */
static void test_changed_picture(void)
{
    make_mods("az");
    g_autofree char *picture = g_strnfill(100000, 'x');
    test_write("z/art/tank.ddx", picture);
    merge_mods(0, "-o", "out", "--swap");
    g_assert_null(find_stale());
    picture[500] = 'y';
    test_write("z/art/tank.ddx", picture);
    g_assert_cmpstr(find_stale(), ==, "the mod \"z\" has changed");
    merge_mods(0, "-o", "out");
    assert_same_file("out/art/tank.ddx", "z/art/tank.ddx");
}

static void test_installed_archive_is_not_the_game(void)
{
    make_mods("");
    test_copy("root", "built");
    test_copy("a/data/objects.xml", "built/data/objects.xml");
    erakit(0, "build", "built", "-o", "new/root.era");
    erakit(0, "game", "install", "new/root.era");
    assert_contains(erakit(1, "diff", "--mod", "a")->out, "100 -> 150");
    merge_mods(0, "a", "b", "-o", "out", "--strict");
    scene_assert_document("out/data/objects.xml", OBJECTS(OBJECT("tank", 150, 7) JEEP));
    g_assert_null(find_stale());
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/loaded/swap", test_swap);
    test_add("/loaded/swap-keeps-the-list", test_swap_keeps_the_list);
    test_add("/loaded/takes-the-enabled-mods", test_takes_the_enabled_mods);
    test_add("/loaded/stays-true", test_stays_true);
    test_add("/loaded/changed-picture", test_changed_picture);
    test_add("/loaded/installed-archive-is-not-the-game", test_installed_archive_is_not_the_game);
    return g_test_run();
}
