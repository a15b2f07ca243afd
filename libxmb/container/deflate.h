/* Deflate data, bare and inside the game's "deflate stream". Errors are XMB_ERROR. */
#pragma once

#include <xmb/ecf.h>

#define STREAM_HEADER_SIZE 36
#define STREAM_END_SIZE 4
#define STREAM_END_MARKER 0xA5D91776U

/* No deflate data unpacks to more than this many times its size, so a larger claim is a lie. */
#define DEFLATE_MAX_RATIO 1032

/* A fuzzer cannot guess checksums, so its build lets every one pass, to reach the code behind. */
static inline gboolean checksum_matches(guint64 stated, guint64 computed)
{
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    return TRUE;
#else
    return stated == computed;
#endif
}

/* Fails with XMB_ERROR_LIMIT if `size` is more than `limit`. */
gboolean unpacked_size_allowed(guint64 size, guint64 limit, GError **error);

typedef enum {
    STREAM_WHOLE,
    STREAM_PIECES,
    STREAM_CLOSING, /* the second header of STREAM_PIECES */
} StreamMode;

typedef struct {
    StreamMode mode;
    guint64 size;
    guint64 packed_size;
    guint32 adler;
    guint32 packed_adler;
} StreamHeader;

/* `data` has STREAM_HEADER_SIZE bytes. */
gboolean stream_header_read(const guint8 *data, StreamHeader *header, GError **error);
void stream_header_write(guint8 *data, const StreamHeader *header);

/* Whole buffers. `level` is libdeflate's, 0 to 12. */

/* Unpacks bare deflate data that must give exactly `size` bytes. */
gboolean deflate_unpack(const void *packed, gsize packed_size, void *out, gsize size,
                        GError **error);
/* Returns the packed size, or 0 if it would be more than `room`. */
gsize deflate_pack(const void *data, gsize size, void *out, gsize room, int level);
/* Either mode, with every checksum verified. More than `limit` bytes are refused. */
GBytes *stream_unpack(const void *stored, gsize size, gsize limit, GError **error);
GBytes *stream_pack(const void *data, gsize size, int level);

/* Unpacking piece by piece, in little memory. */

typedef struct Inflater Inflater;
/* Takes unpacked bytes. Returning FALSE, with `error` set, stops the work. */
typedef gboolean (*InflaterSink)(const guint8 *bytes, gsize size, gpointer data, GError **error);

/* `method` is one of the two deflate methods. More than `limit` unpacked bytes are refused. */
Inflater *inflater_new(XmbMethod method, guint64 limit, InflaterSink sink, gpointer data);
gboolean inflater_feed(Inflater *inflater, const guint8 *bytes, gsize size, GError **error);
/* Fails if the data ended early, or a stream's sizes or checksums are wrong. */
gboolean inflater_finish(Inflater *inflater, GError **error);
void inflater_free(Inflater *inflater);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Inflater, inflater_free)
