#include "container/deflate.h"

#include "base/cursor.h"
#include "base/fail.h"

#include <libdeflate.h>

#define STREAM_MAGIC 0xCC34EEADU

/* The fields in another order than the header has them. */
static guint32 header_checksum(const StreamHeader *header)
{
    guint8 fields[28];
    store_u64(fields, header->size, ORDER_BIG);
    store_u32(fields + 8, header->adler, ORDER_BIG);
    store_u64(fields + 12, header->packed_size, ORDER_BIG);
    store_u32(fields + 20, header->packed_adler, ORDER_BIG);
    store_u32(fields + 24, header->mode, ORDER_BIG);
    return libdeflate_adler32(1, fields, sizeof fields);
}

gboolean stream_header_read(const guint8 *data, StreamHeader *header, GError **error)
{
    guint32 mode = load_u32(data + 8, ORDER_BIG);
    *header = (StreamHeader){
        .mode = (StreamMode)mode,
        .size = load_u64(data + 12, ORDER_BIG),
        .packed_size = load_u64(data + 20, ORDER_BIG),
        .adler = load_u32(data + 28, ORDER_BIG),
        .packed_adler = load_u32(data + 32, ORDER_BIG),
    };
    if (load_u32(data, ORDER_BIG) != STREAM_MAGIC || mode > STREAM_CLOSING ||
        !checksum_matches(load_u32(data + 4, ORDER_BIG), header_checksum(header)))
        return fail(error, XMB_ERROR, XMB_ERROR_CORRUPT,
                    "the header of its compressed data is damaged");
    return TRUE;
}

void stream_header_write(guint8 *data, const StreamHeader *header)
{
    store_u32(data, STREAM_MAGIC, ORDER_BIG);
    store_u32(data + 4, header_checksum(header), ORDER_BIG);
    store_u32(data + 8, header->mode, ORDER_BIG);
    store_u64(data + 12, header->size, ORDER_BIG);
    store_u64(data + 20, header->packed_size, ORDER_BIG);
    store_u32(data + 28, header->adler, ORDER_BIG);
    store_u32(data + 32, header->packed_adler, ORDER_BIG);
}

gboolean deflate_unpack(const void *packed, gsize packed_size, void *out, gsize size,
                        GError **error)
{
    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    if (!decompressor)
        g_error("out of memory");
    guint8 nowhere = 0;
    enum libdeflate_result result =
        libdeflate_deflate_decompress(decompressor, packed_size ? packed : &nowhere, packed_size,
                                      size ? out : &nowhere, size, NULL);
    libdeflate_free_decompressor(decompressor);
    if (result == LIBDEFLATE_BAD_DATA)
        return fail(error, XMB_ERROR, XMB_ERROR_CORRUPT,
                    "its compressed data is damaged or ends early");
    if (result != LIBDEFLATE_SUCCESS)
        return fail(error, XMB_ERROR, XMB_ERROR_CORRUPT,
                    "its compressed data is damaged: it does not unpack to the stated size");
    return TRUE;
}

gsize deflate_pack(const void *data, gsize size, void *out, gsize room, int level)
{
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(level);
    if (!compressor)
        g_error("out of memory");
    gsize packed_size = libdeflate_deflate_compress(compressor, size ? data : "", size, out, room);
    libdeflate_free_compressor(compressor);
    return packed_size;
}

gboolean unpacked_size_allowed(guint64 size, guint64 limit, GError **error)
{
    if (size <= limit)
        return TRUE;
    gboolean round = limit && limit % (1 << 20) == 0;
    return fail(error, XMB_ERROR, XMB_ERROR_LIMIT,
                "it unpacks to more than %" G_GUINT64_FORMAT " %s, the most that it may have",
                round ? limit >> 20 : limit, round ? "MiB" : "bytes");
}
