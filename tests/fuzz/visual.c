/* The input is a visual, which may name the invented game's models and animations. */
#include "fuzz.h"

#include "formats/models/scene/load.h"
#include "formats/models/scene/pose.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    g_autoptr(EraScene) scene =
        scene_read(input, "fuzz", art_new_beside(INVENTED_ART "/fuzz.vis", NULL), NULL, NULL);
    for (guint i = 0; scene && i < MIN(scene->clips->len, 4); i++)
        pose_free(pose_new(scene, i, 0.5F));
    return 0;
}
