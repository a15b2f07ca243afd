/* Profiles and Play on the command line. */
#include "base/name.h"
#include "patcher/pe-builder.h"
#include "support.h"

#include <glib/gstdio.h>

#define BARRACKS "//Object[@name='league_bldg_barracks_01']"
#define HITPOINTS (BARRACKS "/Hitpoints")
#define MANIFEST "ModManifest.txt"

static const char *objects_of(const char *mod)
{
    return test_format("%s/ModData/data/objects.xml", mod);
}

static void make_mod(const char *folder, const char *field, const char *value)
{
    erakit(0, "mod", "new", folder, "--enable");
    erakit(0, "mod", "add", folder, "data/objects.xml");
    erakit(0, "set", objects_of(folder), test_format(BARRACKS "/%s", field), value);
}

static void make_world(void)
{
    test_make_game("game");
    g_setenv("ERAKIT_GAME", "game", TRUE);
    g_setenv("ERAKIT_MANIFEST", MANIFEST, TRUE);
    test_write(MANIFEST, "; my mods\r\n");
    make_mod("alpha", "Hitpoints", "11111");
    make_mod("beta", "LOS", "22222");
}

static const char *loaded(void)
{
    return erakit(0, "game", "cat", "data/objects.xml")->out;
}

static void test_play_merges_and_starts(void)
{
    make_world();
    test_write("game/steam_api64.dll", "");
    test_write("bin/xdg-open", "#!/bin/sh\nprintf %s \"$1\" >opening && mv opening opened\n");
    g_chmod("bin/xdg-open", 0755);
    g_autofree char *bin = g_canonicalize_filename("bin", NULL);
    g_autofree char *path = g_strdup(g_getenv("PATH"));
    g_setenv("PATH", test_format("%s:%s", bin, path), TRUE);
    assert_lacks(loaded(), ">11111<");
    assert_lacks(erakit(0, "manifest", "list")->err, "merge");
    assert_json(erakit(0, "play", "--no-start", "--json"), "started", "false");
    assert_contains(erakit(0, "manifest", "list")->err, "the game loads their merge");
    assert_contains(loaded(), ">11111<");
    assert_contains(loaded(), ">22222<");
    g_assert_true(g_str_has_prefix(test_read(MANIFEST), "; my mods\r\n"));

    test_replace(objects_of("alpha"), ">11111<", ">33333<");
#ifndef G_OS_WIN32
    assert_json(erakit(0, "play", "--json"), "started", "true");
    assert_contains(loaded(), ">33333<");
    for (int i = 0; i < 3000 && !test_exists("opened"); i++)
        g_usleep(10000);
    g_assert_true(g_str_has_prefix(test_read("opened"), "steam://rungameid/"));
#endif
    g_setenv("PATH", path, TRUE);
}

static void test_play_names_cause_mod_and_fix(void)
{
    make_world();
    test_write("alpha/ModData/data/civs.xml", "<Civs>\n<Civ>\n</Civs>\n");
    const TestRun *run = erakit(1, "play", "--json");
    assert_json(run, "problems.#", "1");
    assert_json(run, "problems.0.title", "alpha");
    assert_contains(test_json(run, "problems.0.path"), "ModData");
    assert_contains(test_json(run, "problems.0.fix"), "turn that mod off");
    erakit(0, "play", "--force");

    /* With this one there is no new merge, so the last one stays. */
    test_write(objects_of("beta"), "<Objects><Object></Objects>");
    run = erakit(1, "play", "--json");
    assert_contains(test_json(run, "problems.0.cause"), "cannot be merged");
    assert_json(run, "problems.0.title", "beta");
    assert_contains(loaded(), ">11111<");
}

static void test_without_mods_loses_nothing(void)
{
    make_world();
    erakit(0, "set", objects_of("beta"), HITPOINTS, "44444");
    erakit(0, "mod", "merge", "alpha", "beta", "-o", "mine", "--swap", "--prefer", "alpha:*");
    const char *before = test_read(MANIFEST);
    for (int i = 0; i < 2; i++) {
        erakit(0, "play", "--without-mods");
        assert_lacks(loaded(), ">11111<");
        assert_lacks(loaded(), ">22222<");
    }
    erakit(0, "play");
    g_assert_cmpstr(test_read(MANIFEST), ==, before);
    assert_contains(loaded(), ">11111<");
}

static void test_profiles(void)
{
    make_world();
    erakit(0, "profile", "save", "Both");
    erakit(0, "manifest", "disable", "alpha");
    assert_contains(erakit(1, "profile", "save", "BOTH")->err, "--force");
    erakit(1, "profile", "save", " ");
    erakit(0, "profile", "use", "both");
    assert_contains(loaded(), ">11111<");
    assert_contains(loaded(), ">22222<");
    g_assert_cmpstr(erakit(0, "profile", "list")->out, ==,
                    "* Both: alpha 1.0, beta 1.0\n  Previous: beta 1.0\n");

    erakit(0, "profile", "use", "Previous");
    assert_lacks(loaded(), ">11111<");
    assert_lacks(test_read(MANIFEST), "Merged");
    g_assert_cmpint(g_rename("alpha", "elsewhere"), ==, 0);
    assert_contains(erakit(1, "profile", "use", "Both")->err, "no longer there");
    assert_contains(loaded(), ">22222<");
    erakit(0, "profile", "remove", "Both");
    assert_contains(erakit(1, "profile", "use", "Both")->err, "profile list");

    erakit(0, "profile", "save", "../Кампания");
    assert_json(erakit(0, "profile", "list", "--json"), "profiles.0.name", "../Кампания");
    g_auto(GStrv) files = g_strsplit(test_list("erakit-profiles"), "\n", -1);
    test_replace(test_format("erakit-profiles/%s", files[0]), "version=\"1\"", "version=\"2\"");
    assert_contains(erakit(0, "profile", "list")->err, "later version");
}

