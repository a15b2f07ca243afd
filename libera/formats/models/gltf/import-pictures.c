#include "formats/models/gltf/import-pictures.h"

#include "base/fail.h"
#include "core/task.h"
#include "formats/models/gltf/pictures.h"
#include "formats/textures/picture.h"

#define FLAT_SIDE 8
/* Blender may round a picture that it did not change. */
#define SAME_WITHIN 2

enum {
    RED = 1,
    GREEN = 2,
    BLUE = 4,
    ALPHA = 8,
    COLOUR = RED | GREEN | BLUE
};

typedef struct {
    Repaint *repaint;
    Import *import;
    const json_t *material;
    const Material *old;
} Reading;

void repaint_clear(Repaint *repaint)
{
    for (guint slot = 0; slot < MAP_USED; slot++)
        g_clear_pointer(&repaint->pictures[slot], era_texture_free);
}

/* NULL for the gloss, which Blender exports only after mixing it with other things. */
static const json_t *find_use(const json_t *material, const GltfMap *map)
{
    return json_object_get(map->inside ? json_object_get(material, map->inside) : material,
                           map->key);
}

gboolean import_has_pictures(const Import *import, const json_t *index)
{
    for (guint i = 0; i < GLTF_N_MAPS; i++) {
        if (find_use(gltf_item(import->file, "materials", index), &GLTF_MAPS[i]))
            return TRUE;
    }
    return FALSE;
}

static guint8 *pixels_of(EraTexture *picture, gsize *size)
{
    return (guint8 *)g_bytes_get_data(picture->pixels, size);
}

/* The factors are in linear light. */
static void tint(EraTexture *picture, const float factors[3])
{
    gsize size = 0;
    guint8 *pixels = pixels_of(picture, &size);
    for (guint channel = 0; channel < 3; channel++) {
        float factor = powf(CLAMP(factors[channel], 0, 1), 1 / 2.2F);
        for (gsize i = channel; factor < 1 && i < size; i += 4)
            pixels[i] = (guint8)((float)pixels[i] * factor + 0.5F);
    }
}

static gboolean same_channels(EraTexture *a, EraTexture *b, guint channels)
{
    if (!b || a->width != b->width || a->height != b->height)
        return FALSE;
    gsize size = 0;
    const guint8 *first = pixels_of(a, &size);
    const guint8 *second = pixels_of(b, &size);
    for (gsize i = 0; i < size; i++) {
        if (channels >> i % 4 & 1 && ABS(first[i] - second[i]) > SAME_WITHIN)
            return FALSE;
    }
    return TRUE;
}

/* The game's masks are grey, and its normal maps' green points down. */
static EraTexture *game_picture(EraTexture *picture, MapSlot slot)
{
    gsize size = 0;
    guint8 *pixels = g_memdup2(pixels_of(picture, &size), g_bytes_get_size(picture->pixels));
    for (guint8 *pixel = pixels; pixel < pixels + size; pixel += 4) {
        if (slot == MAP_OPACITY || slot == MAP_OCCLUSION)
            memset(pixel, pixel[slot == MAP_OPACITY ? 3 : 0], 3);
        if (slot == MAP_NORMAL)
            pixel[1] = 255 - pixel[1];
        pixel[3] = 255;
    }
    return picture_new(picture->width, picture->height, pixels, picture->format);
}

static gboolean check_use(const Reading *reading, const json_t *use, GError **error)
{
    const json_t *transform =
        json_object_get(json_object_get(use, "extensions"), "KHR_texture_transform");
    float offset[2] = {0, 0}, scale[2] = {1, 1};
    gltf_get_numbers(transform, "offset", offset, 2);
    gltf_get_numbers(transform, "scale", scale, 2);
    gboolean moved = offset[0] != 0 || offset[1] != 0 || scale[0] != 1 || scale[1] != 1 ||
                     json_number_value(json_object_get(transform, "rotation")) != 0;
    json_int_t set = json_integer_value(json_object_get(use, "texCoord"));
    return (!moved && set >= 0 && set < MODEL_UV_SETS) ||
           fail(error, ERA_ERROR, ERA_ERROR_INVALID, "%s: the material \"%s\" %s",
                reading->import->file->name, gltf_text(reading->material, "name"),
                moved
                    ? "moves a picture with a Mapping node, which the game does not have; in "
                      "Blender, remove the node and move the UV map instead"
                    : "reads a UV map after the third; in Blender, delete those that are not used");
}

static void take(const Reading *reading, MapSlot slot, EraTexture *picture, guint uv_set)
{
    reading->repaint->pictures[slot] = game_picture(picture, slot);
    reading->repaint->uv_sets[slot] = uv_set;
}

