/* Finding files in an open game: by name, by pattern and by content. */
#include "game/game.h"

#include "base/fail.h"
#include "base/name.h"
#include "game/order.h"

static const Stack *unmounted_maps(const EraGame *game)
{
    GameMaps *maps = game->maps;
    g_mutex_lock(&maps->mutex);
    /* A map that cannot be read says why when it is mounted. */
    for (guint i = 0; maps->paths && i < maps->paths->len; i++)
        stack_push_archive(&maps->stack, maps->paths->pdata[i], NULL);
    g_clear_pointer(&maps->paths, g_ptr_array_unref);
    g_mutex_unlock(&maps->mutex);
    return &maps->stack;
}

const EraFile *era_game_find_in_maps(const EraGame *game, const char *name)
{
    return stack_find(unmounted_maps(game), name);
}

static const char *nearest_key(const EraGame *game, const char *name)
{
    g_autofree char *key = name_key(name);
    g_autofree const char **keys = g_new(const char *, era_game_count(game) + 1);
    const char *same_last_part = NULL;
    for (guint i = 0; i < era_game_count(game); i++) {
        keys[i] = era_game_file(game, i)->key;
        if (!same_last_part && g_str_equal(name_last_part(keys[i]), name_last_part(key)))
            same_last_part = keys[i];
    }
    return same_last_part ? same_last_part : name_nearest(key, keys, era_game_count(game));
}

static void explain_missing(const EraGame *game, const char *name, GError **error)
{
    const EraFile *in_map = era_game_find_in_maps(game, name);
    g_autofree char *map = in_map ? order_stem(in_map->layer->name) : NULL;
    const char *near = map ? NULL : nearest_key(game, name);
    const char *place = game->info.path ? "the game" : era_game_layer(game, 0)->name;
    if (map)
        fail_set_kind(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "needs-map",
                      "%s: only a map's archive has this file, that of %s", name, map);
    else if (near)
        fail_set(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "%s: no such file in %s. Did you mean %s?",
                 name, place, near);
    else
        fail_set(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "%s: no such file in %s", name, place);
}

const EraFile *era_game_find(const EraGame *game, const char *name, GError **error)
{
    const EraFile *file = stack_find(&game->stack, name);
    if (!file && error)
        explain_missing(game, name, error);
    return file;
}

GPtrArray *game_match(const EraGame *game, const char *const *globs, GError **error)
{
    g_autoptr(NameGlobs) patterns = name_globs_new(globs);
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    for (guint i = 0; i < era_game_count(game); i++) {
        /* Any version's spelling will do: `x.xml.xmb` still names a file that a mod has as XML. */
        gboolean matches = FALSE;
        for (const EraFile *file = era_game_file(game, i); file; file = file->below)
            matches |= name_globs_match(patterns, file->name);
        if (matches)
            g_ptr_array_add(files, (gpointer)era_game_file(game, i));
    }
    const char *unused = name_globs_unused(patterns);
    if (!unused)
        return g_steal_pointer(&files);
    if (error)
        explain_missing(game, unused, error);
    return NULL;
}

const EraFile **era_game_match(const EraGame *game, const char *const *globs, GError **error)
{
    GPtrArray *files = game_match(game, globs, error);
    if (!files)
        return NULL;
    g_ptr_array_add(files, NULL);
    return (const EraFile **)g_ptr_array_free(files, FALSE);
}

/* Compares with `content`, or with `file` if that is NULL. */
static const EraFile *first_same(const EraFile *version, const EraFile *file, GBytes *content)
{
    for (version = era_file_original(version); version; version = version->below) {
        g_autoptr(GBytes) bytes = content ? era_file_read(version, NULL) : NULL;
        if (content ? bytes && xmb_bytes_same(content, bytes) : game_file_same(file, version))
            return version;
    }
    return NULL;
}

gboolean game_find_same_file(const EraGame *game, const EraFile *file, const EraFile **same,
                             GError **error)
{
    g_autoptr(GBytes) content = NULL;
    if (game_file_is_held_whole(file)) {
        content = era_file_read(file, error);
        if (!content)
            return FALSE;
    }
    *same = first_same(era_game_find(game, file->name, NULL), file, content);
    if (!*same)
        *same = first_same(era_game_find_in_maps(game, file->name), file, content);
    return TRUE;
}
