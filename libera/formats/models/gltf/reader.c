#include "formats/models/gltf/reader.h"

#include "base/cursor.h"
#include "base/fail.h"
#include "base/text.h"
#include "formats/models/packed.h"
#include "formats/textures/picture.h"
#include "system/input.h"

#define DETECT_SIZE 4096
/* Each takes up to 200 bytes once it is parsed. */
#define MAX_JSON_VALUES 6000000U

gboolean gltf_detect(GBytes *bytes)
{
    Cursor cursor = packed_over(bytes);
    if (cursor_u32(&cursor) == GLB_MAGIC)
        return TRUE;
    TextForm form;
    g_autoptr(GString) text =
        cursor.failed ? NULL : text_decode(cursor.data, MIN(cursor.size, DETECT_SIZE), &form, NULL);
    return text && text->str[strspn(text->str, " \t\r\n")] == '{' &&
           (strstr(text->str, "\"asset\"") || strstr(text->str, "\"accessors\""));
}

gboolean gltf_fail_damaged(const GltfFile *file, const char *what, GError **error)
{
    return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                "%s: the glTF file is damaged: %s; export it again", file->name, what);
}

static GBytes *take_chunk(GBytes *bytes, Cursor *cursor, guint32 type)
{
    guint32 size = cursor_u32(cursor);
    gboolean wanted = cursor_u32(cursor) == type;
    gsize start = cursor->at;
    return cursor_take(cursor, size) && wanted ? g_bytes_new_from_bytes(bytes, start, size) : NULL;
}

/* The JSON of a file of either form. */
static GBytes *unpack(GltfFile *file, GBytes *bytes, GError **error)
{
    Cursor cursor = packed_over(bytes);
    if (cursor_u32(&cursor) != GLB_MAGIC)
        return g_bytes_ref(bytes);
    cursor_take(&cursor, 8);
    g_autoptr(GBytes) json = take_chunk(bytes, &cursor, GLB_JSON);
    if (json && cursor_left(&cursor) > 0)
        file->binary = take_chunk(bytes, &cursor, GLB_BINARY);
    if (json && !cursor.failed)
        return g_steal_pointer(&json);
    gltf_fail_damaged(file, "it is cut short", error);
    return NULL;
}

static gboolean parse(GltfFile *file, GBytes *json, GError **error)
{
    TextForm form;
    gsize size = 0;
    const void *data = g_bytes_get_data(json, &size);
    g_autoptr(GString) text = text_decode(size ? data : "", size, &form, NULL);
    if (!text)
        return gltf_fail_damaged(file, "its text cannot be decoded", error);
    guint values = 0;
    for (const char *at = text->str; (at = strpbrk(at, ",[{")); at++)
        values++;
    if (values > MAX_JSON_VALUES)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "%s: its JSON has more than %u values; in Blender, export without animations",
                    file->name, MAX_JSON_VALUES);
    json_error_t problem;
    file->root = json_loads(text->str, 0, &problem);
    return file->root ||
           fail(error, ERA_ERROR, ERA_ERROR_CORRUPT, "%s:%u:%u: this is not JSON: %s", file->name,
                (guint)MAX(problem.line, 1), (guint)MAX(problem.column, 1), problem.text);
}

static gboolean check_version(const GltfFile *file, GError **error)
{
    if (!g_str_has_prefix(gltf_text(json_object_get(file->root, "asset"), "version"), "2."))
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED, "%s: this is not glTF 2.0",
                    file->name);
    const json_t *required = json_object_get(file->root, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        if (!name || g_str_has_prefix(name, "KHR_materials_") ||
            g_str_has_prefix(name, "KHR_lights_") || g_str_equal(name, "KHR_mesh_quantization") ||
            g_str_equal(name, "KHR_texture_transform"))
            continue;
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "%s: it needs the extension %.80s; in Blender, export it without Compression "
                    "and with PNG or JPEG images",
                    file->name, name);
    }
    return TRUE;
}

GltfFile *gltf_open(GBytes *bytes, const char *name, const char *path, GError **error)
{
    g_autoptr(GltfFile) file = g_new0(GltfFile, 1);
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    file->name = name;
    file->folder = folder ? folder_new(folder) : NULL;
    file->buffers = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_bytes_unref);
    g_autoptr(GBytes) json = unpack(file, bytes, error);
    return json && parse(file, json, error) && check_version(file, error) ? g_steal_pointer(&file)
                                                                          : NULL;
}

