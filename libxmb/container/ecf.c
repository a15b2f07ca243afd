#include "container/ecf.h"

#include "base/cursor.h"
#include "base/fail.h"
#include "container/deflate.h"
#include "container/record.h"

#include <libdeflate.h>

#define PACK_LEVEL 6
/* More would only make a huge file of padding. */
#define MAX_ALIGN 20

struct XmbEcf {
    GBytes *bytes;
    EcfHeader header;
    XmbChunk chunks[];
};

static gboolean read_table(XmbEcf *ecf, GError **error)
{
    gsize size;
    const guint8 *data = g_bytes_get_data(ecf->bytes, &size);
    const EcfHeader *header = &ecf->header;
    const guint8 *record = data + header->header_size;
    for (guint i = 0; i < header->n_chunks; i++, record += ECF_RECORD_SIZE + header->extra_size) {
        XmbChunk chunk = ecf->chunks[i] = ecf_record_read(record);
        if ((guint64)chunk.offset + chunk.size > size)
            return fail(error, XMB_ERROR, XMB_ERROR_CORRUPT,
                        "it is cut off: chunk %" G_GINT64_MODIFIER "X goes past its end", chunk.id);
    }
    guint first;
    guint second;
    if (ecf_records_overlap(ecf->chunks, header->n_chunks, &first, &second))
        return fail(error, XMB_ERROR, XMB_ERROR_CORRUPT,
                    "it is damaged: chunks %" G_GINT64_MODIFIER "X and %" G_GINT64_MODIFIER
                    "X overlap",
                    ecf->chunks[first].id, ecf->chunks[second].id);
    return TRUE;
}

XmbEcf *xmb_ecf_parse(GBytes *bytes, GError **error)
{
    gsize size;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    EcfHeader header;
    if (!ecf_header_read(data, size, &header, error))
        return NULL;
    if (!checksum_matches(header.adler, ecf_header_checksum(data, &header)))
        return fail_null(error, XMB_ERROR, XMB_ERROR_CORRUPT,
                         "its header is damaged: the checksum is wrong");

    g_autoptr(XmbEcf) ecf = g_malloc0(sizeof *ecf + header.n_chunks * sizeof(XmbChunk));
    ecf->bytes = g_bytes_ref(bytes);
    ecf->header = header;
    return read_table(ecf, error) ? g_steal_pointer(&ecf) : NULL;
}

void xmb_ecf_free(XmbEcf *ecf)
{
    if (ecf)
        g_bytes_unref(ecf->bytes);
    g_free(ecf);
}

guint32 xmb_ecf_kind(const XmbEcf *ecf)
{
    return ecf->header.kind;
}

guint xmb_ecf_extra_size(const XmbEcf *ecf)
{
    return ecf->header.extra_size;
}

guint xmb_ecf_count(const XmbEcf *ecf)
{
    return ecf->header.n_chunks;
}

const XmbChunk *xmb_ecf_chunk(const XmbEcf *ecf, guint index)
{
    g_return_val_if_fail(index < ecf->header.n_chunks, NULL);
    return &ecf->chunks[index];
}

const XmbChunk *xmb_ecf_find(const XmbEcf *ecf, guint64 id)
{
    for (guint i = 0; i < ecf->header.n_chunks; i++)
        if (ecf->chunks[i].id == id)
            return &ecf->chunks[i];
    return NULL;
}

static const guint8 *stored_bytes(const XmbEcf *ecf, const XmbChunk *chunk)
{
    return (const guint8 *)g_bytes_get_data(ecf->bytes, NULL) + chunk->offset;
}

gboolean xmb_ecf_chunk_intact(const XmbEcf *ecf, const XmbChunk *chunk)
{
    return checksum_matches(chunk->adler,
                            libdeflate_adler32(1, stored_bytes(ecf, chunk), chunk->size));
}

