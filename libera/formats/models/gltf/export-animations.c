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

static void add_bone(const Sampling *sampling, const Skeleton *skeleton, guint bone,
                     const EraAnimation *animation, const Track *track, int node)
{
    gsize count = track ? sampling->count : 2;
    g_autofree float *translations = g_new(float, 3 * count);
    g_autofree float *rotations = g_new(float, 4 * count);
    g_autofree float *scales = g_new(float, 3 * count);
    for (gsize i = 0; i < count; i++) {
        Matrix local = track ? track_evaluate(track, pose_repeat(animation, sampling->times[i]))
                             : skeleton->bones[bone].local;
        GltfPlace place = gltf_place(export_bone_node(skeleton, bone, local));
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

static void add_part(const Export *export, const Sampling *sampling, guint part,
                     const PartState *state)
{
    /* glTF cannot hide a node, so an attachment of other actions shrinks to nearly nothing. */
    if (scene_count_hidden(export->scene, part) > 0) {
        GltfPlace place = gltf_place(export_holder_node(export->scene, part));
        float scales[6];
        for (guint i = 0; i < G_N_ELEMENTS(scales); i++)
            scales[i] = place.scale[i % 3] * (state->hidden ? 0.001F : 1);
        add_channel(sampling, export->holders[part], "scale", scales, 2, 3);
    }
    const EraModel *model = scene_part(export->scene, part)->model;
    if (!model)
        return;
    g_autofree const Track **tracks =
        state->animation ? animation_bind(state->animation, &model->skeleton) : NULL;
    for (guint i = 0; i < model->skeleton.n_bones; i++)
        add_bone(sampling, &model->skeleton, i, state->animation, tracks ? tracks[i] : NULL,
                 export->holders[part] + 1 + (int)i);
}

static void add_clip(Export *export, const Clip *clip)
{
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
            add_part(export, &sampling, i, &clip->parts[i]);
    }
    gltf_append(writer->root, "animations", sampling.animation);
}

gboolean export_animations(Export *export, GError **error)
{
    const EraScene *scene = export->scene;
    guint64 samples = 0;
    for (guint i = 1; i < scene->clips->len; i++)
        samples += (guint64)count_frames(scene_clip(scene, i)) * scene->info.bones;
    if (samples > MAX_SAMPLES || 3ULL * scene->info.n_animations * scene->info.bones > MAX_CHANNELS)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "%s: the animations are too long or too many for one file; convert the model "
                    "with a few of them",
                    export->name);
    for (guint i = 1; i < scene->clips->len; i++) {
        add_clip(export, scene_clip(scene, i));
        if (!task_advance(export->task, 0, error))
            return FALSE;
    }
    return TRUE;
}
