/* Integers in either byte order, and a bounded reader of untrusted bytes. */
#pragma once

#include <glib.h>
#include <string.h>

typedef enum {
    ORDER_LITTLE,
    ORDER_BIG,
} ByteOrder;

static inline guint16 load_u16(const guint8 *at, ByteOrder order)
{
    guint16 value;
    memcpy(&value, at, sizeof value);
    return (guint16)(order == ORDER_BIG ? GUINT16_FROM_BE(value) : GUINT16_FROM_LE(value));
}

static inline guint32 load_u32(const guint8 *at, ByteOrder order)
{
    guint32 value;
    memcpy(&value, at, sizeof value);
    return order == ORDER_BIG ? GUINT32_FROM_BE(value) : GUINT32_FROM_LE(value);
}

static inline guint64 load_u64(const guint8 *at, ByteOrder order)
{
    guint64 value;
    memcpy(&value, at, sizeof value);
    return order == ORDER_BIG ? GUINT64_FROM_BE(value) : GUINT64_FROM_LE(value);
}

static inline void store_u16(guint8 *at, guint16 value, ByteOrder order)
{
    value = (guint16)(order == ORDER_BIG ? GUINT16_TO_BE(value) : GUINT16_TO_LE(value));
    memcpy(at, &value, sizeof value);
}

static inline void store_u32(guint8 *at, guint32 value, ByteOrder order)
{
    value = order == ORDER_BIG ? GUINT32_TO_BE(value) : GUINT32_TO_LE(value);
    memcpy(at, &value, sizeof value);
}

static inline void store_u64(guint8 *at, guint64 value, ByteOrder order)
{
    value = order == ORDER_BIG ? GUINT64_TO_BE(value) : GUINT64_TO_LE(value);
    memcpy(at, &value, sizeof value);
}

/* `multiple` is a power of two. */
static inline guint64 align_up(guint64 value, guint64 multiple)
{
    return (value + multiple - 1) & ~(multiple - 1);
}

/* A read past the end gives 0 and sets `failed`, which sticks: check it once after many reads. */
typedef struct {
    const guint8 *data;
    gsize size;
    gsize at;
    ByteOrder order;
    gboolean failed;
} Cursor;

static inline Cursor cursor_over(const void *data, gsize size, ByteOrder order)
{
    return (Cursor){.data = data, .size = size, .order = order};
}

static inline gsize cursor_left(const Cursor *cursor)
{
    return cursor->size - cursor->at;
}

static inline void cursor_seek(Cursor *cursor, guint64 offset)
{
    cursor->failed |= offset > cursor->size;
    cursor->at = cursor->failed ? cursor->size : (gsize)offset;
}

/* Steps over `count` bytes and returns where they start, or NULL if they are not all there. */
static inline const guint8 *cursor_take(Cursor *cursor, guint64 count)
{
    if (cursor->failed || count > cursor_left(cursor)) {
        cursor->failed = TRUE;
        cursor->at = cursor->size;
        return NULL;
    }
    cursor->at += (gsize)count;
    return cursor->data ? cursor->data + (cursor->at - count) : NULL;
}

static inline guint8 cursor_u8(Cursor *cursor)
{
    const guint8 *at = cursor_take(cursor, 1);
    return at ? *at : 0;
}

static inline guint16 cursor_u16(Cursor *cursor)
{
    const guint8 *at = cursor_take(cursor, 2);
    return at ? load_u16(at, cursor->order) : 0;
}

static inline guint32 cursor_u32(Cursor *cursor)
{
    const guint8 *at = cursor_take(cursor, 4);
    return at ? load_u32(at, cursor->order) : 0;
}

static inline guint64 cursor_u64(Cursor *cursor)
{
    const guint8 *at = cursor_take(cursor, 8);
    return at ? load_u64(at, cursor->order) : 0;
}
