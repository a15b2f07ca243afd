/* The workspace: the game, the other mods, and the one mod that is being edited.
 *
 * It hands out games, which never change. Each shows the disk as it is at that moment, and shares
 * with the earlier ones every archive and every parsed document whose file has not changed. So ask
 * again whenever something may have been edited, by erakit or by another program: that costs a
 * listing of the mods' folders. All calls on one workspace may come from several threads at once.
 */
#pragma once

#include <era/game.h>

G_BEGIN_DECLS

typedef struct EraWorkspace EraWorkspace;

typedef struct {
    const char *game;     /* as era_game_locate takes it */
    const char *manifest; /* as era_manifest_locate takes it */
    const char *map;      /* the map whose archive to mount, or NULL */
    const char *mod;      /* the folder of the mod that is edited, or NULL */
    gpointer reserved[4];
} EraWorkspaceOptions;

/* Reads nothing yet. */
ERA_API EraWorkspace *era_workspace_new(const EraWorkspaceOptions *options);
/* The same places and unsaved text with another mod, or none. The two share what they have read. */
ERA_API EraWorkspace *era_workspace_with_mod(EraWorkspace *workspace, const char *mod);
ERA_API EraWorkspace *era_workspace_ref(EraWorkspace *workspace);
ERA_API void era_workspace_unref(EraWorkspace *workspace);
/* What it was made with. */
ERA_API const EraWorkspaceOptions *era_workspace_options(const EraWorkspace *workspace);

/* From now on `text` stands in for the file at `path`, which need not exist, in ERA_VIEW_MOD. NULL
 * takes it away again. Change sets do not see it. */
ERA_API void era_workspace_set_unsaved(EraWorkspace *workspace, const char *path, GBytes *text);

typedef enum {
    /* What the game will load: its archives and the enabled mods, exactly as listed. */
    ERA_VIEW_LOADED,
    /* What the mod does on its own: the original archives, its base, the mod and unsaved text. */
    ERA_VIEW_MOD,
    /* What the mod is measured against: the original archives and its base. */
    ERA_VIEW_BASE,
} EraView;

/* Free the result with era_game_free. Without a mod, the last two views are the original archives.
 */
ERA_API EraGame *era_workspace_game(EraWorkspace *workspace, EraView view, EraTask *task,
                                    GError **error);

/* The folder that the user means by `name`, to be freed with g_free: `name` itself if that is
 * there, else the listed mod with that folder name or title, else `name` again. Fails if several
 * fit. */
ERA_API char *era_workspace_find_mod(EraWorkspace *workspace, const char *name, GError **error);

/* The game and its list of mods at one moment, with whatever is missing told in place of it. It
 * never changes, so threads may share it. */
typedef struct {
    char *folder;           /* the game's, or NULL */
    EraGame *game;          /* ERA_VIEW_LOADED, or NULL */
    GError *game_error;     /* why there is no `game` */
    char *manifest_path;    /* or NULL */
    EraManifest *manifest;  /* or NULL */
    GError *manifest_error; /* why there is no `manifest` */
    EraMod **mods;          /* for each entry of the manifest its mod, or NULL if that is gone */
    guint n_mods;
    EraMod *mod;           /* the one that is edited, or NULL */
    gboolean mods_overlap; /* one enabled mod hides a file of another */
} EraSnapshot;

ERA_API EraSnapshot *era_workspace_snapshot(EraWorkspace *workspace, EraTask *task);
ERA_API EraSnapshot *era_snapshot_ref(EraSnapshot *snapshot);
ERA_API void era_snapshot_unref(EraSnapshot *snapshot);

/* The listed or edited mod with this top folder, or NULL. */
ERA_API const EraMod *era_snapshot_find_mod(const EraSnapshot *snapshot, const char *folder);
/* The listed or edited mod that holds the file at `path`, or NULL. `name`, which may be NULL,
 * becomes the file's name inside the game; free it with g_free. */
ERA_API const EraMod *era_snapshot_mod_of_file(const EraSnapshot *snapshot, const char *path,
                                               char **name);
/* An archive's name, or a mod's title. */
ERA_API const char *era_snapshot_layer_title(const EraSnapshot *snapshot, const EraLayer *layer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraWorkspace, era_workspace_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraSnapshot, era_snapshot_unref)

G_END_DECLS
