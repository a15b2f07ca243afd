#include "formats/models/animation.h"

#include "base/fail.h"
#include "formats/models/layout.h"
#include "formats/models/packed.h"
#include "formats/models/skeleton.h"

#define MAX_TRACKS 4096
#define MAX_SECONDS 3600
#define USUAL_TIME_STEP (1 / 60.0F)

/* Its pointers are big-endian and have 32 bits. */
static gboolean is_xbox_360(Cursor chunk)
{
    chunk.order = ORDER_BIG;
    const guint8 *source = packed_bytes(&chunk, packed_u32(&chunk, 8), sizeof GRANNY_SOURCE);
    return source && memcmp(source, GRANNY_SOURCE, sizeof GRANNY_SOURCE) == 0;
}

static gboolean read_group(EraAnimation *animation, CurveReader *reader, guint64 group,
                           GError **error)
{
    PackedList tracks = packed_list(&reader->chunk, group + GROUP_TRACKS, TRACK_SIZE);
    if (tracks.count > MAX_TRACKS - animation->tracks->len)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT, "the animation has more than %u tracks",
                    MAX_TRACKS);
    for (guint i = 0; i < tracks.count; i++) {
        guint64 at = packed_item(tracks, i);
        const char *bone = packed_name(&reader->chunk, at, &animation->arena);
        Track track;
        if (!curve_read(reader, at + TRACK_ROTATION, CURVE_ROTATION, &track.rotation, error) ||
            !curve_read(reader, at + TRACK_POSITION, CURVE_POSITION, &track.position, error) ||
            !curve_read(reader, at + TRACK_SCALE, CURVE_SCALE, &track.scale, error)) {
            fail_prefix(error, "the animation of the bone \"%s\" cannot be read: ", bone);
            return FALSE;
        }
        g_array_append_val(animation->tracks, track);
        g_ptr_array_add(animation->bones, (gpointer)bone);
    }
    return TRUE;
}

static gboolean read_animation(EraAnimation *animation, CurveReader *reader, GError **error)
{
    Cursor *chunk = &reader->chunk;
    if (is_xbox_360(*chunk))
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "this is an Xbox 360 animation; only those of the Definitive Edition can be "
                    "read");
    PackedList all = packed_list(chunk, FILE_ANIMATIONS, POINTER_SIZE);
    chunk->failed |= all.count == 0;
    guint64 at = packed_pointer(chunk, all.at);
    float seconds = packed_float(chunk, at + ANIMATION_DURATION);
    float step = packed_float(chunk, at + ANIMATION_TIME_STEP);
    if (seconds > MAX_SECONDS)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT, "the animation lasts more than %u seconds",
                    MAX_SECONDS);
    animation->info.seconds = MAX(seconds, 0);
    animation->info.time_step = reader->time_step = step >= 0.001F ? step : USUAL_TIME_STEP;

    PackedList groups = packed_list(chunk, at + ANIMATION_TRACK_GROUPS, POINTER_SIZE);
    for (guint i = 0; i < groups.count && !chunk->failed; i++) {
        if (!read_group(animation, reader, packed_pointer(chunk, packed_item(groups, i)), error))
            return FALSE;
    }
    return !chunk->failed || fail(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                                  "the animation is damaged: its tracks cannot be found");
}

EraAnimation *era_animation_read(GBytes *bytes, const char *name, GError **error)
{
    g_autoptr(XmbEcf) ecf =
        model_container_open(bytes, name, ANIMATION_ECF_KIND, "an animation", error);
    g_autoptr(GBytes) chunk = ecf ? model_container_read(ecf, CHUNK_ANIMATION, name, error) : NULL;
    if (!chunk)
        return NULL;
    g_autoptr(EraAnimation) animation = g_new0(EraAnimation, 1);
    animation->tracks = g_array_new(FALSE, FALSE, sizeof(Track));
    animation->bones = g_ptr_array_new();
    CurveReader reader = {packed_over(chunk), &animation->arena};
    if (!read_animation(animation, &reader, error)) {
        fail_prefix(error, "%s: ", name);
        return NULL;
    }
    g_ptr_array_add(animation->bones, NULL);
    animation->info.bones = (const char *const *)animation->bones->pdata;
    return g_steal_pointer(&animation);
}

const EraAnimationInfo *era_animation_info(const EraAnimation *animation)
{
    return &animation->info;
}

void era_animation_free(EraAnimation *animation)
{
    if (!animation)
        return;
    g_array_unref(animation->tracks);
    g_ptr_array_unref(animation->bones);
    arena_clear(&animation->arena);
    g_free(animation);
}

const Track **animation_bind(const EraAnimation *animation, const Skeleton *skeleton)
{
    const Track **tracks = g_new0(const Track *, skeleton->n_bones);
    for (guint i = 0; i < animation->tracks->len; i++) {
        int bone = skeleton_find(skeleton, animation->info.bones[i]);
        if (bone != NO_BONE && !tracks[bone])
            tracks[bone] = &g_array_index(animation->tracks, Track, i);
    }
    return tracks;
}

Matrix track_evaluate(const Track *track, float time)
{
    float p[CURVE_POSITION], r[CURVE_ROTATION], scale[CURVE_SCALE];
    curve_evaluate(&track->position, time, p);
    curve_evaluate(&track->rotation, time, r);
    curve_evaluate(&track->scale, time, scale);
    return matrix_compose((Vector){p[0], p[1], p[2]}, (Quaternion){r[0], r[1], r[2], r[3]}, scale);
}
