/* Opening the game: which archives and folders are mounted, and in which order. */
#include "game/game.h"

#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "game/base.h"
#include "game/journal.h"
#include "game/levels.h"
#include "game/order.h"
#include "game/path.h"

EraGame *game_new(GameCache *cache)
{
    EraGame *game = g_new0(EraGame, 1);
    game->references = 1;
    stack_init(&game->stack, TRUE, cache);
    game->map_names = g_ptr_array_new_with_free_func(g_free);
    game->maps = g_new0(GameMaps, 1);
    g_mutex_init(&game->maps->mutex);
    game->maps->paths = g_ptr_array_new_with_free_func(g_free);
    stack_init(&game->maps->stack, FALSE, cache);
    return game;
}

EraGame *game_finish(EraGame *game)
{
    g_ptr_array_add(game->map_names, NULL);
    game->info.maps = (const char *const *)game->map_names->pdata;
    game->stack.unsaved = NULL;
    return game;
}

EraGame *era_game_ref(EraGame *game)
{
    g_atomic_int_inc(&game->references);
    return game;
}

void era_game_free(EraGame *game)
{
    if (!game || !g_atomic_int_dec_and_test(&game->references))
        return;
    stack_clear(&game->maps->stack);
    g_clear_pointer(&game->maps->paths, g_ptr_array_unref);
    g_mutex_clear(&game->maps->mutex);
    g_free(game->maps);
    g_clear_pointer(&game->files, g_ptr_array_unref);
    g_ptr_array_unref(game->map_names);
    stack_clear(&game->stack);
    g_free(game);
}

static gboolean fail_no_map(const EraGame *game, const char *map, GError **error)
{
    const char *near =
        name_nearest(map, (const char *const *)game->map_names->pdata, game->map_names->len);
    if (near)
        return fail(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                    "%s: the game has no such map. Did you mean %s?", map, near);
    return fail_kind(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "no-such-map",
                     "%s: the game has no such map", map);
}

/* Only `root.era`, and the map that was asked for, are `needed`: the rest still tell a lot. */
static gboolean mount_archive(EraGame *game, const char *name, const char *path, gboolean needed,
                              EraTask *task, GError **error)
{
    g_autoptr(GError) cause = NULL;
    if (stack_push_archive(&game->stack, path, needed ? error : &cause)) {
        EraLayer *layer = game->stack.layers->pdata[game->stack.layers->len - 1];
        layer->name = arena_strdup(&game->stack.arena, name);
        return task_advance(task, 0, error);
    }
    if (!needed)
        task_note_error(task, ERA_SEVERITY_ERROR, cause);
    return !needed;
}

static gboolean mount_archives(EraGame *game, const char *map, gboolean originals, EraTask *task,
                               GError **error)
{
    g_autofree char *wanted = map ? order_stem(map) : NULL;
    gboolean found = FALSE;
    g_autoptr(GPtrArray) names = path_children(game->info.path, OS_FILE);
    g_ptr_array_sort(names, order_compare);
    const char *previous = "";
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (!name_has_ending(name, ".era") || g_ascii_strcasecmp(name, previous) == 0)
            continue;
        previous = name;
        g_autofree char *path = originals ? game_original_archive(game->info.path, name)
                                          : g_build_filename(game->info.path, name, NULL);
        if (!path)
            continue;
        g_autofree char *stem = order_stem(name);
        gboolean is_map = order_rank(name) == ORDER_MAP;
        gboolean asked = wanted && g_ascii_strcasecmp(stem, wanted) == 0;
        found |= asked;
        if (is_map)
            g_ptr_array_add(game->map_names, g_strdup(stem));
        if (is_map && !asked)
            g_ptr_array_add(game->maps->paths, g_steal_pointer(&path));
        else if (!mount_archive(game, name, path, asked || g_ascii_strcasecmp(stem, "root") == 0,
                                task, error))
            return FALSE;
    }
    return !wanted || found || fail_no_map(game, wanted, error);
}

/* A level of a mod that the caller named, or of its base. */
typedef struct {
    char *mod;
    char *name;
    char *path;
    gboolean is_base;
} GivenLevel;

static void given_level_clear(gpointer data)
{
    GivenLevel *level = data;
    g_free(level->mod);
    g_free(level->name);
    g_free(level->path);
}

static gboolean is_given(const GArray *given, const char *folder)
{
    for (guint i = 0; i < given->len; i++) {
        if (os_same_file(g_array_index(given, GivenLevel, i).path, folder))
            return TRUE;
    }
    return FALSE;
}

static gboolean add_levels(GArray *given, const char *mod, gboolean is_base, GError **error)
{
    g_auto(GStrv) levels = era_mod_levels(mod, error);
    for (char **path = levels; path && *path; path++) {
        if (is_base && is_given(given, *path))
            continue;
        const char *part = levels[1] ? name_last_part(*path) : NULL;
        GivenLevel level = {g_strdup(mod), g_build_filename(mod, part, NULL), g_strdup(*path),
                            is_base};
        g_array_append_val(given, level);
    }
    return levels != NULL;
}

static GArray *given_levels(const EraGame *game, const EraGameOptions *options, GameExtras extras,
                            GError **error)
{
    g_autoptr(GArray) given = g_array_new(FALSE, FALSE, sizeof(GivenLevel));
    g_array_set_clear_func(given, given_level_clear);
    for (const char *const *mod = options->mods; mod && *mod; mod++) {
        g_auto(GStrv) bases = extras.without_bases
                                  ? g_new0(char *, 1)
                                  : base_chain(*mod, options->manifest, game->info.path, error);
        if (!bases)
            return NULL;
        for (char **base = bases; *base; base++)
            if (!add_levels(given, *base, TRUE, error))
                return NULL;
        if (!extras.bases_only && !add_levels(given, *mod, FALSE, error))
            return NULL;
    }
    return g_steal_pointer(&given);
}

