#include "formats/models/gltf/pictures.h"

#include "archive/digest.h"
#include "formats/models/gltf/gltf.h"
#include "formats/textures/picture.h"

const GltfMap GLTF_MAPS[GLTF_N_MAPS] = {
    {MAP_DIFFUSE, "baseColorTexture", .inside = "pbrMetallicRoughness"},
    {MAP_NORMAL, "normalTexture"},
    {MAP_EMISSIVE, "emissiveTexture"},
    {MAP_OCCLUSION, "occlusionTexture"},
    {MAP_GLOSS, "specularColorTexture", .extension = GLTF_SPECULAR},
};

static const EraTexture *loaded(const Art *art, const Material *material, MapSlot slot)
{
    const Texture *texture = art_loaded_texture(art, material->maps[slot].texture);
    return texture ? texture->picture : NULL;
}

gboolean gltf_merges_opacity(const Art *art, const Material *material)
{
    return loaded(art, material, MAP_OPACITY) &&
           (!loaded(art, material, MAP_DIFFUSE) ||
            material->maps[MAP_OPACITY].uv_set == material->maps[MAP_DIFFUSE].uv_set);
}

const Map *gltf_leading_map(const Art *art, const Material *material, MapSlot slot)
{
    if (loaded(art, material, slot))
        return &material->maps[slot];
    return slot == MAP_DIFFUSE && gltf_merges_opacity(art, material) ? &material->maps[MAP_OPACITY]
                                                                     : NULL;
}

static EraTexture *merge_opacity(const EraTexture *colour, const EraTexture *opacity,
                                 const char *name, GError **error)
{
    /* One of them whole, so that the result is no larger than a texture may be. */
    const EraTexture *larger =
        colour && g_bytes_get_size(colour->pixels) >= g_bytes_get_size(opacity->pixels) ? colour
                                                                                        : opacity;
    g_autoptr(EraTexture) mask =
        picture_resize(opacity, larger->width, larger->height, name, error);
    g_autoptr(EraTexture) sized =
        mask ? picture_resize(colour ? colour : opacity, larger->width, larger->height, name, error)
             : NULL;
    if (!sized)
        return NULL;
    gsize size = 0;
    const guint8 *alphas = g_bytes_get_data(mask->pixels, &size);
    guint8 *pixels = g_memdup2(g_bytes_get_data(sized->pixels, NULL), size);
    if (!colour)
        memset(pixels, 255, size);
    for (gsize i = 0; i < size; i += 4)
        pixels[i + 3] = alphas[i + 1];
    return picture_new(larger->width, larger->height, pixels, opacity->format);
}

static void convert_normal(guint8 *pixel)
{
    float x = (float)pixel[0] / 127.5F - 1;
    float y = (float)pixel[1] / 127.5F - 1;
    pixel[1] = 255 - pixel[1];
    pixel[2] = (guint8)(sqrtf(MAX(1 - x * x - y * y, 0)) * 127.5F + 128);
}

EraTexture *gltf_picture(const Art *art, const Material *material, MapSlot slot, GError **error)
{
    const EraTexture *picture = loaded(art, material, slot);
    const EraTexture *opacity = loaded(art, material, MAP_OPACITY);
    if (slot == MAP_DIFFUSE && opacity && gltf_merges_opacity(art, material))
        return merge_opacity(picture, opacity, material->maps[MAP_OPACITY].texture, error);
    g_assert(picture);
    gsize size = g_bytes_get_size(picture->pixels);
    guint8 *pixels = g_memdup2(g_bytes_get_data(picture->pixels, NULL), size);
    for (gsize i = 0; slot != MAP_DIFFUSE && i < size; i += 4) {
        if (slot == MAP_NORMAL)
            convert_normal(pixels + i);
        pixels[i + 3] = 255;
    }
    return picture_new(picture->width, picture->height, pixels, picture->format);
}

char *gltf_picture_name(const char *texture, const EraTexture *picture)
{
    g_autofree char *stem = art_stem(texture);
    g_autofree char *start = gltf_short_stem(stem);
    return g_strdup_printf("%s-%08x", start, (guint32)fingerprint_of_bytes(picture->pixels).low);
}
