/* Finding the game and its manifest on made-up systems, and the settings. */
#include "game/fixture.h"

#include "game/locate.h"
#include "game/steam.h"

#include <glib/gstdio.h>

#ifndef G_OS_WIN32
#include <utime.h>
#endif

#define GAME "steamapps/common/HaloWarsDE"
#define PREFIX "steamapps/compatdata/459220/pfx"
#define DATA PREFIX "/drive_c/users/steamuser/AppData/Local/Halo Wars"
#define STORE_DATA "../home/AppData/Local/Packages/" STORE_FAMILY "/LocalState"

static const char *found_game(void)
{
    return test_keep(era_game_locate(NULL, NULL), g_free);
}

static const char *found_manifest(EraTask *task)
{
    return test_keep(era_manifest_locate(NULL, found_game(), task, NULL), g_free);
}

static const char *escaped(const char *path)
{
    GString *text = g_string_new(fixture_absolute(path));
    g_string_replace(text, "\\", "\\\\", 0);
    return test_keep(g_string_free(text, FALSE), g_free);
}

/* A Steam at `steam` with a second library, `card`, that holds the game. */
static void make_steam(const char *steam)
{
    test_write(test_format("%s/steamapps/libraryfolders.vdf", steam),
               test_format("\"libraryfolders\"\n{\n\t\"0\"\n\t{\n\t\t\"path\"\t\t\"%s\"\n\t}\n"
                           "\t\"1\"\n\t{\n\t\t\"path\"\t\t\"%s\"\n\t\t\"label\"\t\t\"path\"\n"
                           "\t\t\"apps\"\n\t\t{\n\t\t\t\"459220\"\t\t\"9\"\n\t\t}\n\t}\n}\n",
                           escaped(steam), escaped("card é")));
    test_write("card é/" GAME "/root.era", "");
}

static void test_windows_steam(void)
{
    fixture_set("ProgramFiles(x86)", "programs");
    make_steam("programs/Steam");
    fixture_folder("../home/AppData/Local/Halo Wars");
    fixture_folder(STORE_DATA);
    g_assert_cmpstr(found_game(), ==, fixture_absolute("card é/" GAME));
    g_assert_cmpint(era_game_edition(found_game()), ==, ERA_EDITION_STEAM);
    g_assert_cmpstr(era_game_play_uri(found_game()), ==, "steam://rungameid/459220");
    g_assert_cmpstr(found_manifest(NULL), ==,
                    fixture_absolute("../home/AppData/Local/Halo Wars/ModManifest.txt"));
}

static void test_store(void)
{
    fixture_set("ProgramFiles", "programs");
    test_write("programs/WindowsApps/" STORE_NAME "_1.0_x64__8wekyb3d8bbwe/root.era", "");
    fixture_folder("../home/AppData/Local/Halo Wars");
    fixture_folder(STORE_DATA);
    g_assert_cmpint(era_game_edition(found_game()), ==, ERA_EDITION_STORE);
    g_assert_null(era_game_play_uri(found_game()));
    g_assert_cmpstr(found_manifest(NULL), ==, fixture_absolute(STORE_DATA "/ModManifest.txt"));
}

#ifndef G_OS_WIN32
#define FLATPAK "../home/.var/app/com.valvesoftware.Steam"

static void test_flatpak_access(void)
{
    fixture_set("FLATPAK_SYSTEM_DIR", "flatpak");
    make_steam(FLATPAK "/.local/share/Steam");
    fixture_folder("card é/" DATA);
    const char *const mods[] = {"../home/Mods/a", FLATPAK "/b", "card é/c", "../home/Other/d"};
    for (gsize i = 0; i < G_N_ELEMENTS(mods); i++)
        test_write(test_format("%s/data/x.xml", mods[i]), "<X/>");
    assert_contains(erakit(1, "manifest", "add", mods[0])->err, "Flatpak");
    g_assert_false(test_exists("card é/" DATA "/ModManifest.txt"));
    erakit(0, "manifest", "add", mods[1]);
    erakit(0, "manifest", "add", mods[2]);

    test_write("flatpak/overrides/global", "[Context]\nfilesystems=~/Mods:ro;home;\n");
    erakit(0, "manifest", "add", mods[3]);
    test_write("flatpak/overrides/com.valvesoftware.Steam", "[Context]\nfilesystems=!home\n");
    erakit(0, "manifest", "add", mods[0]);
    assert_json(erakit(0, "manifest", "list", "--json"), "entries.2.state", "unreadable");

    /* Which Steam starts the game is not known once another one lists its library too. */
    make_steam("../home/.steam/steam");
    assert_json(erakit(0, "manifest", "list", "--json"), "entries.2.state", "ok");
}