/* Gives the uppermost layer its files. A table that lies beside `data` is a beginner's usual slip,
 * and the mod then does nothing without a word. */
static gboolean fill_folder(EraGame *game, EraTask *task, GError **error)
{
    g_autoptr(GPtrArray) strays = g_ptr_array_new_with_free_func(g_free);
    if (!stack_fill_folder(&game->stack, game, strays, task, error))
        return FALSE;
    const EraLayer *layer = game->stack.layers->pdata[game->stack.layers->len - 1];
    for (guint i = 0; i < strays->len; i++) {
        const char *stray = strays->pdata[i];
        g_autofree char *in_data = g_strconcat("data\\", stray, NULL);
        if (stack_find(&game->stack, in_data))
            task_note(task, ERA_SEVERITY_WARNING,
                      "%s: the game does not load %s from there. Move it into the folder data",
                      layer->path, stray);
    }
    return TRUE;
}

static void mount_line(EraGame *game, const EraManifestEntry *entry, EraTask *task)
{
    if (entry->state != ERA_LINE_OK && entry->state != ERA_LINE_EMPTY)
        task_note(task, ERA_SEVERITY_WARNING, "%s:%u: %s: %s", game->info.manifest, entry->line,
                  entry->text, entry->problem);
    /* Wine also takes a Unix path, so such a line is doubtful rather than dead. */
    gboolean doubtful = entry->state == ERA_LINE_BAD_PATH && g_path_is_absolute(entry->folder) &&
                        os_kind(entry->folder) == OS_FOLDER;
    if (entry->state != ERA_LINE_OK && entry->state != ERA_LINE_EMPTY && !doubtful)
        return;

    g_autofree char *mod = levels_top(entry->folder);
    stack_push_folder(&game->stack, entry->folder, entry->folder, mod);
    g_autoptr(GError) error = NULL;
    if (!journal_recover(mod, &error) || !fill_folder(game, task, &error))
        task_note_error(task, ERA_SEVERITY_ERROR, error);
}

static gboolean mount_manifest(EraGame *game, const char *chosen, const GArray *given,
                               EraTask *task, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *path = era_manifest_locate(chosen, game->info.path, NULL, &cause);
    if (g_error_matches(cause, ERA_ERROR, ERA_ERROR_NO_GAME))
        return TRUE;
    if (!path) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }
    game->info.manifest = arena_strdup(&game->stack.arena, path);
    g_autoptr(EraManifest) manifest = era_manifest_load(path, task, error);
    if (!manifest)
        return FALSE;
    for (guint i = 0; i < manifest->n_entries; i++) {
        const EraManifestEntry *entry = &manifest->entries[i];
        if (entry->enabled && !is_given(given, entry->folder))
            mount_line(game, entry, task);
        if (!task_advance(task, 0, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean mount_folders(EraGame *game, const EraGameOptions *options, GameExtras extras,
                              EraTask *task, GError **error)
{
    g_autoptr(GArray) given = given_levels(game, options, extras, error);
    if (!given ||
        (options->enabled_mods && !mount_manifest(game, options->manifest, given, task, error)))
        return FALSE;
    for (guint i = 0; i < given->len; i++) {
        const GivenLevel *level = &g_array_index(given, GivenLevel, i);
        stack_push_folder(&game->stack, level->name, level->path, level->mod)->is_base =
            level->is_base;
        if (!fill_folder(game, task, error))
            return FALSE;
    }
    return TRUE;
}

EraGame *game_open(const EraGameOptions *options, GameExtras extras, EraTask *task, GError **error)
{
    gint64 start = g_get_monotonic_time();
    g_autofree char *folder = era_game_locate(options->folder, error);
    if (!folder)
        return NULL;

    g_autoptr(EraGame) game = game_new(extras.cache);
    game->stack.unsaved = extras.unsaved;
    game->info.path = arena_strdup(&game->stack.arena, folder);
    if (!mount_archives(game, options->map, options->originals != 0, task, error) ||
        !mount_folders(game, options, extras, task, error))
        return NULL;
    game_finish(game);
    task_time(task, "open game", start);
    return g_steal_pointer(&game);
}

EraGame *era_game_open(const EraGameOptions *options, EraTask *task, GError **error)
{
    return game_open(options ? options : &(EraGameOptions){0}, (GameExtras){0}, task, error);
}

EraGame *game_open_originals(const char *folder, EraTask *task, GError **error)
{
    return era_game_open(&(EraGameOptions){.folder = folder, .originals = TRUE}, task, error);
}

EraGame *era_game_open_archive(const char *path, GError **error)
{
    g_autoptr(EraGame) game = game_new(NULL);
    return stack_push_archive(&game->stack, path, error) ? game_finish(g_steal_pointer(&game))
                                                         : NULL;
}

const EraGameInfo *era_game_info(const EraGame *game)
{
    return &game->info;
}

const EraLayer *era_game_layer(const EraGame *game, guint index)
{
    return index < game->stack.layers->len ? game->stack.layers->pdata[index] : NULL;
}

static const GPtrArray *sorted_files(const EraGame *game)
{
    GPtrArray **files = &((EraGame *)game)->files;
    if (g_once_init_enter(files))
        g_once_init_leave(files, stack_winners(&game->stack));
    return *files;
}

guint era_game_count(const EraGame *game)
{
    return g_hash_table_size(game->stack.winners);
}

const EraFile *era_game_file(const EraGame *game, guint index)
{
    return index < era_game_count(game) ? sorted_files(game)->pdata[index] : NULL;
}