void gltf_free(GltfFile *file)
{
    if (!file)
        return;
    json_decref(file->root);
    g_bytes_unref(file->binary);
    g_clear_pointer(&file->folder, folder_free);
    g_hash_table_unref(file->buffers);
    g_free(file);
}

json_t *gltf_item(const GltfFile *file, const char *list, const json_t *index)
{
    json_t *item = json_is_integer(index) ? json_array_get(json_object_get(file->root, list),
                                                           (size_t)json_integer_value(index))
                                          : NULL;
    return json_is_object(item) ? item : NULL;
}

const char *gltf_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

gboolean gltf_get_numbers(const json_t *object, const char *key, float *values, guint count)
{
    const json_t *array = json_object_get(object, key);
    if (array && json_array_size(array) != count)
        return FALSE;
    for (guint i = 0; array && i < count; i++) {
        const json_t *number = json_array_get(array, i);
        if (!json_is_number(number) || fabs(json_number_value(number)) > 1e30)
            return FALSE;
        values[i] = (float)json_number_value(number);
    }
    return TRUE;
}

/* A count or an offset; G_MAXUINT32, which fits nowhere, for what is neither. */
static guint64 get_size(const json_t *object, const char *key)
{
    const json_t *number = json_object_get(object, key);
    double value = json_number_value(number);
    return (!number || json_is_number(number)) && value >= 0 && value < G_MAXUINT32 ? (guint64)value
                                                                                    : G_MAXUINT32;
}

static GBytes *read_uri(GltfFile *file, const char *uri, GError **error)
{
    const char *encoded = g_str_has_prefix(uri, "data:") ? strstr(uri, ";base64,") : NULL;
    if (encoded) {
        gsize size = 0;
        guchar *data = g_base64_decode(strchr(encoded, ',') + 1, &size);
        return g_bytes_new_take(data, size);
    }
    g_autofree char *decoded = g_uri_unescape_string(uri, NULL);
    const char *name = decoded ? decoded : uri;
    name += g_str_has_prefix(name, "./") ? 2 : 0;
    g_autoptr(GError) problem = NULL;
    g_autofree char *path = file->folder ? folder_find(file->folder, name, &problem) : NULL;
    if (path)
        return input_read(path, ERA_MAX_ASSET_SIZE, error);
    if (problem && !g_error_matches(problem, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "%s: it needs \"%.200s\", which lies outside its folder and is not read; "
                         "in Blender, export as glTF Binary (.glb)",
                         file->name, name);
    return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                     "%s: it needs \"%.200s\", which is not beside it; put that file there, or in "
                     "Blender export as glTF Binary (.glb)",
                     file->name, name);
}

static GBytes *find_buffer(GltfFile *file, json_t *buffer, GError **error)
{
    GBytes *bytes = g_hash_table_lookup(file->buffers, buffer);
    const char *uri = gltf_text(buffer, "uri");
    if (bytes || (buffer && !*uri && file->binary))
        return bytes ? bytes : file->binary;
    if (!*uri) {
        gltf_fail_damaged(file, "a buffer is missing", error);
        return NULL;
    }
    if (file->loaded > ERA_MAX_ASSET_SIZE)
        return fail_null(error, ERA_ERROR, ERA_ERROR_LIMIT,
                         "%s: its buffers hold more than 256 MiB", file->name);
    bytes = read_uri(file, uri, error);
    if (bytes) {
        file->loaded += g_bytes_get_size(bytes);
        g_hash_table_insert(file->buffers, buffer, bytes);
    }
    return bytes;
}

static GBytes *read_view(GltfFile *file, const json_t *view, GError **error)
{
    GBytes *buffer =
        find_buffer(file, gltf_item(file, "buffers", json_object_get(view, "buffer")), error);
    guint64 start = get_size(view, "byteOffset");
    guint64 size = get_size(view, "byteLength");
    if (buffer && start + size <= g_bytes_get_size(buffer))
        return g_bytes_new_from_bytes(buffer, (gsize)start, (gsize)size);
    if (buffer)
        gltf_fail_damaged(file, "a buffer is shorter than its contents", error);
    return NULL;
}

static guint component_size(guint64 component)
{
    return component == GLTF_I8 || component == GLTF_U8       ? 1
           : component == GLTF_I16 || component == GLTF_U16   ? 2
           : component == GLTF_U32 || component == GLTF_FLOAT ? 4
                                                              : 0;
}

