#include "formats/models/scene/scene.h"

#include "base/fail.h"
#include "base/hash.h"

static void clear_scene(gpointer data)
{
    EraScene *scene = data;
    art_free(scene->art);
    g_array_unref(scene->parts);
    g_array_unref(scene->clips);
    g_ptr_array_unref(scene->owned);
    era_model_free(scene->model);
    arena_clear(&scene->arena);
}

EraScene *scene_new(Art *art)
{
    EraScene *scene = g_atomic_rc_box_new0(EraScene);
    scene->art = art;
    scene->parts = g_array_new(FALSE, FALSE, sizeof(Part));
    scene->clips = g_array_new(FALSE, FALSE, sizeof(Clip));
    scene->owned = g_ptr_array_new_with_free_func((GDestroyNotify)era_animation_free);
    return scene;
}

EraScene *era_scene_ref(EraScene *scene)
{
    return g_atomic_rc_box_acquire(scene);
}

void era_scene_unref(EraScene *scene)
{
    if (scene)
        g_atomic_rc_box_release_full(scene, clear_scene);
}

const EraSceneInfo *era_scene_info(const EraScene *scene)
{
    return &scene->info;
}

gboolean scene_add_part(EraScene *scene, Part part, const char *name, GError **error)
{
    if (part.model) {
        scene->n_vertices += part.model->info.vertices;
        scene->info.triangles += part.model->info.triangles;
        scene->info.bones += part.model->skeleton.n_bones;
    }
    if (scene->parts->len == SCENE_MAX_PARTS || scene->n_vertices > ERA_MAX_VERTICES ||
        scene->info.triangles > ERA_MAX_TRIANGLES)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "%s: the unit has more than %u parts, %u vertices or %u triangles", name,
                    SCENE_MAX_PARTS, ERA_MAX_VERTICES, ERA_MAX_TRIANGLES);
    g_autofree char *stem = art_stem(part.file);
    part.file = arena_strdup(&scene->arena, part.file);
    part.name = arena_strdup(&scene->arena, stem);
    g_array_append_val(scene->parts, part);
    return TRUE;
}

static const char *unused_name(EraScene *scene, const char *name)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(hash_string, g_str_equal);
    for (guint i = 1; i < scene->clips->len; i++)
        g_hash_table_add(taken, (gpointer)scene_clip(scene, i)->name);
    g_autoptr(GString) numbered = g_string_new(name);
    for (guint number = 2; g_hash_table_contains(taken, numbered->str); number++)
        g_string_printf(numbered, "%s %u", name, number);
    return arena_strdup(&scene->arena, numbered->str);
}

void scene_add_clip(EraScene *scene, const char *name, const PartState *parts,
                    const EraAnimation *lead)
{
    gsize size = scene->parts->len * sizeof *parts;
    Clip clip = {.name = unused_name(scene, name),
                 .parts = memcpy(arena_alloc(&scene->arena, size), parts, size)};
    if (lead) {
        clip.seconds = lead->info.seconds;
        clip.time_step = lead->info.time_step;
    }
    g_array_append_val(scene->clips, clip);
}

void scene_add_animation(EraScene *scene, const EraAnimation *animation, const char *file)
{
    g_autofree char *name = art_stem(file);
    g_autofree PartState *parts =
        g_memdup2(scene_clip(scene, 0)->parts, scene->parts->len * sizeof(PartState));
    parts[0].animation = animation;
    scene_add_clip(scene, name, parts, animation);
}

guint scene_count_hidden(const EraScene *scene, guint part)
{
    guint count = 0;
    for (guint i = 0; i < scene->clips->len; i++)
        count += scene_clip(scene, i)->parts[part].hidden != FALSE;
    return count;
}

guint scene_count_moved(const EraModel *model, const EraAnimation *animation)
{
    g_autofree const Track **tracks = animation_bind(animation, &model->skeleton);
    guint count = 0;
    for (guint i = 1; i < model->skeleton.n_bones; i++)
        count += tracks[i] != NULL;
    return count;
}
