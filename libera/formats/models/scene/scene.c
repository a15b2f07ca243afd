#include "formats/models/scene/scene.h"

#include "base/fail.h"
#include "core/task.h"
#include "formats/models/scene/pose.h"
#include "formats/models/scene/visual.h"

#include <era/archive.h>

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
    part.name = arena_strdup(&scene->arena, part.name);
    g_array_append_val(scene->parts, part);
    return TRUE;
}

static const char *unused_name(EraScene *scene, const char *name)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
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

static gboolean read_model(EraScene *scene, GBytes *bytes, const char *name, GError **error)
{
    scene->model = era_model_read(bytes, name, error);
    g_autofree char *stem = art_stem(name);
    Part part = {stem, scene->model, NO_PART, NO_BONE, MATRIX_IDENTITY};
    if (!scene->model || !scene_add_part(scene, part, name, error))
        return FALSE;
    scene_add_clip(scene, "", &(const PartState){0}, NULL);
    return TRUE;
}

EraScene *scene_read(GBytes *bytes, const char *name, Art *art, EraTask *task, GError **error)
{
    g_autoptr(EraScene) scene = g_atomic_rc_box_new0(EraScene);
    scene->art = art;
    scene->parts = g_array_new(FALSE, FALSE, sizeof(Part));
    scene->clips = g_array_new(FALSE, FALSE, sizeof(Clip));
    scene->owned = g_ptr_array_new_with_free_func((GDestroyNotify)era_animation_free);
    EraKind kind = era_bytes_kind(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    gboolean read = kind == ERA_KIND_XML || kind == ERA_KIND_XMB
                        ? visual_read(scene, bytes, name, task, error)
                        : read_model(scene, bytes, name, error);
    return read ? g_steal_pointer(&scene) : NULL;
}

static gboolean read_textures(EraScene *scene, const EraModel *model, EraTask *task, GError **error)
{
    for (guint i = 0; model && i < model->sections->len; i++) {
        const Material *material =
            materials_get(model->materials, model_section(model, i)->material);
        for (guint slot = 0; slot < MAP_USED; slot++) {
            g_autoptr(GError) problem = NULL;
            if (material->maps[slot].texture)
                art_texture(scene->art, material->maps[slot].texture, task, &problem);
            if (!task_advance(task, 0, error))
                return FALSE;
            if (problem) {
                fail_append(&problem, "; the texture is left out");
                task_note_error(task, ERA_SEVERITY_WARNING, problem);
            }
        }
    }
    return TRUE;
}

static void measure(EraScene *scene)
{
    g_autoptr(Pose) pose = pose_new(scene, 0, 0);
    scene->box = BOX_EMPTY;
    for (guint i = 0; i < pose->n_points; i++) {
        if (vector_within(pose->points[i].position, 1e9F))
            box_add(&scene->box, pose->points[i].position);
    }
    if (box_is_empty(scene->box))
        box_add(&scene->box, (Vector){0});
    scene->radius = 0.001F;
    for (guint i = 0; i < pose->n_points; i++) {
        Vector way = vector_subtract(pose->points[i].position, box_centre(scene->box));
        if (vector_within(way, 1e9F))
            scene->radius = MAX(scene->radius, vector_length(way));
    }
}

gboolean scene_finish(EraScene *scene, EraTask *task, GError **error)
{
    for (guint i = 0; i < scene->parts->len; i++) {
        if (scene_count_hidden(scene, i) < scene->clips->len &&
            !read_textures(scene, scene_part(scene, i)->model, task, error))
            return FALSE;
    }
    measure(scene);
    guint count = scene->clips->len - 1;
    EraSceneAnimation *animations = arena_alloc(&scene->arena, count * sizeof *animations);
    for (guint i = 0; i < count; i++)
        animations[i] =
            (EraSceneAnimation){scene_clip(scene, i + 1)->name, scene_clip(scene, i + 1)->seconds};
    scene->info.animations = animations;
    scene->info.n_animations = count;
    scene->info.paths = art_paths(scene->art);
    return TRUE;
}