static void test_native_steam(void)
{
    make_steam("../home/.local/share/Steam");
    fixture_link("../home/.steam/steam", "../.local/share/Steam");
    fixture_folder("../home/.local/share/Steam/" PREFIX);
    g_assert_cmpstr(found_game(), ==, fixture_absolute("card é/" GAME));
    g_autoptr(EraTask) task = era_task_new(NULL, NULL);
    g_assert_cmpstr(found_manifest(task), ==,
                    fixture_absolute("../home/.local/share/Steam/" DATA "/ModManifest.txt"));
    g_assert_null(era_task_note(task, 0));

    /* With no option at all, and before the game has made its folder. */
    erakit(0, "mod", "new", "m", "--enable");
    g_assert_cmpstr(test_read(found_manifest(NULL)), ==,
                    test_format("%s\r\n", fixture_line("m/ModData")));
}

static void test_flatpak_steam(void)
{
    make_steam("../home/.var/app/com.valvesoftware.Steam/.local/share/Steam");
    test_write("card é/" DATA "/modmanifest.txt", "");
    g_assert_cmpstr(found_manifest(NULL), ==, fixture_absolute("card é/" DATA "/modmanifest.txt"));
}

static void test_prefix_used_last(void)
{
    const char *const libraries[] = {"../home/.steam/steam", "card é"};
    make_steam(libraries[0]);
    for (guint last = 0; last < 2; last++) {
        for (guint i = 0; i < 2; i++) {
            const char *config = test_format("%s/" DATA "/gameconfig.dat", libraries[i]);
            test_write(config, "");
            struct utimbuf times = {.modtime = i == last ? 2000000 : 1000000};
            g_assert_cmpint(g_utime(config, &times), ==, 0);
        }
        g_autoptr(EraTask) task = era_task_new(NULL, NULL);
        g_assert_cmpstr(
            found_manifest(task), ==,
            fixture_absolute(test_format("%s/" DATA "/ModManifest.txt", libraries[last])));
        assert_contains(era_task_note(task, 0)->message, "used last");
    }
}

static void test_library_of_a_named_game(void)
{
    test_write("library/" GAME "/root.era", "");
    fixture_folder("library/" PREFIX);
    fixture_set("ERAKIT_GAME", "library/" GAME);
    g_assert_cmpstr(found_manifest(NULL), ==, fixture_absolute("library/" DATA "/ModManifest.txt"));
}
#endif

static void test_other_folder_name(void)
{
    fixture_set("ProgramFiles(x86)", "programs");
    test_write("programs/Steam/steamapps/appmanifest_459220.acf",
               "\"AppState\" { \"installdir\" \"Halo Wars DE\" }");
    test_write("programs/Steam/steamapps/common/Halo Wars DE/Root.era", "");
    g_assert_cmpstr(found_game(), ==,
                    fixture_absolute("programs/Steam/steamapps/common/Halo Wars DE"));
}

static const char *library_paths(const char *text)
{
    g_autoptr(GPtrArray) values = steam_values(text, "path", TRUE);
    g_ptr_array_add(values, NULL);
    return test_keep(g_strjoinv("|", (char **)values->pdata), g_free);
}

static void test_library_file_forms(void)
{
    g_assert_cmpstr(
        library_paths("\"LibraryFolders\"\r\n{\r\n\"TimeNextStatsReport\" \"12\"\r\n"
                      "\"1\" \"D:\\\\Games\" // old\r\n\"2\" \"E:\\\\a \\\"b\\\"\"\r\n}"),
        ==, "D:\\Games|E:\\a \"b\"");
    g_assert_cmpstr(library_paths("a { 0 { PATH /x apps { 7 8 } } 1 { path \"/cut"), ==, "/x|/cut");
    g_assert_cmpstr(library_paths("}}} \"\\"), ==, "");
}

