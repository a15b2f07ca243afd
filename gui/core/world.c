#include "core/world.h"

#include "base/name.h"
#include "core/rows.h"

void world_places_clear(WorldPlaces *places)
{
    g_clear_pointer(&places->game, g_free);
    g_clear_pointer(&places->manifest, g_free);
    g_clear_pointer(&places->mod, g_free);
    g_clear_pointer(&places->map, g_free);
}

static void free_mod(gpointer mod)
{
    if (mod)
        era_mod_free(mod);
}

static World *world_new(void)
{
    World *world = g_atomic_rc_box_new0(World);
    world->mods = g_ptr_array_new_with_free_func(free_mod);
    return world;
}

static char *message_of(const GError *error)
{
    return error ? g_utf8_make_valid(error->message, -1) : NULL;
}

static void load_manifest(World *world, const char *given, EraTask *task)
{
    g_autoptr(GError) error = NULL;
    world->manifest_path = era_manifest_locate(given, world->folder, task, &error);
    if (world->manifest_path)
        world->manifest = era_manifest_load(world->manifest_path, task, &error);
    world->manifest_problem = message_of(error);
    for (guint i = 0; world->manifest && i < world->manifest->n_entries; i++) {
        const char *folder = world->manifest->entries[i].folder;
        g_ptr_array_add(world->mods, folder ? era_mod_load(folder, NULL, NULL) : NULL);
    }
}

static gboolean mods_overlap(const EraGame *game)
{
    for (guint i = 0; i < era_game_count(game); i++) {
        const EraFile *file = era_game_file(game, i);
        if (file->below && file->below->layer->mod &&
            g_strcmp0(file->below->layer->mod, file->layer->mod) != 0)
            return TRUE;
    }
    return FALSE;
}

World *world_load(const WorldPlaces *places, EraTask *task)
{
    World *world = world_new();
    g_autoptr(GError) error = NULL;
    world->folder = era_game_locate(places->game, &error);
    load_manifest(world, places->manifest, task);
    world->mod = places->mod ? era_mod_load(places->mod, NULL, NULL) : NULL;
    if (world->folder) {
        const char *mods[] = {world->mod ? world->mod->folder : NULL, NULL};
        EraGameOptions options = {
            .folder = world->folder,
            .map = places->map,
            .enabled_mods = world->manifest != NULL,
            .manifest = world->manifest_path,
            .mods = mods,
        };
        world->game = era_game_open(&options, task, &error);
    }
    world->problem = message_of(error);
    world->remarks = rows_of_notes(task);
    world->mods_overlap = world->game && mods_overlap(world->game);
    return world;
}

World *world_load_archive(const char *path)
{
    World *world = world_new();
    g_autoptr(GError) error = NULL;
    world->game = era_game_open_archive(path, &error);
    world->problem = message_of(error);
    return world;
}

World *world_ref(World *world)
{
    return g_atomic_rc_box_acquire(world);
}

static void world_clear(gpointer data)
{
    World *world = data;
    g_free(world->folder);
    g_free(world->problem);
    g_clear_pointer(&world->game, era_game_free);
    g_free(world->manifest_path);
    g_free(world->manifest_problem);
    g_clear_pointer(&world->manifest, era_manifest_free);
    g_ptr_array_unref(world->mods);
    free_mod(world->mod);
    items_free(world->remarks);
}

void world_unref(gpointer world)
{
    if (world)
        g_atomic_rc_box_release_full(world, world_clear);
}

EraGame *world_open_mod(const World *world, const char *mod, EraTask *task, GError **error)
{
    const char *mods[] = {mod, NULL};
    return era_game_open(&(EraGameOptions){.folder = world->folder, .mods = mods}, task, error);
}

const EraMod *world_find_mod(const World *world, const char *folder)
{
    for (guint i = 0; i < world->mods->len; i++) {
        const EraMod *mod = world->mods->pdata[i];
        if (mod && g_strcmp0(mod->folder, folder) == 0)
            return mod;
    }
    return world->mod && g_strcmp0(world->mod->folder, folder) == 0 ? world->mod : NULL;
}

const char *world_layer_title(const World *world, const EraLayer *layer)
{
    const EraMod *mod = layer->mod ? world_find_mod(world, layer->mod) : NULL;
    return mod ? mod->title : name_last_part(layer->name);
}

gboolean world_is_enabled(const World *world, const char *folder)
{
    for (guint i = 0; i < world->mods->len; i++) {
        const EraMod *mod = world->mods->pdata[i];
        if (mod && world->manifest->entries[i].enabled && g_strcmp0(mod->folder, folder) == 0)
            return TRUE;
    }
    return FALSE;
}
