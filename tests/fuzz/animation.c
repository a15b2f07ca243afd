/* The input is an animation. What can be read is played. */
#include "fuzz.h"

#include "formats/models/animation.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    g_autoptr(EraAnimation) animation = era_animation_read(input, "fuzz", NULL);
    for (guint i = 0; animation && i < 4 * animation->tracks->len; i++)
        track_evaluate(&g_array_index(animation->tracks, Track, i / 4),
                       animation->info.seconds * (float)(i % 4) / 3);
    return 0;
}
