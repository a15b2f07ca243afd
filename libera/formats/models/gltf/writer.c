#include "formats/models/gltf/writer.h"

#include "formats/models/packed.h"

void gltf_writer_init(GltfWriter *writer)
{
    writer->root = json_pack("{s:{s:s,s:s},s:i}", "asset", "version", "2.0", "generator", "erakit",
                             "scene", 0);
    writer->buffer = g_byte_array_new();
}

void gltf_writer_clear(GltfWriter *writer)
{
    json_decref(writer->root);
    g_clear_pointer(&writer->buffer, g_byte_array_unref);
}

/* glTF allows no empty array, so each is made by its first item. */
int gltf_append(json_t *object, const char *key, json_t *item)
{
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_array());
    json_t *array = json_object_get(object, key);
    json_array_append_new(array, item);
    return (int)json_array_size(array) - 1;
}

static float finite_or_zero(float value)
{
    return isfinite(value) ? value : 0;
}

json_t *gltf_numbers(const float *values, guint count)
{
    json_t *array = json_array();
    for (guint i = 0; i < count; i++)
        json_array_append_new(array, json_real(finite_or_zero(values[i])));
    return array;
}

static int add_view_at(GltfWriter *writer, gsize start, gsize size, GltfTarget target)
{
    json_t *view = json_pack("{s:i,s:I,s:I}", "buffer", 0, "byteOffset", (json_int_t)start,
                             "byteLength", (json_int_t)size);
    if (target != GLTF_OTHER)
        json_object_set_new(view, "target", json_integer(target));
    return gltf_append(writer->root, "bufferViews", view);
}

int gltf_add_view(GltfWriter *writer, const void *data, gsize size)
{
    gsize start = packed_reserve(writer->buffer, size, 4);
    memcpy(writer->buffer->data + start, data, size);
    return add_view_at(writer, start, size, GLTF_OTHER);
}

static void add_bounds(json_t *accessor, const float *values, gsize count, guint width)
{
    float least[16] = {0}, most[16] = {0};
    for (gsize i = 0; i < count * width; i++) {
        gsize at = i % width;
        least[at] = i < width ? values[i] : MIN(least[at], values[i]);
        most[at] = i < width ? values[i] : MAX(most[at], values[i]);
    }
    json_object_set_new(accessor, "min", gltf_numbers(least, width));
    json_object_set_new(accessor, "max", gltf_numbers(most, width));
}

int gltf_add_values(GltfWriter *writer, const float *values, guint count, guint width,
                    GltfComponent component, GltfTarget target, gboolean bounds)
{
    gsize total = (gsize)count * width;
    gsize size = component == GLTF_U16 ? 2 : 4;
    gsize start = packed_reserve(writer->buffer, total * size, 4);
    for (gsize i = 0; i < total; i++) {
        if (component == GLTF_FLOAT)
            packed_put_float(writer->buffer, start + i * size, finite_or_zero(values[i]));
        else if (component == GLTF_U16)
            packed_put_u16(writer->buffer, start + i * size, (guint16)values[i]);
        else
            packed_put_u32(writer->buffer, start + i * size, (guint32)values[i]);
    }
    json_t *accessor = json_pack("{s:i,s:i,s:i,s:s}", "bufferView",
                                 add_view_at(writer, start, total * size, target), "componentType",
                                 (int)component, "count", (int)count, "type", gltf_type(width));
    if (bounds)
        add_bounds(accessor, values, count, width);
    return gltf_append(writer->root, "accessors", accessor);
}

GltfPlace gltf_place(Matrix matrix)
{
    Vector t, s;
    Quaternion r;
    matrix_split(matrix_mirror(matrix), &t, &r, &s);
    return (GltfPlace){{t.x, t.y, t.z}, {r.x, r.y, r.z, r.w}, {s.x, s.y, s.z}};
}

static int append_text(const char *text, size_t size, void *data)
{
    g_byte_array_append(data, (const guint8 *)text, (guint)size);
    return 0;
}

static void add_buffer(GltfWriter *writer, gboolean binary)
{
    json_t *buffer = json_pack("{s:I}", "byteLength", (json_int_t)writer->buffer->len);
    if (!binary) {
        g_autofree char *text = g_base64_encode(writer->buffer->data, writer->buffer->len);
        json_object_set_new(buffer, "uri",
                            json_pack("s+", "data:application/octet-stream;base64,", text));
    }
    gltf_append(writer->root, "buffers", buffer);
}

GBytes *gltf_writer_finish(GltfWriter *writer, gboolean binary)
{
    enum {
        HEADER = 12,
        CHUNK_HEADER = 8
    };
    packed_reserve(writer->buffer, 0, 4);
    add_buffer(writer, binary);
    GByteArray *file = g_byte_array_new();
    packed_reserve(file, binary ? HEADER + CHUNK_HEADER : 0, 1);
    /* Nine digits give any float back. */
    json_dump_callback(writer->root, append_text, file,
                       JSON_REAL_PRECISION(9) | (binary ? JSON_COMPACT : JSON_INDENT(1)));
    if (binary) {
        append_text("   ", -file->len % 4, file);
        packed_put_u32(file, HEADER, file->len - HEADER - CHUNK_HEADER);
        packed_put_u32(file, HEADER + 4, GLB_JSON);
        gsize at = packed_reserve(file, CHUNK_HEADER, 1);
        packed_put_u32(file, at, writer->buffer->len);
        packed_put_u32(file, at + 4, GLB_BINARY);
        g_byte_array_append(file, writer->buffer->data, writer->buffer->len);
        packed_put_u32(file, 0, GLB_MAGIC);
        packed_put_u32(file, 4, 2);
        packed_put_u32(file, 8, file->len);
    }
    return g_byte_array_free_to_bytes(file);
}