GBytes *xmb_ecf_chunk_read(const XmbEcf *ecf, const XmbChunk *chunk, GError **error)
{
    switch (ecf_record_method(chunk)) {
    case XMB_METHOD_STORED:
        if (!unpacked_size_allowed(chunk->size, XMB_MAX_DOCUMENT_SIZE, error))
            return NULL;
        return g_bytes_new_from_bytes(ecf->bytes, chunk->offset, chunk->size);
    case XMB_METHOD_DEFLATE_STREAM:
        return stream_unpack(stored_bytes(ecf, chunk), chunk->size, XMB_MAX_DOCUMENT_SIZE, error);
    default:
        return fail_null(error, XMB_ERROR, XMB_ERROR_UNSUPPORTED,
                         "chunk %" G_GINT64_MODIFIER "X has method %u, which is not for this kind "
                         "of file",
                         chunk->id, chunk->method);
    }
}

static GBytes *store(const XmbChunkSource *source, int level, GError **error)
{
    gsize size;
    const void *data = g_bytes_get_data(source->content, &size);
    XmbMethod method = ecf_record_method(&source->chunk);
    if (method != XMB_METHOD_STORED && method != XMB_METHOD_DEFLATE_STREAM)
        return fail_null(error, XMB_ERROR, XMB_ERROR_UNSUPPORTED,
                         "only an archive can have a chunk of method DeflateRaw");
    if (source->chunk.align > MAX_ALIGN)
        return fail_null(error, XMB_ERROR, XMB_ERROR_LIMIT,
                         "a chunk asks for an alignment of 2 to the power of %u; the limit is %d",
                         source->chunk.align, MAX_ALIGN);
    if (!unpacked_size_allowed(size, XMB_MAX_DOCUMENT_SIZE, error))
        return NULL;
    return method == XMB_METHOD_STORED ? g_bytes_ref(source->content)
                                       : stream_pack(data, size, level);
}

static gboolean check_file_size(guint64 size, GError **error)
{
    return size <= XMB_MAX_DOCUMENT_SIZE ||
           fail(error, XMB_ERROR, XMB_ERROR_LIMIT, "it would be larger than the limit of 256 MiB");
}

GBytes *ecf_write(guint32 kind, guint extra_size, const XmbChunkSource *chunks, guint count,
                  int level, GError **error)
{
    if (count > ECF_MAX_CHUNKS || extra_size > G_MAXUINT16)
        return fail_null(error, XMB_ERROR, XMB_ERROR_LIMIT,
                         "an ECF file has at most 32,768 chunks, with 65,535 extra bytes each");
    EcfHeader header = {.header_size = ECF_HEADER_SIZE,
                        .kind = kind,
                        .n_chunks = (guint16)count,
                        .extra_size = (guint16)extra_size};
    guint64 end = ecf_table_end(&header);
    g_autoptr(GPtrArray) stored = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autofree XmbChunk *records = g_new(XmbChunk, count);
    for (guint i = 0; i < count && end <= XMB_MAX_DOCUMENT_SIZE; i++) {
        GBytes *bytes = store(&chunks[i], level, error);
        if (!bytes)
            return NULL;
        g_ptr_array_add(stored, bytes);
        records[i] = chunks[i].chunk;
        records[i].offset = (guint32)align_up(end, 1U << records[i].align);
        records[i].size = (guint32)g_bytes_get_size(bytes);
        end = (guint64)records[i].offset + records[i].size;
    }
    if (!check_file_size(end, error))
        return NULL;

    guint8 *file = g_malloc0(end);
    for (guint i = 0; i < count; i++) {
        XmbChunk *record = &records[i];
        if (record->size)
            memcpy(file + record->offset, g_bytes_get_data(stored->pdata[i], NULL), record->size);
        record->adler = libdeflate_adler32(1, file + record->offset, record->size);
        ecf_record_write(file + ECF_HEADER_SIZE + (gsize)i * (ECF_RECORD_SIZE + extra_size),
                         record);
    }
    header.file_size = (guint32)end;
    ecf_header_write(file, &header);
    return g_bytes_new_take(file, end);
}

GBytes *xmb_ecf_write(guint32 kind, guint extra_size, const XmbChunkSource *chunks, guint count,
                      GError **error)
{
    return ecf_write(kind, extra_size, chunks, count, PACK_LEVEL, error);
}
