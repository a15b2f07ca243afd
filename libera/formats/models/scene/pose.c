#include "formats/models/scene/pose.h"

float pose_repeat(const EraAnimation *animation, float time)
{
    float seconds = animation->info.seconds;
    return time <= seconds ? time : seconds > 0 ? fmodf(time, seconds) : 0;
}

/* Each bone's matrix in the scene, for a model whose own is `place`. */
static Matrix *place_bones(const Skeleton *skeleton, Matrix place, const EraAnimation *animation,
                           float time, gboolean hold_root)
{
    g_autofree const Track **tracks = animation ? animation_bind(animation, skeleton) : NULL;
    Matrix *world = g_new0(Matrix, skeleton->n_bones);
    for (guint i = 0; i < skeleton->n_bones; i++) {
        const Bone *bone = &skeleton->bones[i];
        Matrix local = bone->local;
        if (tracks && tracks[i])
            local =
                track_evaluate(tracks[i], i == 0 && hold_root ? 0 : pose_repeat(animation, time));
        world[i] =
            matrix_multiply(bone->parent == NO_BONE ? matrix_multiply(place, skeleton->placement)
                                                    : world[bone->parent],
                            local);
    }
    return world;
}

static gboolean shows(const EraModel *model, const Section *section, const PartState *state)
{
    const char *mesh = model->separate_meshes ? model->skeleton.meshes[section->mesh] : "";
    if (!state->optional_meshes || !mesh_is_optional(mesh))
        return TRUE;
    for (const char *const *name = state->optional_meshes; *name; name++) {
        if (g_ascii_strcasecmp(*name, mesh) == 0)
            return TRUE;
    }
    return FALSE;
}

static void add_section(Pose *pose, const EraModel *model, const Section *section,
                        const Matrix *moves)
{
    PosedSection posed = {model, section, pose->n_points};
    g_array_append_val(pose->sections, posed);
    for (guint i = 0; i < section->n_vertices; i++) {
        const Vertex *vertex = &section->vertices[i];
        Matrix move = vertex_blend(vertex, moves);
        pose->points[pose->n_points++] =
            (Point){matrix_point(&move, vertex->position), matrix_direction(&move, vertex->normal),
                    matrix_direction(&move, vertex->tangent)};
    }
}

static void add_part(Pose *pose, const EraModel *model, const PartState *state, Matrix place,
                     const Matrix *world)
{
    const Skeleton *skeleton = &model->skeleton;
    g_autofree Matrix *moves = g_new(Matrix, skeleton->n_bones);
    for (guint i = 0; i < skeleton->n_bones; i++) {
        const Bone *bone = &skeleton->bones[i];
        moves[i] = state->animation ? matrix_multiply(world[i], bone->inverse_bind) : place;
        PosedBone posed = {world[i].origin,
                           world[bone->parent > 0 ? (guint)bone->parent : i].origin};
        g_array_append_val(pose->bones, posed);
    }
    for (guint i = 0; i < model->sections->len; i++) {
        if (shows(model, model_section(model, i), state))
            add_section(pose, model, model_section(model, i), moves);
    }
}

/* Fills `places`, and returns for each part the matrices of its bones. */
static GPtrArray *place_parts(const EraScene *scene, guint clip, float time, gboolean hold_root,
                              Matrix *places)
{
    GPtrArray *worlds = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < scene->parts->len; i++) {
        const Part *part = scene_part(scene, i);
        places[i] = part->offset;
        if (part->parent != NO_PART) {
            const Matrix *bones = worlds->pdata[part->parent];
            places[i] = matrix_multiply(
                part->bone == NO_BONE ? places[part->parent] : bones[part->bone], part->offset);
        }
        const EraAnimation *animation = scene_clip(scene, clip)->parts[i].animation;
        g_ptr_array_add(worlds, part->model ? place_bones(&part->model->skeleton, places[i],
                                                          animation, time, hold_root && i == 0)
                                            : NULL);
    }
    return worlds;
}

void pose_place_parts(const EraScene *scene, guint clip, float time, Matrix *places)
{
    g_ptr_array_unref(place_parts(scene, clip, time, FALSE, places));
}

Pose *pose_new(const EraScene *scene, guint clip, float time)
{
    Pose *pose = g_new0(Pose, 1);
    pose->points = g_new(Point, scene->n_vertices);
    pose->sections = g_array_new(FALSE, FALSE, sizeof(PosedSection));
    pose->bones = g_array_new(FALSE, FALSE, sizeof(PosedBone));
    g_autofree Matrix *places = g_new0(Matrix, scene->parts->len);
    g_autoptr(GPtrArray) worlds = place_parts(scene, clip, time, TRUE, places);
    for (guint i = 0; i < scene->parts->len; i++) {
        const EraModel *model = scene_part(scene, i)->model;
        const PartState *state = &scene_clip(scene, clip)->parts[i];
        if (model && !state->hidden)
            add_part(pose, model, state, places[i], worlds->pdata[i]);
    }
    return pose;
}

void pose_free(Pose *pose)
{
    if (!pose)
        return;
    g_free(pose->points);
    g_array_unref(pose->sections);
    g_array_unref(pose->bones);
    g_free(pose);
}