static void test_manifest_commands_reach_the_merge(void)
{
    make_world();
    erakit(0, "play");
    make_mod("gamma", "LOS", "33333");
    assert_contains(loaded(), ">33333<");
    erakit(0, "manifest", "move", "gamma", "1");
    assert_contains(loaded(), ">22222<");
    erakit(0, "manifest", "disable", "beta");
    assert_contains(loaded(), ">33333<");
    assert_contains(loaded(), ">11111<");
    erakit(0, "play", "--without-mods");
    erakit(0, "manifest", "enable", "beta");
    assert_contains(loaded(), ">22222<");
    assert_contains(loaded(), ">11111<");
}

static void install_version(const char *version, const char *hitpoints)
{
    const char *folder = test_format("v%s", version);
    erakit(0, "mod", "new", folder, "--title", "Large", "--version", version);
    erakit(0, "mod", "add", folder, "data/objects.xml");
    erakit(0, "set", objects_of(folder), HITPOINTS, hitpoints);
    erakit(0, "mod", "pack", folder, "-o", test_format("%s.zip", folder));
    erakit(0, "mod", "install", test_format("%s.zip", folder));
}

static void test_new_version_keeps_choices_and_bases(void)
{
    make_world();
    install_version("1", "55555");
    erakit(0, "manifest", "move", "Large", "1");
    erakit(0, "mod", "new", "mine", "--base", "Large", "--enable");
    erakit(0, "mod", "set", "mine", "object", "league_bldg_barracks_01", "BuildPoints=77777");
    erakit(0, "mod", "merge", "-o", "merged", "--swap", "--prefer", "Large:*");
    assert_contains(loaded(), ">55555<");
    install_version("2", "66666");
    assert_contains(loaded(), ">66666<");
    assert_contains(loaded(), ">22222<");
    assert_contains(loaded(), ">77777<");
    erakit(0, "profile", "save", "Now");
    assert_contains(erakit(0, "profile", "list")->out, "Now: Large 2, alpha");
}

static void test_packed_version_of_a_bare_folder(void)
{
    make_world();
    test_copy("alpha/ModData", "gamma");
    test_copy("beta/ModData", "gamma v2");
    erakit(0, "manifest", "add", "gamma");
    erakit(0, "play");
    erakit(0, "mod", "pack", "gamma v2", "-o", "new.zip");
    erakit(0, "mod", "install", "new.zip");
    erakit(0, "profile", "save", "Now");
    assert_contains(erakit(0, "profile", "list")->out, "beta 1.0, gamma v2 1.0\n");
}

static void test_rebuilt_archive_needs_the_patch(void)
{
    make_world();
    g_autoptr(GByteArray) exe = fake_exe_new(1);
    test_write_bytes("game/xgameFinal.exe", exe->data, exe->len);
    erakit(0, "play", "--no-start");
    erakit(0, "extract", "game/root.era");
    test_write("root/data/notes.txt", "new");
    erakit(0, "build", "root", "-o", "rebuilt/root.era");
    erakit(0, "game", "install", "rebuilt/root.era");
    assert_contains(erakit(1, "play", "--no-start")->out, "root.era is a rebuilt archive");
    assert_contains(erakit(1, "play", "--without-mods")->out, "erakit patch apply");
    erakit(0, "patch", "apply");
    erakit(0, "play", "--no-start");
}

static void pack_as(const char *owner, const char *title, const char *version)
{
    const char *folder = test_format("%s %s/My Mod", owner, version);
    erakit(0, "mod", "new", folder, "--title", title, "--author", owner, "--version", version);
    erakit(0, "mod", "add", folder, "data/civs.xml");
    erakit(0, "mod", "pack", folder, "-o", "shared.zip", "--force");
}

static const char *install_shared(void)
{
    return name_last_part(
        test_json(erakit(0, "mod", "install", "shared.zip", "-C", "mods", "--json"), "folder"));
}

static void test_mods_in_folders_of_one_name(void)
{
    make_world();
    erakit(0, "mod", "new", "mods/My Mod");
    pack_as("A", "Tanks", "1.0");
    g_assert_cmpstr(install_shared(), ==, "Tanks");
    g_assert_cmpstr(install_shared(), ==, "Tanks");
    pack_as("B", "Tanks", "1.0");
    g_assert_cmpstr(install_shared(), ==, "Tanks 2");
    pack_as("A", "Tanks", "1.1");
    g_assert_cmpstr(install_shared(), ==, "Tanks 1.1");
    g_assert_cmpstr(test_list("mods/My Mod/ModData"), ==, "");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/play/merges-and-starts", test_play_merges_and_starts);
    test_add("/play/names-cause-mod-and-fix", test_play_names_cause_mod_and_fix);
    test_add("/play/without-mods-loses-nothing", test_without_mods_loses_nothing);
    test_add("/play/profiles", test_profiles);
    test_add("/play/manifest-commands", test_manifest_commands_reach_the_merge);
    test_add("/play/new-version", test_new_version_keeps_choices_and_bases);
    test_add("/play/packed-version", test_packed_version_of_a_bare_folder);
    test_add("/play/rebuilt-archive-needs-the-patch", test_rebuilt_archive_needs_the_patch);
    test_add("/play/folders-of-one-name", test_mods_in_folders_of_one_name);
    return g_test_run();
}
