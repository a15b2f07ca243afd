#include "fixture.h"

#include "system/os.h"

#include <string.h>

void fixture_start(void)
{
    test_make_game("game");
    g_assert_true(os_make_folders("mod/data"));
}

const char *fixture_file(const char *name)
{
    const char *path = test_format("mod/%s", name);
    if (!test_exists(path))
        test_copy(test_data(test_format("game/root/%s", name)), path);
    return path;
}

void fixture_edit(const char *name, const char *before, const char *after)
{
    test_replace(fixture_file(name), before, after);
}

static void free_game(gpointer game)
{
    era_game_free(game);
}

EraGame *fixture_open(void)
{
    g_autoptr(GError) error = NULL;
    EraGameOptions options = {.folder = "game", .mods = (const char *const[]){"mod", NULL}};
    EraGame *game = era_game_open(&options, NULL, &error);
    g_assert_no_error(error);
    return test_keep(game, free_game);
}

guint count_lines(const char *text)
{
    guint count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

guint line_of(const char *path, const char *text)
{
    const char *content = test_read(path);
    const char *found = strstr(content, text);
    g_assert_nonnull(found);
    return 1 + count_lines(content) - count_lines(found);
}

const char *with_replaced(const char *text, const char *before, const char *after)
{
    GString *result = g_string_new(text);
    g_assert_cmpuint(g_string_replace(result, before, after, 0), ==, 1);
    return test_keep(g_string_free(result, FALSE), g_free);
}
