/* Unpacks deflate data as it arrives. A stream's frames are the states of a small machine. */
#include "container/deflate.h"

#include "base/cursor.h"
#include "base/fail.h"

#include <libdeflate.h>
#define ZLIB_CONST
#include <zlib.h>

#define OUT_SIZE ((gsize)128 * 1024)

typedef enum {
    AT_HEADER,
    AT_PIECE_LENGTH,
    AT_DATA,
    AT_END_MARKER,
    AT_CLOSING_HEADER,
    AT_END,
} State;

struct Inflater {
    z_stream zlib;
    gboolean bare;
    gboolean zlib_ended;
    State state;
    guint8 frame[STREAM_HEADER_SIZE];
    gsize frame_size;
    guint64 data_left;
    StreamHeader stated;
    StreamHeader seen;
    guint64 limit;
    InflaterSink sink;
    gpointer data;
    guint8 out[OUT_SIZE];
};

Inflater *inflater_new(XmbMethod method, guint64 limit, InflaterSink sink, gpointer data)
{
    Inflater *inflater = g_new0(Inflater, 1);
    if (inflateInit2(&inflater->zlib, -MAX_WBITS) != Z_OK)
        g_error("out of memory");
    inflater->bare = method == XMB_METHOD_DEFLATE_RAW;
    inflater->state = inflater->bare ? AT_DATA : AT_HEADER;
    inflater->data_left = G_MAXUINT64;
    inflater->seen = (StreamHeader){.adler = 1, .packed_adler = 1};
    inflater->limit = limit;
    inflater->sink = sink;
    inflater->data = data;
    return inflater;
}

void inflater_free(Inflater *inflater)
{
    if (inflater)
        inflateEnd(&inflater->zlib);
    g_free(inflater);
}

static gboolean fail_damaged(GError **error)
{
    return fail(error, XMB_ERROR, XMB_ERROR_CORRUPT, "its compressed data is damaged");
}

static gboolean unpack(Inflater *inflater, const guint8 *bytes, guint size, GError **error)
{
    StreamHeader *seen = &inflater->seen;
    seen->packed_size += size;
    if (!inflater->bare)
        seen->packed_adler = libdeflate_adler32(seen->packed_adler, bytes, size);

    z_stream *zlib = &inflater->zlib;
    zlib->next_in = bytes;
    zlib->avail_in = size;
    for (gboolean more = TRUE; more && !inflater->zlib_ended;) {
        zlib->next_out = inflater->out;
        zlib->avail_out = OUT_SIZE;
        int result = inflate(zlib, Z_NO_FLUSH);
        if (result != Z_OK && result != Z_STREAM_END && result != Z_BUF_ERROR)
            return fail_damaged(error);
        inflater->zlib_ended = result == Z_STREAM_END;
        more = zlib->avail_in || !zlib->avail_out;

        gsize count = OUT_SIZE - zlib->avail_out;
        seen->size += count;
        if (!unpacked_size_allowed(seen->size, inflater->limit, error))
            return FALSE;
        if (!inflater->bare)
            seen->adler = libdeflate_adler32(seen->adler, inflater->out, count);
        if (count && !inflater->sink(inflater->out, count, inflater->data, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_opening_header(Inflater *inflater, GError **error)
{
    StreamHeader *stated = &inflater->stated;
    if (!stream_header_read(inflater->frame, stated, error) ||
        !unpacked_size_allowed(stated->size, inflater->limit, error))
        return FALSE;
    inflater->data_left = stated->packed_size;
    inflater->state = stated->mode == STREAM_WHOLE ? AT_DATA : AT_PIECE_LENGTH;
    return stated->mode != STREAM_CLOSING || fail_damaged(error);
}

static gboolean read_frame(Inflater *inflater, GError **error)
{
    const guint8 *frame = inflater->frame;
    switch (inflater->state) {
    case AT_HEADER:
        return read_opening_header(inflater, error);
    case AT_PIECE_LENGTH:
        inflater->data_left = load_u16(frame, ORDER_BIG);
        inflater->state = inflater->data_left ? AT_DATA : AT_END_MARKER;
        return (inflater->data_left ^ load_u16(frame + 2, ORDER_BIG)) == 0xFFFF ||
               fail_damaged(error);
    case AT_END_MARKER:
        inflater->state = inflater->stated.mode == STREAM_WHOLE ? AT_END : AT_CLOSING_HEADER;
        return load_u32(frame, ORDER_BIG) == STREAM_END_MARKER || fail_damaged(error);
    default:
        inflater->state = AT_END;
        return stream_header_read(frame, &inflater->stated, error) &&
               (inflater->stated.mode == STREAM_CLOSING || fail_damaged(error));
    }
}

/* Each of these two takes some of the bytes and returns FALSE on failure. */

static gboolean feed_data(Inflater *inflater, Cursor *cursor, GError **error)
{
    guint count = (guint)MIN(MIN(cursor_left(cursor), inflater->data_left), G_MAXINT);
    inflater->data_left -= count;
    if (inflater->data_left == 0)
        inflater->state = inflater->stated.mode == STREAM_WHOLE ? AT_END_MARKER : AT_PIECE_LENGTH;
    return unpack(inflater, cursor_take(cursor, count), count, error);
}

static gboolean feed_frame(Inflater *inflater, Cursor *cursor, GError **error)
{
    gboolean header = inflater->state == AT_HEADER || inflater->state == AT_CLOSING_HEADER;
    gsize wanted = header ? STREAM_HEADER_SIZE : 4;
    while (inflater->frame_size < wanted && cursor_left(cursor))
        inflater->frame[inflater->frame_size++] = cursor_u8(cursor);
    if (inflater->frame_size < wanted)
        return TRUE;
    inflater->frame_size = 0;
    return read_frame(inflater, error);
}

gboolean inflater_feed(Inflater *inflater, const guint8 *bytes, gsize size, GError **error)
{
    Cursor cursor = cursor_over(bytes, size, ORDER_BIG);
    while (cursor_left(&cursor) && inflater->state != AT_END)
        if (!(inflater->state == AT_DATA ? feed_data : feed_frame)(inflater, &cursor, error))
            return FALSE;
    return TRUE;
}

gboolean inflater_finish(Inflater *inflater, GError **error)
{
    if (!inflater->zlib_ended || (!inflater->bare && inflater->state != AT_END))
        return fail(error, XMB_ERROR, XMB_ERROR_CORRUPT, "its compressed data ends early");
    const StreamHeader *stated = &inflater->stated;
    const StreamHeader *seen = &inflater->seen;
    return inflater->bare ||
           (stated->size == seen->size && stated->packed_size == seen->packed_size &&
            checksum_matches(stated->adler, seen->adler) &&
            checksum_matches(stated->packed_adler, seen->packed_adler)) ||
           fail_damaged(error);
}