static float read_component(const guint8 *at, guint64 component, gboolean normalized)
{
    switch (component) {
    case GLTF_I8:
        return normalized ? MAX((float)(gint8)*at / 127, -1) : (float)(gint8)*at;
    case GLTF_U8:
        return (float)*at / (normalized ? 255.0F : 1);
    case GLTF_I16: {
        float value = (gint16)load_u16(at, ORDER_LITTLE);
        return normalized ? MAX(value / 32767, -1) : value;
    }
    case GLTF_U16:
        return (float)load_u16(at, ORDER_LITTLE) / (normalized ? 65535.0F : 1);
    case GLTF_U32:
        return (float)load_u32(at, ORDER_LITTLE);
    default:
        return packed_float_at(at);
    }
}

/* `place` has the buffer view and the offset, and `form` the type of the components. */
static float *read_array(GltfFile *file, const json_t *place, const json_t *form, guint count,
                         guint width, GError **error)
{
    const json_t *view = gltf_item(file, "bufferViews", json_object_get(place, "bufferView"));
    g_autoptr(GBytes) bytes = read_view(file, view, error);
    if (!bytes)
        return NULL;
    guint64 component = get_size(form, "componentType");
    guint64 size = component_size(component);
    guint64 stride = MAX(get_size(view, "byteStride"), size * width);
    Cursor cursor = packed_over(bytes);
    const guint8 *at = packed_bytes(&cursor, get_size(place, "byteOffset"),
                                    (count - 1ULL) * stride + size * width);
    if (!at || size == 0 || count == 0) {
        gltf_fail_damaged(file, "an accessor does not fit its buffer", error);
        return NULL;
    }
    gboolean normalized = json_is_true(json_object_get(form, "normalized"));
    float *values = g_new(float, (gsize)count *width);
    for (gsize i = 0; i < (gsize)count * width; i++)
        values[i] =
            read_component(at + i / width * stride + i % width * size, component, normalized);
    return values;
}

/* A sparse accessor lists the items that differ. */
static gboolean apply_sparse(GltfFile *file, const json_t *accessor, float *values, guint count,
                             guint width, GError **error)
{
    const json_t *sparse = json_object_get(accessor, "sparse");
    guint changes = (guint)MIN(get_size(sparse, "count"), count);
    if (changes == 0)
        return TRUE;
    const json_t *indices = json_object_get(sparse, "indices");
    g_autofree float *places = read_array(file, indices, indices, changes, 1, error);
    g_autofree float *items = places ? read_array(file, json_object_get(sparse, "values"), accessor,
                                                  changes, width, error)
                                     : NULL;
    for (gsize i = 0; items && i < changes; i++) {
        if (places[i] >= 0 && places[i] < (float)count)
            memcpy(values + (gsize)places[i] * width, items + i * width, width * sizeof *items);
    }
    return items != NULL;
}

guint gltf_count(const GltfFile *file, const json_t *index)
{
    return (guint)get_size(gltf_item(file, "accessors", index), "count");
}

float *gltf_read_values(GltfFile *file, const json_t *index, guint count, guint width,
                        GError **error)
{
    const json_t *accessor = gltf_item(file, "accessors", index);
    if (count == 0 || gltf_count(file, index) < count ||
        !g_str_equal(gltf_text(accessor, "type"), gltf_type(width))) {
        gltf_fail_damaged(file, "an accessor is missing, too short or of the wrong type", error);
        return NULL;
    }
    g_autofree float *values = json_object_get(accessor, "bufferView")
                                   ? read_array(file, accessor, accessor, count, width, error)
                                   : g_new0(float, (gsize)count *width);
    if (!values || !apply_sparse(file, accessor, values, count, width, error))
        return NULL;
    for (gsize i = 0; i < (gsize)count * width; i++) {
        if (!isfinite(values[i])) {
            gltf_fail_damaged(file, "a value is not a number", error);
            return NULL;
        }
    }
    return g_steal_pointer(&values);
}

EraTexture *gltf_read_image(GltfFile *file, const json_t *image, GError **error)
{
    const char *uri = gltf_text(image, "uri");
    const json_t *view = gltf_item(file, "bufferViews", json_object_get(image, "bufferView"));
    g_autoptr(GBytes) bytes = *uri ? read_uri(file, uri, error) : read_view(file, view, error);
    return bytes ? picture_read(bytes, file->name, error) : NULL;
}
