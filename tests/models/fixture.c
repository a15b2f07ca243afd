#include "fixture.h"

#include "base/cursor.h"
#include "formats/models/scene/load.h"

void copy_art(void)
{
    test_copy(test_data("game/root/art"), "art");
}

GBytes *keep_bytes(GBytes *bytes)
{
    g_assert_nonnull(bytes);
    return test_keep(bytes, (GDestroyNotify)g_bytes_unref);
}

void save_bytes(const char *path, GBytes *bytes)
{
    test_write_bytes(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

const EraModel *load_model(const char *path)
{
    g_autoptr(GError) error = NULL;
    EraModel *model = era_model_read(test_read_bytes(path), path, &error);
    g_assert_no_error(error);
    return test_keep(model, (GDestroyNotify)era_model_free);
}

const EraScene *load_scene(const char *path)
{
    g_autoptr(GError) error = NULL;
    EraScene *scene =
        scene_read(test_read_bytes(path), path, art_new_beside(path, NULL), NULL, &error);
    g_assert_no_error(error);
    g_assert_true(scene_finish(scene, NULL, NULL));
    return test_keep(scene, (GDestroyNotify)era_scene_unref);
}

Patch patch_open(const char *path)
{
    GBytes *bytes = test_read_bytes(path);
    gsize size = g_bytes_get_size(bytes);
    return (Patch){test_keep(g_memdup2(g_bytes_get_data(bytes, NULL), size), g_free), size};
}

guint8 *patch_chunk(Patch patch, guint id)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(patch.file, patch.size);
    g_autoptr(XmbEcf) ecf = xmb_ecf_parse(bytes, NULL);
    return patch.file + xmb_ecf_find(ecf, id)->offset;
}

guint8 *patch_follow(Patch patch, guint id, const guint8 *field)
{
    return patch_chunk(patch, id) + load_u64(field, ORDER_LITTLE);
}

void patch_put(guint8 *at, guint32 value)
{
    store_u32(at, value, ORDER_LITTLE);
}

void patch_save(Patch patch, const char *path)
{
    test_write_bytes(path, patch.file, patch.size);
}

static void release_json(gpointer json)
{
    json_decref(json);
}

json_t *load_gltf(const char *path)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(test_read_bytes(path), &size);
    gboolean binary = g_str_has_suffix(path, ".glb");
    if (binary)
        g_assert_cmpuint(load_u32((const guint8 *)data + 8, ORDER_LITTLE), ==, size);
    json_t *gltf =
        binary ? json_loadb(data + 20, load_u32((const guint8 *)data + 12, ORDER_LITTLE), 0, NULL)
               : json_loadb(data, size, 0, NULL);
    g_assert_nonnull(gltf);
    return test_keep(gltf, release_json);
}

void save_gltf(const json_t *gltf, const char *path)
{
    test_write(path, test_keep(json_dumps(gltf, 0), free));
}

json_t *gltf_at(const json_t *gltf, const char *path)
{
    g_auto(GStrv) steps = g_strsplit(path, ".", 0);
    for (char **step = steps; *step; step++)
        gltf = json_is_array(gltf) ? json_array_get(gltf, (size_t)g_ascii_strtoull(*step, NULL, 10))
                                   : json_object_get(gltf, *step);
    if (!gltf)
        g_error("the glTF file has no %s", path);
    return (json_t *)gltf;
}

void gltf_set(json_t *gltf, const char *path, const char *key, const char *value)
{
    g_autofree char *text = value ? g_strdelimit(g_strdup(value), "'", '"') : NULL;
    json_t *object = gltf_at(gltf, path);
    g_assert_cmpint(text ? json_object_set_new(object, key, json_loads(text, JSON_DECODE_ANY, NULL))
                         : json_object_del(object, key),
                    ==, 0);
}

guint gltf_find(const json_t *gltf, const char *list, const char *name)
{
    guint place = 0;
    while (!g_str_equal(json_string_value(gltf_at(gltf, test_format("%s.%u.name", list, place))),
                        name))
        place++;
    return place;
}

static guint number_at(const json_t *gltf, const char *path)
{
    return (guint)json_integer_value(gltf_at(gltf, path));
}

const float *gltf_floats(const json_t *gltf, const char *path)
{
    guint view = number_at(gltf, test_format("accessors.%u.bufferView", number_at(gltf, path)));
    gsize size = 0;
    const char *text = strchr(json_string_value(gltf_at(gltf, "buffers.0.uri")), ',') + 1;
    const float *buffer = test_keep(g_base64_decode(text, &size), g_free);
    return buffer + number_at(gltf, test_format("bufferViews.%u.byteOffset", view)) / sizeof(float);
}
