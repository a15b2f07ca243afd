/* A whole deflate stream in memory. */
#include "container/deflate.h"

#include "base/cursor.h"
#include "base/fail.h"

#include <libdeflate.h>

static gboolean append_unpacked(const guint8 *bytes, gsize size, gpointer array, GError **error)
{
    g_byte_array_append(array, bytes, (guint)size);
    return TRUE;
}

static gboolean discard_unpacked(const guint8 *bytes, gsize size, gpointer data, GError **error)
{
    return TRUE;
}

static gboolean inflate_all(const void *stored, gsize size, gsize limit, InflaterSink sink,
                            gpointer data, GError **error)
{
    g_autoptr(Inflater) inflater = inflater_new(XMB_METHOD_DEFLATE_STREAM, limit, sink, data);
    return inflater_feed(inflater, stored, size, error) && inflater_finish(inflater, error);
}

static GBytes *unpack_pieces(const void *stored, gsize size, gsize limit, GError **error)
{
    /* The size comes last, so a dry run proves it to be within the limit before memory is taken. */
    g_autoptr(GByteArray) out = g_byte_array_new();
    if (!inflate_all(stored, size, limit, discard_unpacked, NULL, error) ||
        !inflate_all(stored, size, limit, append_unpacked, out, error))
        return NULL;
    return g_byte_array_free_to_bytes(g_steal_pointer(&out));
}

GBytes *stream_unpack(const void *stored, gsize size, gsize limit, GError **error)
{
    Cursor cursor = cursor_over(stored, size, ORDER_BIG);
    const guint8 *start = cursor_take(&cursor, STREAM_HEADER_SIZE);
    if (!start)
        return fail_null(error, XMB_ERROR, XMB_ERROR_CORRUPT, "its compressed data ends early");
    StreamHeader header;
    if (!stream_header_read(start, &header, error))
        return NULL;
    if (header.mode != STREAM_WHOLE)
        return unpack_pieces(stored, size, limit, error);

    const guint8 *packed = cursor_take(&cursor, header.packed_size);
    if (cursor_u32(&cursor) != STREAM_END_MARKER)
        return fail_null(error, XMB_ERROR, XMB_ERROR_CORRUPT, "its compressed data ends early");
    if (!unpacked_size_allowed(header.size, limit, error))
        return NULL;
    if (header.size > header.packed_size * DEFLATE_MAX_RATIO ||
        !checksum_matches(header.packed_adler, libdeflate_adler32(1, packed, header.packed_size)))
        return fail_null(error, XMB_ERROR, XMB_ERROR_CORRUPT, "its compressed data is damaged");

    g_autofree guint8 *out = g_malloc(header.size + 1);
    if (!deflate_unpack(packed, header.packed_size, out, header.size, error))
        return NULL;
    if (!checksum_matches(header.adler, libdeflate_adler32(1, out, header.size)))
        return fail_null(error, XMB_ERROR, XMB_ERROR_CORRUPT, "its compressed data is damaged");
    return g_bytes_new_take(g_steal_pointer(&out), header.size);
}

GBytes *stream_pack(const void *data, gsize size, int level)
{
    gsize room = libdeflate_deflate_compress_bound(NULL, size);
    guint8 *out = g_malloc(STREAM_HEADER_SIZE + room + STREAM_END_SIZE);
    guint8 *packed = out + STREAM_HEADER_SIZE;
    gsize packed_size = deflate_pack(data, size, packed, room, level);

    const StreamHeader header = {
        .mode = STREAM_WHOLE,
        .size = size,
        .packed_size = packed_size,
        .adler = libdeflate_adler32(1, data, size),
        .packed_adler = libdeflate_adler32(1, packed, packed_size),
    };
    stream_header_write(out, &header);
    store_u32(packed + packed_size, STREAM_END_MARKER, ORDER_BIG);
    gsize total = STREAM_HEADER_SIZE + packed_size + STREAM_END_SIZE;
    return g_bytes_new_take(g_realloc(out, total), total);
}
