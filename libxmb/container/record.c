#include "container/record.h"

#include "base/cursor.h"
#include "base/fail.h"

#include <libdeflate.h>

/* The checksum covers the header from the field after it. */
#define CHECKED_FROM 12

gboolean ecf_has_magic(const void *data, gsize size)
{
    return size >= 4 && load_u32(data, ORDER_BIG) == ECF_MAGIC;
}

guint64 ecf_table_end(const EcfHeader *header)
{
    return header->header_size + (guint64)header->n_chunks * (ECF_RECORD_SIZE + header->extra_size);
}

gboolean ecf_header_read(const guint8 *data, guint64 file_size, EcfHeader *header, GError **error)
{
    if (!ecf_has_magic(data, (gsize)MIN(file_size, ECF_HEADER_SIZE)))
        return fail(error, XMB_ERROR, XMB_ERROR_CORRUPT, "it is not an ECF file");
    if (file_size < ECF_HEADER_SIZE)
        return fail(error, XMB_ERROR, XMB_ERROR_CORRUPT, "it is cut off inside its header");

    *header = (EcfHeader){
        .header_size = load_u32(data + 4, ORDER_BIG),
        .adler = load_u32(data + 8, ORDER_BIG),
        .file_size = load_u32(data + 12, ORDER_BIG),
        .n_chunks = load_u16(data + 16, ORDER_BIG),
        .kind = load_u32(data + 20, ORDER_BIG),
        .extra_size = load_u16(data + 24, ORDER_BIG),
    };
    if (header->header_size < ECF_HEADER_SIZE)
        return fail(error, XMB_ERROR, XMB_ERROR_CORRUPT, "its header is damaged");
    if (header->n_chunks > ECF_MAX_CHUNKS)
        return fail(error, XMB_ERROR, XMB_ERROR_LIMIT, "it claims %u chunks; the limit is %d",
                    header->n_chunks, ECF_MAX_CHUNKS);
    if (ecf_table_end(header) > file_size)
        return fail(error, XMB_ERROR, XMB_ERROR_CORRUPT,
                    "it is cut off or damaged: its table does not fit in the file");
    return TRUE;
}

guint32 ecf_header_checksum(const guint8 *data, const EcfHeader *header)
{
    return libdeflate_adler32(1, data + CHECKED_FROM, header->header_size - CHECKED_FROM);
}

void ecf_header_write(guint8 *data, const EcfHeader *header)
{
    memset(data, 0, ECF_HEADER_SIZE);
    store_u32(data, ECF_MAGIC, ORDER_BIG);
    store_u32(data + 4, header->header_size, ORDER_BIG);
    store_u32(data + 12, header->file_size, ORDER_BIG);
    store_u16(data + 16, header->n_chunks, ORDER_BIG);
    store_u32(data + 20, header->kind, ORDER_BIG);
    store_u16(data + 24, header->extra_size, ORDER_BIG);
    store_u32(data + 8, ecf_header_checksum(data, header), ORDER_BIG);
}

XmbChunk ecf_record_read(const guint8 *data)
{
    return (XmbChunk){
        .id = load_u64(data, ORDER_BIG),
        .offset = load_u32(data + 8, ORDER_BIG),
        .size = load_u32(data + 12, ORDER_BIG),
        .adler = load_u32(data + 16, ORDER_BIG),
        .method = data[20] & 7,
        .align = data[21],
        .flags = load_u16(data + 22, ORDER_BIG),
    };
}

void ecf_record_write(guint8 *data, const XmbChunk *chunk)
{
    store_u64(data, chunk->id, ORDER_BIG);
    store_u32(data + 8, chunk->offset, ORDER_BIG);
    store_u32(data + 12, chunk->size, ORDER_BIG);
    store_u32(data + 16, chunk->adler, ORDER_BIG);
    data[20] = chunk->method;
    data[21] = chunk->align;
    store_u16(data + 22, chunk->flags, ORDER_BIG);
}

XmbMethod ecf_record_method(const XmbChunk *chunk)
{
    return chunk->flags & XMB_CHUNK_DEFLATE_STREAM ? XMB_METHOD_DEFLATE_STREAM
                                                   : (XmbMethod)chunk->method;
}

static int compare_offsets(gconstpointer a, gconstpointer b, gpointer data)
{
    const XmbChunk *chunks = data;
    guint32 first = chunks[*(const guint *)a].offset;
    guint32 second = chunks[*(const guint *)b].offset;
    return (first > second) - (first < second);
}

gboolean ecf_records_overlap(const XmbChunk *chunks, guint count, guint *first, guint *second)
{
    g_autofree guint *order = g_new(guint, count);
    gboolean sorted = TRUE;
    guint used = 0;
    for (guint i = 0; i < count; i++) {
        if (chunks[i].size == 0)
            continue;
        sorted &= used == 0 || chunks[order[used - 1]].offset <= chunks[i].offset;
        order[used++] = i;
    }
    if (!sorted)
        g_qsort_with_data(order, (gint)used, sizeof *order, compare_offsets, (gpointer)chunks);

    for (guint i = 1; i < used; i++) {
        const XmbChunk *before = &chunks[order[i - 1]];
        if ((guint64)before->offset + before->size > chunks[order[i]].offset) {
            *first = order[i - 1];
            *second = order[i];
            return TRUE;
        }
    }
    return FALSE;
}
