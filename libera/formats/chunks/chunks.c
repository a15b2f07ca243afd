#include "formats/chunks/chunks.h"

#include "base/cursor.h"
#include "base/fail.h"
#include "container/deflate.h"
#include "container/record.h"
#include "core/task.h"

#include <libdeflate.h>

#define STREAM_LEVEL 6
/* Of a chunk that moves: a page. More would only be a damaged record's way to a huge file. */
#define MOVED_MAX_ALIGN 12

XmbEcf *chunks_open(GBytes *bytes, const char *name, GError **error)
{
    XmbEcf *ecf = xmb_ecf_parse(bytes, error);
    if (!ecf)
        fail_prefix(error, "%s: ", name);
    return ecf;
}

GBytes *chunks_read(const XmbEcf *ecf, const XmbChunk *chunk, const char *name, EraTask *task,
                    GError **error)
{
    GBytes *content = xmb_ecf_chunk_read(ecf, chunk, error);
    if (!content)
        fail_prefix(error, "%s: ", name);
    else if (!xmb_ecf_chunk_intact(ecf, chunk))
        task_note(task, ERA_SEVERITY_WARNING,
                  "%s: chunk %" G_GINT64_MODIFIER "X has a wrong checksum; some modding tools "
                  "leave it so",
                  name, chunk->id);
    return content;
}

static gboolean ends_file(const XmbEcf *ecf, const XmbChunk *chunk, gsize file_size)
{
    for (guint i = 0; i < xmb_ecf_count(ecf); i++) {
        const XmbChunk *other = xmb_ecf_chunk(ecf, i);
        if (other != chunk && other->offset >= chunk->offset)
            return FALSE;
    }
    return chunk->size > 0 && (gsize)chunk->offset + chunk->size == file_size;
}

/* Writing the file anew would move and mend the chunks of modders' models, which load as they are.
 * So the new content goes to the end, where the game's models have their materials anyway. */
GBytes *chunks_replace(GBytes *file, const XmbEcf *ecf, const XmbChunk *chunk, GBytes *content,
                       GError **error)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(file, &size);
    EcfHeader header;
    if (!ecf_header_read(data, size, &header, error))
        return NULL;
    g_autoptr(GBytes) stored =
        ecf_record_method(chunk) == XMB_METHOD_STORED
            ? g_bytes_ref(content)
            : stream_pack(g_bytes_get_data(content, NULL), g_bytes_get_size(content), STREAM_LEVEL);

    XmbChunk record = *chunk;
    if (!ends_file(ecf, chunk, size)) {
        record.align = MIN(chunk->align, MOVED_MAX_ALIGN);
        record.offset = (guint32)align_up(size, 1U << record.align);
    }
    record.size = (guint32)g_bytes_get_size(stored);
    record.adler = libdeflate_adler32(1, g_bytes_get_data(stored, NULL), record.size);
    header.file_size = record.offset + record.size;

    guint8 *result = g_malloc0(header.file_size);
    memcpy(result, data, MIN(size, record.offset));
    memcpy(result + record.offset, g_bytes_get_data(stored, NULL), record.size);
    gsize index = 0;
    while (xmb_ecf_chunk(ecf, (guint)index) != chunk)
        index++;
    ecf_record_write(result + header.header_size + index * (ECF_RECORD_SIZE + header.extra_size),
                     &record);
    ecf_header_write(result, &header);
    return g_bytes_new_take(result, header.file_size);
}
