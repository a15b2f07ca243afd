/* The scene of one of a game's files. */
#include "base/fail.h"
#include "base/name.h"
#include "formats/models/scene/load.h"

gboolean era_scene_accepts(const char *name)
{
    g_autofree char *key = name_key(name);
    return name_has_ending(key, ".vis") || name_has_ending(key, ".ugx") ||
           name_has_ending(key, ".uax");
}

/* The keys of the files with `ending` in the very folder of `file`. */
static GPtrArray *neighbours(const EraGame *game, const EraFile *file, const char *ending)
{
    gsize folder = (gsize)(name_last_part(file->key) - file->key);
    GPtrArray *keys = g_ptr_array_new();
    for (guint i = 0; i < era_game_count(game) && keys->len < SCENE_MAX_CLIPS; i++) {
        const char *key = era_game_file(game, i)->key;
        if (strncmp(key, file->key, folder) == 0 && name_last_part(key) == key + folder &&
            name_has_ending(key, ending))
            g_ptr_array_add(keys, (gpointer)key);
    }
    return keys;
}

/* All roots have the same name, so that one says nothing. */
static gboolean fits(const EraModel *model, const EraAnimation *animation)
{
    guint moved = scene_count_moved(model, animation);
    return moved > 0 && 2 * moved + 1 >= MIN(animation->tracks->len, model->skeleton.n_bones);
}

static void add_neighbours(EraScene *scene, const EraGame *game, const EraFile *file)
{
    g_autoptr(GPtrArray) keys = neighbours(game, file, ".uax");
    for (guint i = 0; i < keys->len; i++) {
        const EraAnimation *animation = art_animation(scene->art, keys->pdata[i], NULL);
        if (animation && fits(scene->model, animation))
            scene_add_animation(scene, animation, keys->pdata[i]);
    }
}

/* The key of the model that an animation was most likely made for. */
static const char *find_model(const EraGame *game, const EraFile *file, GError **error)
{
    g_autoptr(Art) art = art_new_in_game(game, FALSE);
    const EraAnimation *animation = art_animation(art, file->key, error);
    if (!animation)
        return NULL;
    g_autoptr(GPtrArray) keys = neighbours(game, file, ".ugx");
    const char *best = NULL;
    guint most = 0;
    for (guint i = 0; i < keys->len; i++) {
        const EraModel *model = art_model(art, keys->pdata[i], NULL);
        guint moved = model && fits(model, animation) ? scene_count_moved(model, animation) : 0;
        best = moved > most ? keys->pdata[i] : best;
        most = MAX(most, moved);
    }
    return best ? best
                : fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                            "%s: no model in its folder has the bones that it moves", file->name);
}

EraScene *era_scene_open(const EraGame *game, const EraFile *file, gboolean original, EraTask *task,
                         GError **error)
{
    gboolean is_animation = name_has_ending(file->key, ".uax");
    const char *key = is_animation ? find_model(game, file, error) : file->key;
    g_autoptr(Art) art = art_new_in_game(game, original);
    g_autoptr(GBytes) bytes = key ? art_read(art, key, error) : NULL;
    g_autoptr(EraScene) scene =
        bytes ? scene_read(bytes, key, g_steal_pointer(&art), task, error) : NULL;
    if (!scene)
        return NULL;
    const EraAnimation *animation =
        is_animation ? art_animation(scene->art, file->key, NULL) : NULL;
    if (animation)
        scene_add_animation(scene, animation, file->key);
    else if (scene->model)
        add_neighbours(scene, game, file);
    if (!scene_finish(scene, task, error))
        return NULL;
    scene->info.has_original =
        !original && art_is_modded(scene->art) &&
        (era_file_base(era_game_find(game, key, NULL)) || era_game_find_in_maps(game, key));
    return g_steal_pointer(&scene);
}
