#include "workspace/workspace.h"

#include "game/game.h"
#include "game/path.h"

#define VIEWS (ERA_VIEW_BASE + 1)

/* What the workspaces for several mods have in common. */
typedef struct {
    GameCache *cache;
    GMutex mutex;
    GHashTable *unsaved;
    /* The last game of each view, so that the cache keeps what it has read. */
    EraGame *latest[VIEWS];
} Shared;

struct EraWorkspace {
    EraWorkspaceOptions options;
    Shared *shared;
};

static EraWorkspace *workspace_new(const EraWorkspaceOptions *options, const char *mod,
                                   Shared *shared)
{
    EraWorkspace *workspace = g_atomic_rc_box_new0(EraWorkspace);
    workspace->options = (EraWorkspaceOptions){g_strdup(options->game), g_strdup(options->manifest),
                                               g_strdup(options->map), g_strdup(mod)};
    workspace->shared = shared;
    return workspace;
}

EraWorkspace *era_workspace_new(const EraWorkspaceOptions *options)
{
    static const EraWorkspaceOptions defaults = {0};
    options = options ? options : &defaults;
    Shared *shared = g_atomic_rc_box_new0(Shared);
    shared->cache = game_cache_new();
    shared->unsaved = unsaved_table_new();
    g_mutex_init(&shared->mutex);
    return workspace_new(options, options->mod, shared);
}

EraWorkspace *era_workspace_with_mod(EraWorkspace *workspace, const char *mod)
{
    return workspace_new(&workspace->options, mod, g_atomic_rc_box_acquire(workspace->shared));
}

EraWorkspace *era_workspace_ref(EraWorkspace *workspace)
{
    return g_atomic_rc_box_acquire(workspace);
}

static void shared_clear(gpointer data)
{
    Shared *shared = data;
    for (int view = 0; view < VIEWS; view++)
        era_game_free(shared->latest[view]);
    g_hash_table_unref(shared->unsaved);
    game_cache_unref(shared->cache);
    g_mutex_clear(&shared->mutex);
}

static void workspace_clear(gpointer data)
{
    EraWorkspace *workspace = data;
    g_atomic_rc_box_release_full(workspace->shared, shared_clear);
    g_free((char *)workspace->options.game);
    g_free((char *)workspace->options.manifest);
    g_free((char *)workspace->options.map);
    g_free((char *)workspace->options.mod);
}

void era_workspace_unref(EraWorkspace *workspace)
{
    if (workspace)
        g_atomic_rc_box_release_full(workspace, workspace_clear);
}

const EraWorkspaceOptions *era_workspace_options(const EraWorkspace *workspace)
{
    return &workspace->options;
}

void era_workspace_set_unsaved(EraWorkspace *workspace, const char *path, GBytes *text)
{
    g_autofree char *absolute = path_absolute(path);
    g_autoptr(EraFile) content = text ? file_new_bytes(path, text) : NULL;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&workspace->shared->mutex);
    if (text)
        unsaved_table_set(workspace->shared->unsaved, absolute, content);
    else
        unsaved_table_remove(workspace->shared->unsaved, absolute);
}

static EraGame *open_view(EraWorkspace *workspace, EraView view, GHashTable *unsaved, EraTask *task,
                          GError **error)
{
    Shared *shared = workspace->shared;
    const char *const mods[] = {view == ERA_VIEW_LOADED ? NULL : workspace->options.mod, NULL};
    const EraGameOptions options = {
        .folder = workspace->options.game,
        .map = workspace->options.map,
        .enabled_mods = view == ERA_VIEW_LOADED,
        .manifest = workspace->options.manifest,
        .mods = mods,
        .originals = view != ERA_VIEW_LOADED,
    };
    const GameExtras extras = {shared->cache, unsaved, .bases_only = view == ERA_VIEW_BASE};
    EraGame *game = game_open(&options, extras, task, error);
    if (!game)
        return NULL;

    g_mutex_lock(&shared->mutex);
    EraGame *earlier = shared->latest[view];
    shared->latest[view] = era_game_ref(game);
    g_mutex_unlock(&shared->mutex);
    era_game_free(earlier);
    game_cache_sweep(shared->cache);
    return game;
}

EraGame *workspace_game_with(EraWorkspace *workspace, GHashTable *unsaved, EraTask *task,
                             GError **error)
{
    return open_view(workspace, ERA_VIEW_MOD, unsaved, task, error);
}

EraGame *era_workspace_game(EraWorkspace *workspace, EraView view, EraTask *task, GError **error)
{
    g_return_val_if_fail((guint)view < VIEWS, NULL);
    Shared *shared = workspace->shared;
    g_mutex_lock(&shared->mutex);
    g_autoptr(GHashTable) unsaved =
        view == ERA_VIEW_MOD ? unsaved_table_copy(shared->unsaved) : NULL;
    g_mutex_unlock(&shared->mutex);
    return open_view(workspace, view, unsaved, task, error);
}

EraGame *workspace_game_alone(EraWorkspace *workspace, EraTask *task, GError **error)
{
    const EraGameOptions options = {.folder = workspace->options.game,
                                    .mods = (const char *const[]){workspace->options.mod, NULL},
                                    .originals = TRUE};
    return game_open(&options, (GameExtras){workspace->shared->cache, .without_bases = TRUE}, task,
                     error);
}

void workspace_keep_written(EraWorkspace *workspace, const char *path, const EraFile *content)
{
    game_cache_adopt(workspace->shared->cache, path, content->cache);
}
