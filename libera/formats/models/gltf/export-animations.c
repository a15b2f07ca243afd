/* glTF has no B-splines, so each clip is sampled at its time step. */
#include "formats/models/gltf/export.h"

#include "base/fail.h"
#include "core/task.h"
#include "formats/models/scene/pose.h"

/* Of one bone at one moment; 40 bytes each. */
#define MAX_SAMPLES 5000000U
/* Each takes about 2 kB while the file is made. */
#define MAX_CHANNELS 200000U

typedef struct {
    GltfWriter *writer;
    json_t *animation;
    const float *times;
    guint count;
    int all_times; /* accessors */
    int end_times;
} Sampling;

static guint count_frames(const Clip *clip)
{
    return (guint)MAX(ceilf(clip->seconds / clip->time_step - 0.01F), 1) + 1;
}

/* Even a channel that never changes is written: Blender leaves a bone that an action lacks where
 * the last action put it. */
static void add_channel(const Sampling *sampling, int node, const char *path, float *values,
                        guint count, guint width)
{
    gboolean constant = TRUE;
    for (gsize i = width; constant && i < (gsize)count * width; i++)
        constant = fabsf(values[i] - values[i % width]) < 2e-6F;
    int output = gltf_add_values(sampling->writer, values, constant ? 2 : count, width, GLTF_FLOAT,
                                 GLTF_OTHER, FALSE);
    int sampler = gltf_append(sampling->animation, "samplers",
                              json_pack("{s:i,s:i,s:s}", "input",
                                        constant ? sampling->end_times : sampling->all_times,
                                        "output", output, "interpolation", "LINEAR"));
    gltf_append(
        sampling->animation, "channels",
        json_pack("{s:i,s:{s:i,s:s}}", "sampler", sampler, "target", "node", node, "path", path));
}

/* From `count` matrices: one for each time, or two that are the same. */
static void add_node(const Sampling *sampling, int node, const Matrix *matrices, gsize count)
{
    g_autofree float *translations = g_new(float, 3 * count);
    g_autofree float *rotations = g_new(float, 4 * count);
    g_autofree float *scales = g_new(float, 3 * count);
    for (gsize i = 0; i < count; i++) {
        GltfPlace place = gltf_place(matrices[i]);
        memcpy(translations + 3 * i, place.translation, sizeof place.translation);
        memcpy(rotations + 4 * i, place.rotation, sizeof place.rotation);
        memcpy(scales + 3 * i, place.scale, sizeof place.scale);
        if (i > 0)
            rotation_keep_near(rotations + 4 * i, rotations + 4 * (i - 1));
    }
    add_channel(sampling, node, "translation", translations, (guint)count, 3);
    add_channel(sampling, node, "rotation", rotations, (guint)count, 4);
    add_channel(sampling, node, "scale", scales, (guint)count, 3);
}

static void add_bones(const Sampling *sampling, const Skeleton *skeleton,
                      const EraAnimation *animation, int first_node)
{
    g_autofree const Track **tracks = animation ? animation_bind(animation, skeleton) : NULL;
    g_autofree Matrix *matrices = g_new(Matrix, sampling->count);
    for (guint bone = 0; bone < skeleton->n_bones; bone++) {
        const Track *track = tracks ? tracks[bone] : NULL;
        guint count = track ? sampling->count : 2;
        for (guint i = 0; i < count; i++) {
            Matrix local = track ? track_evaluate(track, pose_repeat(animation, sampling->times[i]))
                                 : skeleton->bones[bone].local;
            matrices[i] = export_bone_node(skeleton, bone, local);
        }
        add_node(sampling, first_node + (int)bone, matrices, count);
    }
}

static void add_attachments(const Export *export, const Sampling *sampling, guint clip)
{
    /* glTF cannot hide a node, so an attachment of other actions shrinks to nearly nothing. */
    static const Matrix SHRINK = {{0.001F, 0, 0}, {0, 0.001F, 0}, {0, 0, 0.001F}};
    gsize n_parts = export->scene->parts->len;
    g_autofree Matrix *places = g_new(Matrix, n_parts * sampling->count);
    g_autofree Matrix *matrices = g_new(Matrix, sampling->count);
    for (gsize i = 0; n_parts > 1 && i < sampling->count; i++)
        pose_place_parts(export->scene, clip, sampling->times[i], places + i * n_parts);
    for (gsize part = 1; part < n_parts; part++) {
        gboolean hidden = scene_clip(export->scene, clip)->parts[part].hidden;
        for (gsize i = 0; i < sampling->count; i++)
            matrices[i] =
                matrix_multiply(places[i * n_parts + part], hidden ? SHRINK : MATRIX_IDENTITY);
        if (export->holders[part] >= 0)
            add_node(sampling, export->holders[part], matrices, sampling->count);
    }
}

static void add_clip(Export *export, guint index)
{
    const Clip *clip = scene_clip(export->scene, index);
    guint count = count_frames(clip);
    g_autofree float *times = g_new(float, count);
    for (guint i = 0; i < count; i++)
        times[i] = (float)i * clip->time_step;
    times[count - 1] = clip->seconds > 0 ? clip->seconds : clip->time_step;
    GltfWriter *writer = &export->writer;
    Sampling sampling = {writer, json_pack("{s:s}", "name", clip->name), times, count};
    sampling.all_times = gltf_add_values(writer, times, count, 1, GLTF_FLOAT, GLTF_OTHER, TRUE);
    sampling.end_times = gltf_add_values(writer, (const float[]){0, times[count - 1]}, 2, 1,
                                         GLTF_FLOAT, GLTF_OTHER, TRUE);
    for (guint i = 0; i < export->scene->parts->len; i++) {
        if (export->holders[i] >= 0)
            add_bones(&sampling, &scene_part(export->scene, i)->model->skeleton,
                      clip->parts[i].animation, export->holders[i] + 1);
    }
    add_attachments(export, &sampling, index);
    gltf_append(writer->root, "animations", sampling.animation);
}

gboolean export_animations(Export *export, GError **error)
{
    const EraScene *scene = export->scene;
    guint64 nodes = scene->info.bones + scene->parts->len;
    guint64 samples = 0;
    for (guint i = 1; i < scene->clips->len; i++)
        samples += (guint64)count_frames(scene_clip(scene, i)) * nodes;
    if (samples > MAX_SAMPLES || 3 * (guint64)scene->info.n_animations * nodes > MAX_CHANNELS)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "%s: the animations are too long or too many for one file; convert the model "
                    "with a few of them",
                    export->name);
    for (guint i = 1; i < scene->clips->len; i++) {
        add_clip(export, i);
        if (!task_advance(export->task, 0, error))
            return FALSE;
    }
    return TRUE;
}
