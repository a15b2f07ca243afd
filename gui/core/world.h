/* The game and its mods as they were at one moment. It never changes, so workers may share it. */
#pragma once

#include <era/mod.h>

typedef struct {
    char *folder;  /* the game's, or NULL if it was not found */
    char *problem; /* why there is no `game` */
    EraGame *game; /* with the enabled mods, and the mod that is worked on above those; or NULL */

    char *manifest_path;    /* or NULL */
    char *manifest_problem; /* why there is no `manifest` */
    EraManifest *manifest;
    GPtrArray *mods; /* for each entry of the manifest its EraMod, or NULL if that is gone */

    EraMod *mod;           /* the one that is worked on, or NULL */
    GPtrArray *remarks;    /* GuiItems: what was noted on the way; NULL for one archive */
    gboolean mods_overlap; /* one mod hides a file of another */
} World;

/* Each field may be NULL; the first two are as era_game_locate and its kin take them. */
typedef struct {
    char *game;
    char *manifest;
    char *mod;
    char *map;
} WorldPlaces;

void world_places_clear(WorldPlaces *places);

/* These two read from the disk, so they are for workers. What is missing is told in the result. */
World *world_load(const WorldPlaces *places, EraTask *task);
/* One archive as a game of its own. */
World *world_load_archive(const char *path);

World *world_ref(World *world);
/* Safe for NULL. */
void world_unref(gpointer world);

/* The archives with one mod on top of them, or none for NULL: what that mod does on its own. */
EraGame *world_open_mod(const World *world, const char *mod, EraTask *task, GError **error);
/* The mod with this top folder, or NULL. */
const EraMod *world_find_mod(const World *world, const char *folder);
/* An archive's name, or a mod's title. */
const char *world_layer_title(const World *world, const EraLayer *layer);
/* Whether the manifest enables any level of this mod. */
gboolean world_is_enabled(const World *world, const char *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_unref)
