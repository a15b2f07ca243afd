/* The chunks of models and animations: little-endian structs that point at each other by their
 * offsets. */
#pragma once

#include "base/arena.h"
#include "base/cursor.h"
#include "formats/models/geometry.h"

#define PACKED_MAX_NAME 1024

/* Reading. Whatever is not inside the chunk gives 0 or nothing, and sets `failed`, which sticks. */

typedef struct {
    guint32 count;
    guint64 at;
    gsize item_size;
} PackedList;

Cursor packed_over(GBytes *chunk);
const guint8 *packed_bytes(Cursor *chunk, guint64 at, guint64 size);
guint8 packed_u8(Cursor *chunk, guint64 at);
guint16 packed_u16(Cursor *chunk, guint64 at);
guint32 packed_u32(Cursor *chunk, guint64 at);
guint64 packed_pointer(Cursor *chunk, guint64 at);
/* Any bits at all. */
float packed_float_at(const guint8 *at);
/* Fails, too, for what is not finite or is absurdly large. */
float packed_float(Cursor *chunk, guint64 at);
void packed_floats(Cursor *chunk, guint64 at, float *values, guint count);
/* Position, rotation and scale, after their flags. */
Matrix packed_transform(Cursor *chunk, guint64 at);

/* The string that the pointer at `at` leads to, as it is stored; "" for a null pointer. */
const char *packed_string(Cursor *chunk, guint64 at);
/* The same as UTF-8. */
const char *packed_name(Cursor *chunk, guint64 at, Arena *arena);

/* A count and a pointer, as Granny's data has them: without padding. All items are in the chunk. */
PackedList packed_list(Cursor *chunk, guint64 at, gsize item_size);
/* The same with padding, as a model's layout has them. */
PackedList packed_array(Cursor *chunk, guint64 at, gsize item_size);

static inline guint64 packed_item(PackedList list, guint index)
{
    return list.at + (guint64)index * list.item_size;
}

/* Writing */

/* Adds `size` zeros on a multiple of `align`, and returns where they start. */
gsize packed_reserve(GByteArray *chunk, gsize size, gsize align);
void packed_put_u16(GByteArray *chunk, gsize at, guint16 value);
void packed_put_u32(GByteArray *chunk, gsize at, guint32 value);
void packed_put_pointer(GByteArray *chunk, gsize at, guint64 target);
void packed_put_float(GByteArray *chunk, gsize at, float value);
void packed_put_vector(GByteArray *chunk, gsize at, Vector vector);
void packed_put_matrix(GByteArray *chunk, gsize at, Matrix matrix);
/* Each adds what it is given at the end, and points the field at `at` to it. The last two add
 * zeros, and return where those start. */
void packed_add_string(GByteArray *chunk, gsize at, const char *text);
gsize packed_add_list(GByteArray *chunk, gsize at, guint count, gsize item_size);
gsize packed_add_array(GByteArray *chunk, gsize at, guint count, gsize item_size, gsize align);
