#include "formats/textures/mips.h"

#include <math.h>
#include <stb_image_resize.h>

guint mips_count(guint width, guint height)
{
    guint levels = 1;
    while (MIN(width, height) >> levels >= BLOCK_SIDE)
        levels++;
    return levels;
}

static float signed_part(guint8 value)
{
    return (float)value / 127.5F - 1;
}

/* Only red and green count, as in BC5, since some programs leave blue empty. */
static Pixel *with_third_axis(const Region *region)
{
    Pixel *pixels = g_new(Pixel, (gsize)region->width * region->height);
    Pixel *target = pixels;
    for (gsize row = 0; row < region->height; row++) {
        memcpy(target, region->pixels + row * region->stride, region->width * sizeof(Pixel));
        for (guint i = 0; i < region->width; i++, target++)
            (*target)[2] = pixel_third_axis(*target);
    }
    return pixels;
}

static void normalise(Pixel *pixels, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        const float axes[3] = {signed_part(pixels[i][0]), signed_part(pixels[i][1]),
                               signed_part(pixels[i][2])};
        /* No byte stands for 0, so no length is 0. */
        float length = sqrtf(axes[0] * axes[0] + axes[1] * axes[1] + axes[2] * axes[2]);
        for (guint axis = 0; axis < 3; axis++)
            pixels[i][axis] = (guint8)lrintf((axes[axis] / length + 1) * 127.5F);
    }
}

Pixel *mips_halve(const Region *region, Average average)
{
    g_autofree Pixel *normals = average == AVERAGE_NORMALS ? with_third_axis(region) : NULL;
    const Pixel *source = normals ? (const Pixel *)normals : region->pixels;
    gsize stride = normals ? region->width : region->stride;
    gsize count = (gsize)(region->width / 2) * (region->height / 2);
    g_autofree Pixel *pixels = g_new(Pixel, count);
    /* The game's alpha is often a mask and no coverage, so it does not weigh the colours. */
    if (!stbir_resize_uint8_generic(
            (const guint8 *)source, (int)region->width, (int)region->height,
            (int)(stride * sizeof(Pixel)), (guint8 *)pixels, (int)region->width / 2,
            (int)region->height / 2, 0, 4, 3, STBIR_FLAG_ALPHA_PREMULTIPLIED, STBIR_EDGE_CLAMP,
            STBIR_FILTER_BOX,
            average == AVERAGE_LIGHT ? STBIR_COLORSPACE_SRGB : STBIR_COLORSPACE_LINEAR, NULL))
        return NULL;
    if (normals)
        normalise(pixels, count);
    return g_steal_pointer(&pixels);
}
