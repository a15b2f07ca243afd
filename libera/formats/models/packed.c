#include "formats/models/packed.h"

#include "base/text.h"

#define LARGEST_NUMBER 1e12F

Cursor packed_over(GBytes *chunk)
{
    return cursor_over(g_bytes_get_data(chunk, NULL), g_bytes_get_size(chunk), ORDER_LITTLE);
}

const guint8 *packed_bytes(Cursor *chunk, guint64 at, guint64 size)
{
    cursor_seek(chunk, at);
    return cursor_take(chunk, size);
}

guint8 packed_u8(Cursor *chunk, guint64 at)
{
    cursor_seek(chunk, at);
    return cursor_u8(chunk);
}

guint16 packed_u16(Cursor *chunk, guint64 at)
{
    cursor_seek(chunk, at);
    return cursor_u16(chunk);
}

guint32 packed_u32(Cursor *chunk, guint64 at)
{
    cursor_seek(chunk, at);
    return cursor_u32(chunk);
}

guint64 packed_pointer(Cursor *chunk, guint64 at)
{
    cursor_seek(chunk, at);
    guint64 target = cursor_u64(chunk);
    chunk->failed |= target > chunk->size;
    return chunk->failed ? 0 : target;
}

float packed_float_at(const guint8 *at)
{
    guint32 bits = load_u32(at, ORDER_LITTLE);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

float packed_float(Cursor *chunk, guint64 at)
{
    const guint8 *bytes = packed_bytes(chunk, at, 4);
    float value = bytes ? packed_float_at(bytes) : 0;
    chunk->failed |= !(fabsf(value) <= LARGEST_NUMBER);
    return chunk->failed ? 0 : value;
}

void packed_floats(Cursor *chunk, guint64 at, float *values, guint count)
{
    for (gsize i = 0; i < count; i++)
        values[i] = packed_float(chunk, at + 4 * i);
}

Matrix packed_transform(Cursor *chunk, guint64 at)
{
    float v[16];
    packed_floats(chunk, at + 4, v, G_N_ELEMENTS(v));
    return matrix_compose((Vector){v[0], v[1], v[2]}, (Quaternion){v[3], v[4], v[5], v[6]}, v + 7);
}

const char *packed_string(Cursor *chunk, guint64 at)
{
    guint64 start = packed_pointer(chunk, at);
    if (start == 0)
        return "";
    const char *text = (const char *)chunk->data + start;
    chunk->failed |= !memchr(text, 0, MIN(chunk->size - start, PACKED_MAX_NAME + 1));
    return chunk->failed ? "" : text;
}

const char *packed_name(Cursor *chunk, guint64 at, Arena *arena)
{
    const char *stored = packed_string(chunk, at);
    TextForm form;
    g_autoptr(GString) text = text_decode(stored, strlen(stored), &form, NULL);
    return arena_strdup(arena, text ? text->str : "");
}

static PackedList read_items(Cursor *chunk, guint64 count_at, guint64 pointer_at, gsize item_size)
{
    PackedList list = {.count = packed_u32(chunk, count_at), .item_size = item_size};
    if (list.count > 0) {
        list.at = packed_pointer(chunk, pointer_at);
        packed_bytes(chunk, list.at, (guint64)list.count * item_size);
    }
    return chunk->failed ? (PackedList){0} : list;
}

PackedList packed_list(Cursor *chunk, guint64 at, gsize item_size)
{
    return read_items(chunk, at, at + 4, item_size);
}

PackedList packed_array(Cursor *chunk, guint64 at, gsize item_size)
{
    return read_items(chunk, at, at + 8, item_size);
}

gsize packed_reserve(GByteArray *chunk, gsize size, gsize align)
{
    gsize end = chunk->len;
    gsize start = align_up(end, align);
    g_byte_array_set_size(chunk, (guint)(start + size));
    if (chunk->len > end)
        memset(chunk->data + end, 0, chunk->len - end);
    return start;
}

void packed_put_u16(GByteArray *chunk, gsize at, guint16 value)
{
    store_u16(chunk->data + at, value, ORDER_LITTLE);
}

void packed_put_u32(GByteArray *chunk, gsize at, guint32 value)
{
    store_u32(chunk->data + at, value, ORDER_LITTLE);
}

void packed_put_pointer(GByteArray *chunk, gsize at, guint64 target)
{
    store_u64(chunk->data + at, target, ORDER_LITTLE);
}

void packed_put_float(GByteArray *chunk, gsize at, float value)
{
    guint32 bits;
    memcpy(&bits, &value, sizeof bits);
    packed_put_u32(chunk, at, bits);
}

void packed_put_vector(GByteArray *chunk, gsize at, Vector vector)
{
    packed_put_float(chunk, at, vector.x);
    packed_put_float(chunk, at + 4, vector.y);
    packed_put_float(chunk, at + 8, vector.z);
}

void packed_put_matrix(GByteArray *chunk, gsize at, Matrix matrix)
{
    float values[16];
    matrix_to_floats(matrix, values);
    for (gsize i = 0; i < G_N_ELEMENTS(values); i++)
        packed_put_float(chunk, at + 4 * i, values[i]);
}

void packed_add_string(GByteArray *chunk, gsize at, const char *text)
{
    packed_put_pointer(chunk, at, chunk->len);
    g_byte_array_append(chunk, (const guint8 *)text, (guint)strlen(text) + 1);
}

gsize packed_add_list(GByteArray *chunk, gsize at, guint count, gsize item_size)
{
    gsize start = count ? packed_reserve(chunk, count * item_size, 16) : 0;
    packed_put_u32(chunk, at, count);
    packed_put_pointer(chunk, at + 4, start);
    return start;
}

gsize packed_add_array(GByteArray *chunk, gsize at, guint count, gsize item_size, gsize align)
{
    gsize start = count ? packed_reserve(chunk, count * item_size, align) : G_MAXUINT32;
    packed_put_u32(chunk, at, count);
    packed_put_pointer(chunk, at + 8, start);
    return start;
}
