/* What 1.0.0 stored still opens. testdata/stored/write says how those files came about. */
#include "support.h"

#include <era/era.h>

#define HITPOINTS "//Hitpoints"

static const char *here(const char *name)
{
    return test_keep(g_canonicalize_filename(name, NULL), g_free);
}

static void move_paths(const char *path, const char *from, const char *to)
{
    g_autoptr(GString) text = g_string_new(test_read(path));
    g_assert_cmpuint(g_string_replace(text, from, to, 0), >, 0);
    test_write(path, text->str);
}

/* Copies the files here, and changes nothing in them but the folder that their paths start with. */
static void restore(void)
{
    test_copy(test_data("stored/1.0.0"), ".");
    const char *folder = here(".");
    const char *forward = g_strdelimit(test_keep(g_strdup(folder), g_free), "\\", '/');
    const char *backward = g_strdelimit(test_keep(g_strdup(folder), g_free), "/", '\\');
    move_paths("extracted/own.eradef", "/tmp/stored", forward);
    move_paths("Merged/.erakit-merge", "/tmp/stored", forward);
    move_paths("config/erakit/settings.ini", "/tmp/stored", forward);
    move_paths("ModManifest.txt", "Z:\\tmp\\stored",
               *folder == '/' ? test_format("Z:%s", backward) : backward);
    test_copy("config/erakit/settings.ini", test_keep(era_settings_path(), g_free));
}

static void test_listing(void)
{
    restore();
    test_copy("own.era.orig", "first.era");
    /* With the edit taken back, the listing's hashes and its source give the first archive. */
    erakit(0, "set", "extracted/data/objects.xml", HITPOINTS, "100");
    erakit(0, "build", "extracted", "-o", "own.era");
    assert_same_file("own.era", "first.era");
    assert_same_file("own.era.orig", "first.era");
    g_assert_false(test_exists("own.era.orig.2"));

    erakit(0, "set", "extracted/data/objects.xml", HITPOINTS, "175");
    const TestRun *run = erakit(0, "build", "extracted", "-o", "own.era", "--json");
    assert_json(run, "copied", "1");
    assert_contains(erakit(0, "cat", "own.era", "data/objects.xml")->out, ">175<");
}

static void test_chunks(void)
{
    restore();
    erakit(0, "ecf", "pack", "chunks/objects.xml.xmb.ecfdef", "-o", "packed.xmb");
    g_assert_cmpstr(erakit(0, "get", "packed.xmb", HITPOINTS)->out, ==, "150\n");
}

static void test_game_backup(void)
{
    restore();
    erakit(0, "game", "restore", "root.era");
    assert_same_file("game/root.era", test_data("stored/1.0.0/game/root.era.orig"));
}

static void test_manifest_and_mods(void)
{
    restore();
    const TestRun *run = erakit(0, "manifest", "list", "--json");
    assert_json(run, "entries.#", "2");
    assert_contains(test_json(run, "entries.0.folder"), "Tough");
    g_autoptr(EraMod) mod = era_mod_load("Tough", NULL, NULL);
    g_assert_cmpstr(mod->author, ==, "Unknown");
    assert_contains(erakit(0, "game", "cat", "data/objects.xml")->out, "<Velocity>9<");
}

static void test_merge_record(void)
{
    restore();
    /* Only the record tells that the file in the way is an earlier merge's own. */
    erakit(0, "set", "Tough/ModData/data/objects.xml", HITPOINTS, "300");
    /* Fast was made from the installed archive, so it changes the original's hit points too. */
    erakit(0, "mod", "merge", "Fast", "Tough", "-o", "Merged");
    g_assert_cmpstr(erakit(0, "get", "Merged/data/objects.xml", HITPOINTS "|//Velocity")->out, ==,
                    "300\n9\n");
}

static void test_merge_record_guards_edits(void)
{
    restore();
    erakit(0, "set", "Merged/data/objects.xml", HITPOINTS, "7");
    erakit(1, "mod", "merge", "Tough", "Fast", "-o", "Merged");
    g_assert_cmpstr(erakit(0, "get", "Merged/data/objects.xml", HITPOINTS)->out, ==, "7\n");
}

static void assert_path(const char *path, const char *name)
{
    g_assert_cmpstr(here(path), ==, here(name));
}

static void test_settings(void)
{
    restore();
    g_autoptr(EraSettings) settings = era_settings_load(NULL);
    g_assert_nonnull(settings);
    assert_path(settings->game, "game");
    assert_path(settings->manifest, "ModManifest.txt");
    assert_path(settings->extract_folder, "extracted");
    assert_path(settings->build_folder, "built");
    assert_path(settings->mod, "Tough");
    g_assert_true(settings->x360 && settings->raw && settings->data_only && settings->skip_verify);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/stored/listing", test_listing);
    test_add("/stored/chunks", test_chunks);
    test_add("/stored/game-backup", test_game_backup);
    test_add("/stored/manifest-and-mods", test_manifest_and_mods);
    test_add("/stored/merge-record", test_merge_record);
    test_add("/stored/merge-record-guards-edits", test_merge_record_guards_edits);
    test_add("/stored/settings", test_settings);
    return g_test_run();
}