static void test_nothing_found(void)
{
    fixture_set("ProgramFiles(x86)", "programs");
    fixture_folder("programs/Steam/steamapps");
    const char *message = erakit(1, "game", "info")->err;
    assert_contains(message, "--game");
    assert_contains(message, fixture_absolute("programs/Steam/" GAME));
    message = erakit(1, "manifest", "list")->err;
    assert_contains(message, "--manifest");
    assert_contains(message, "Halo Wars");
}

static void test_precedence(void)
{
    const char *const folders[] = {"set", "variable", "option"};
    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++)
        test_write(test_format("%s/root.era", folders[i]), "");
    g_autoptr(EraSettings) settings = era_settings_new();
    settings->game = g_strdup("set");
    settings->manifest = g_strdup("set");
    g_assert_true(era_settings_save(settings, NULL));
    g_assert_cmpstr(found_game(), ==, fixture_absolute("set"));
    g_assert_cmpstr(found_manifest(NULL), ==, fixture_absolute("set/ModManifest.txt"));

    fixture_set("ERAKIT_GAME", "variable");
    g_assert_cmpstr(found_game(), ==, fixture_absolute("variable"));
    g_autofree char *given = era_game_locate("option/root.era", NULL);
    g_assert_cmpstr(given, ==, fixture_absolute("option"));

    /* A wrong choice is an error, not a reason to take some other game. */
    fixture_set("ERAKIT_GAME", "typo");
    assert_contains(erakit(1, "game", "list")->err, "no such folder (set by ERAKIT_GAME)");
}

static void test_settings(void)
{
    g_autofree char *path = era_settings_path();
    test_write(
        path, "\xEF\xBB\xBF# mine\r\n[erakit]\r\ngame = C:\\new\\temp \r\nraw=true\r\nlater=1\r\n");
    g_autoptr(EraSettings) settings = era_settings_load(NULL);
    g_assert_cmpstr(settings->game, ==, "C:\\new\\temp");
    g_assert_true(settings->raw && !settings->x360 && !settings->manifest);

    g_clear_pointer(&settings->game, g_free);
    settings->build_folder = g_strdup("b é");
    settings->skip_verify = TRUE;
    g_assert_true(era_settings_save(settings, NULL));
    assert_contains(test_read(path), "# mine");
    assert_contains(test_read(path), "later=1");
    assert_contains(test_read(path), "version=1");
    g_autoptr(EraSettings) again = era_settings_load(NULL);
    g_assert_cmpstr(again->build_folder, ==, fixture_absolute("b é"));
    g_assert_true(again->raw && again->skip_verify && !again->game);
}

static void test_settings_refused(void)
{
    g_autofree char *path = era_settings_path();
    g_autoptr(EraSettings) settings = era_settings_new();
    g_autoptr(GError) error = NULL;
    test_write(path, "[erakit]\nversion=2\n");
    g_assert_false(era_settings_save(settings, &error));
    g_assert_error(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED);
    g_assert_cmpstr(test_read(path), ==, "[erakit]\nversion=2\n");
    test_write(path, "nonsense");
    assert_contains(erakit(1, "game", "list")->err, "settings.ini");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/locate/windows-steam", test_windows_steam);
    test_add("/locate/store", test_store);
#ifndef G_OS_WIN32
    test_add("/locate/flatpak-access", test_flatpak_access);
    test_add("/locate/native-steam", test_native_steam);
    test_add("/locate/flatpak-steam", test_flatpak_steam);
    test_add("/locate/prefix-used-last", test_prefix_used_last);
    test_add("/locate/library-of-a-named-game", test_library_of_a_named_game);
#endif
    test_add("/locate/other-folder-name", test_other_folder_name);
    test_add("/locate/library-file-forms", test_library_file_forms);
    test_add("/locate/nothing-found", test_nothing_found);
    test_add("/locate/precedence", test_precedence);
    test_add("/settings/round-trip", test_settings);
    test_add("/settings/refused", test_settings_refused);
    return g_test_run();
}
