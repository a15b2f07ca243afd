#include "data/languages.h"

#include "base/fail.h"

#include <string.h>

#define PREFIX "data\\stringtable-"
#define ENDING ".xml"

char *language_file_name(const char *language)
{
    return g_strconcat(PREFIX, language, ENDING, NULL);
}

GPtrArray *language_files(const EraGame *game)
{
    GPtrArray *files = g_ptr_array_new();
    for (guint i = 0; i < era_game_count(game); i++) {
        const EraFile *file = era_game_file(game, i);
        if (strlen(file->key) == strlen(PREFIX "en" ENDING) &&
            g_str_has_prefix(file->key, PREFIX) && g_str_has_suffix(file->key, ENDING))
            g_ptr_array_add(files, (gpointer)file);
    }
    return files;
}

static gboolean has_language(const EraGame *game, const char *language)
{
    g_autofree char *name = language_file_name(language);
    return era_game_find(game, name, NULL) != NULL;
}

gboolean language_require(const EraGame *game, const char *language, GError **error)
{
    if (has_language(game, language))
        return TRUE;
    g_autoptr(GPtrArray) files = language_files(game);
    g_autoptr(GString) codes = g_string_new(NULL);
    for (guint i = 0; i < files->len; i++)
        g_string_append_printf(codes, "%s%.2s", i ? ", " : "",
                               ((const EraFile *)files->pdata[i])->key + strlen(PREFIX));
    return fail(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                "the game has no language \"%.60s\"; it has %s", language,
                codes->len ? codes->str : "none");
}

const char *era_game_language(const EraGame *game)
{
    for (const char *const *name = g_get_language_names(); *name; name++) {
        /* The game's Latin American Spanish is "mx". */
        gboolean is_american = g_str_has_prefix(*name, "es_") && !g_str_has_prefix(*name, "es_ES");
        const char *code = is_american ? "mx" : *name;
        if (has_language(game, code))
            return g_intern_string(code);
    }
    return NULL;
}

gboolean string_id_is_own(const char *id)
{
    return id && g_ascii_strtoull(id, NULL, 10) - OWN_STRINGS_FIRST < OWN_STRINGS_COUNT;
}
