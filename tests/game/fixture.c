#include "game/fixture.h"

#include "system/os.h"

#ifndef G_OS_WIN32
#include <unistd.h>
#endif

static void forget(gpointer variable)
{
    g_unsetenv(variable);
}

void fixture_set(const char *variable, const char *path)
{
    g_assert_true(g_setenv(variable, fixture_absolute(path), TRUE));
    test_keep((gpointer)variable, forget);
}

void fixture_manifest(void)
{
    fixture_set("ERAKIT_MANIFEST", MANIFEST);
}

void fixture_build(const char *folder, const char *output)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *parent = g_path_get_dirname(output);
    fixture_folder(parent);
    g_autoptr(EraBuildResult) result =
        era_archive_build(folder, &(EraBuildOptions){.output = output}, NULL, &error);
    g_assert_no_error(error);
}

void fixture_game(void)
{
    fixture_build(test_data("game/root"), "game/root.era");
    fixture_build(test_data("game/root_update"), "game/root_update.era");
    fixture_set("ERAKIT_GAME", "game");
    fixture_manifest();
}

void fixture_archive(const char *stem, const char *name, const char *text)
{
    test_write(test_format("sources/%s/%s", stem, name), text);
    fixture_build(test_format("sources/%s", stem), test_format("game/%s.era", stem));
}

static void close_game(gpointer game)
{
    era_game_free(game);
}

const EraGame *fixture_open(void)
{
    g_autoptr(GError) error = NULL;
    EraGame *game = era_game_open(&(EraGameOptions){.enabled_mods = TRUE}, NULL, &error);
    g_assert_no_error(error);
    return test_keep(game, close_game);
}

const char *fixture_absolute(const char *path)
{
    return test_keep(g_canonicalize_filename(path, NULL), g_free);
}

const char *fixture_line(const char *path)
{
    const char *absolute = fixture_absolute(path);
    char *line = g_strconcat(absolute[0] == '/' ? "Z:" : "", absolute, NULL);
    return test_keep(g_strdelimit(line, "/", '\\'), g_free);
}

void fixture_folder(const char *path)
{
    g_assert_true(os_make_folders(path));
}

gboolean fixture_link(const char *path, const char *target)
{
#ifdef G_OS_WIN32
    g_test_skip("making a link needs a privilege on Windows");
    return FALSE;
#else
    g_autofree char *parent = g_path_get_dirname(path);
    fixture_folder(parent);
    g_assert_cmpint(symlink(target, path), ==, 0);
    return TRUE;
#endif
}