static void read_factors(const json_t *material, MapSlot slot, float factors[4])
{
    for (guint i = 0; i < 4; i++)
        factors[i] = slot == MAP_EMISSIVE ? 0 : 1;
    if (slot == MAP_DIFFUSE)
        gltf_get_numbers(json_object_get(material, "pbrMetallicRoughness"), "baseColorFactor",
                         factors, 4);
    if (slot == MAP_EMISSIVE)
        gltf_get_numbers(material, "emissiveFactor", factors, 3);
}

/* The game has no plain colours, so one becomes a small texture. Blender makes a material grey when
 * it lacks its picture, and that is no reason to paint over the donor's. */
static void take_colour(const Reading *reading, MapSlot slot)
{
    float f[4];
    read_factors(reading->material, slot, f);
    gboolean wanted = slot == MAP_DIFFUSE ? !reading->old || f[0] != f[1] || f[1] != f[2]
                                          : slot == MAP_EMISSIVE && f[0] + f[1] + f[2] > 0;
    if (!wanted)
        return;
    gsize size = (gsize)FLAT_SIDE * FLAT_SIDE * 4;
    g_autoptr(EraTexture) flat =
        picture_new(FLAT_SIDE, FLAT_SIDE, memset(g_malloc(size), 255, size), "");
    tint(flat, f);
    take(reading, slot, flat, 0);
}

static gboolean compare(const Reading *reading, MapSlot slot, EraTexture *picture, guint uv_set,
                        GError **error)
{
    static const guint CHANNELS[MAP_USED] = {[MAP_DIFFUSE] = COLOUR,
                                             [MAP_NORMAL] = RED | GREEN,
                                             [MAP_EMISSIVE] = COLOUR,
                                             [MAP_OCCLUSION] = RED};
    const Art *art = reading->import->request->art;
    g_autoptr(EraTexture) before = NULL;
    if (reading->old && gltf_leading_map(art, reading->old, slot)) {
        before = gltf_picture(art, reading->old, slot, error);
        if (!before)
            return FALSE;
    }
    if (!same_channels(picture, before, CHANNELS[slot]))
        take(reading, slot, picture, uv_set);
    const char *mode = gltf_text(reading->material, "alphaMode");
    if (slot == MAP_DIFFUSE && picture->has_alpha && *mode && !g_str_equal(mode, "OPAQUE") &&
        !same_channels(picture, before, ALPHA))
        take(reading, MAP_OPACITY, picture, uv_set);
    return TRUE;
}

/* The texture may have been repainted since the export, and that must not be undone. */
static gboolean is_as_exported(const Reading *reading, MapSlot slot, const json_t *image,
                               const EraTexture *picture)
{
    const Map *map =
        reading->old ? gltf_leading_map(reading->import->request->art, reading->old, slot) : NULL;
    g_autofree char *name = map ? gltf_picture_name(map->texture, picture) : NULL;
    return name && g_str_has_prefix(gltf_text(image, "name"), name);
}

static gboolean read_map(const Reading *reading, const GltfMap *map, GError **error)
{
    GltfFile *file = reading->import->file;
    const json_t *use = find_use(reading->material, map);
    if (!use) {
        take_colour(reading, map->slot);
        return TRUE;
    }
    const json_t *texture = gltf_item(file, "textures", json_object_get(use, "index"));
    const json_t *image = gltf_item(file, "images", json_object_get(texture, "source"));
    if (!check_use(reading, use, error))
        return FALSE;
    g_autoptr(EraTexture) picture = gltf_read_image(file, image, error);
    if (!picture) {
        fail_append(error, " (a picture of the material \"%s\")",
                    gltf_text(reading->material, "name"));
        return FALSE;
    }
    float factors[4];
    read_factors(reading->material, map->slot, factors);
    tint(picture, factors);
    return is_as_exported(reading, map->slot, image, picture) ||
           compare(reading, map->slot, picture,
                   (guint)json_integer_value(json_object_get(use, "texCoord")), error);
}

gboolean repaint_read(Repaint *repaint, Import *import, const json_t *material, const Material *old,
                      GError **error)
{
    for (guint slot = 0; old && slot < MAP_USED; slot++) {
        if (old->maps[slot].texture && slot != MAP_GLOSS && slot != MAP_TEAM)
            art_texture(import->request->art, old->maps[slot].texture, NULL, NULL);
    }
    const Reading reading = {repaint, import, material, old};
    for (guint i = 0; i < GLTF_N_MAPS; i++) {
        if (!read_map(&reading, &GLTF_MAPS[i], error) || !task_advance(import->task, 0, error))
            return FALSE;
    }
    return TRUE;
}
