#include "formats/models/scene/load.h"

#include "base/fail.h"
#include "core/task.h"
#include "formats/models/scene/pose.h"
#include "formats/models/scene/visual.h"

#include <era/archive.h>

static gboolean read_model(EraScene *scene, GBytes *bytes, const char *name, GError **error)
{
    scene->model = era_model_read(bytes, name, error);
    Part part = {name, scene->model, NO_PART, NO_BONE, MATRIX_IDENTITY};
    if (!scene->model || !scene_add_part(scene, part, name, error))
        return FALSE;
    scene_add_clip(scene, "", &(const PartState){0}, NULL);
    return TRUE;
}

EraScene *scene_read(GBytes *bytes, const char *name, Art *art, EraTask *task, GError **error)
{
    g_autoptr(EraScene) scene = scene_new(art);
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

static const char *const *list_models(EraScene *scene)
{
    gsize size = (scene->parts->len + 1) * sizeof(char *);
    const char **names = memset(arena_alloc(&scene->arena, size), 0, size);
    for (guint i = 0, count = 0; i < scene->parts->len; i++) {
        const Part *part = scene_part(scene, i);
        if (part->model && !g_strv_contains(names, part->file))
            names[count++] = part->file;
    }
    return names;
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
    scene->info.models = list_models(scene);
    scene->info.paths = art_paths(scene->art);
    return TRUE;
}
