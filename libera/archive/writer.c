#include "archive/writer.h"

#include "archive/cipher.h"
#include "archive/footer.h"
#include "base/cursor.h"
#include "base/fail.h"
#include "container/deflate.h"

#include <era/archive.h>
#include <xmb/document.h>

/* An XMB is deflated inside already. The usual level takes half as long again to save 1 % of it. */
int archive_default_level(GBytes *content)
{
    return xmb_is_binary(g_bytes_get_data(content, NULL), g_bytes_get_size(content))
               ? 1
               : ARCHIVE_DEFAULT_LEVEL;
}

struct ArchiveWriter {
    Output *output;
    const char *path;
    gboolean encrypted;
    GBytes *footer;
    guint count; /* of records, with that of the names */
    guint done;
    guint32 *name_offsets;
    guint8 *head; /* the header and table, up to a whole block */
    gsize head_size;
    guint64 entry_start;
    guint64 offset; /* of the buffer in the file */
    gsize used;
    guint8 buffer[ARCHIVE_PIECE_SIZE];
};

static gboolean put(const ArchiveWriter *writer, guint8 *bytes, gsize size, guint64 offset,
                    GError **error)
{
    if (writer->encrypted)
        cipher_encrypt(bytes, size, offset);
    return output_write_at(writer->output, bytes, size, offset, error);
}

static gboolean flush(ArchiveWriter *writer, GError **error)
{
    if (!put(writer, writer->buffer, writer->used, writer->offset, error))
        return FALSE;
    writer->offset += writer->used;
    writer->used = 0;
    return TRUE;
}

/* NULL for `bytes` gives zeros. */
gboolean archive_writer_append(const guint8 *bytes, gsize size, gpointer data, GError **error)
{
    ArchiveWriter *writer = data;
    if (writer->offset + writer->used + size > ERA_MAX_ARCHIVE_SIZE)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "%s: it would be larger than 4 GiB, the limit for an archive", writer->path);
    for (gsize done = 0; done < size;) {
        gsize count = MIN(size - done, sizeof writer->buffer - writer->used);
        if (bytes)
            memcpy(writer->buffer + writer->used, bytes + done, count);
        else
            memset(writer->buffer + writer->used, 0, count);
        writer->used += count;
        done += count;
        if (writer->used == sizeof writer->buffer && !flush(writer, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean pad_to(ArchiveWriter *writer, guint64 multiple, GError **error)
{
    guint64 at = writer->offset + writer->used;
    return archive_writer_append(NULL, (gsize)(align_up(at, multiple) - at), writer, error);
}

gboolean archive_writer_begin(ArchiveWriter *writer, guint8 align, GError **error)
{
    if (!pad_to(writer, (guint64)1 << align, error))
        return FALSE;
    writer->entry_start = writer->offset + writer->used;
    return TRUE;
}

void archive_writer_end(ArchiveWriter *writer, const ArchiveRecord *record)
{
    ArchiveRecord placed = *record;
    placed.chunk.offset = (guint32)writer->entry_start;
    placed.chunk.size = (guint32)(writer->offset + writer->used - writer->entry_start);
    placed.name_offset = writer->name_offsets[writer->done];
    archive_record_write(
        writer->head + ARCHIVE_HEADER_SIZE + (gsize)writer->done++ * ARCHIVE_RECORD_SIZE, &placed);
}

static gboolean write_names(ArchiveWriter *writer, const char *const *names, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 1; i < writer->count; i++) {
        writer->name_offsets[i] = (guint32)text->len;
        g_string_append_len(text, names[i - 1], (gssize)strlen(names[i - 1]) + 1);
        if (text->len > ARCHIVE_MAX_NAMES_SIZE)
            return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                        "%s: the names of its files come to more than 16 MiB, the limit",
                        writer->path);
    }
    g_autoptr(GBytes) packed = stream_pack(text->str, text->len, ARCHIVE_DEFAULT_LEVEL);
    gsize size = 0;
    const guint8 *stored = g_bytes_get_data(packed, &size);
    ArchiveRecord record = {
        .chunk = {.id = digest_id_of(text->str, text->len),
                  .method = XMB_METHOD_DEFLATE_STREAM,
                  .align = ECF_DEFAULT_ALIGN},
        .size = (guint32)text->len,
    };
    archive_record_set_digest(&record, digest_of(stored, size));
    if (!archive_writer_begin(writer, record.chunk.align, error) ||
        !archive_writer_append(stored, size, writer, error))
        return FALSE;
    archive_writer_end(writer, &record);
    return TRUE;
}

ArchiveWriter *archive_writer_new(Output *output, const char *path, gboolean encrypted,
                                  const char *const *names, guint count, GError **error)
{
    g_autoptr(ArchiveWriter) writer = g_new0(ArchiveWriter, 1);
    writer->output = output;
    writer->path = path;
    writer->encrypted = encrypted;
    writer->count = count + 1;
    writer->name_offsets = g_new0(guint32, writer->count);
    /* No block is shared between the table and the data, so each is encrypted once. */
    writer->head_size = (gsize)align_up(
        ARCHIVE_HEADER_SIZE + (guint64)writer->count * ARCHIVE_RECORD_SIZE, CIPHER_BLOCK);
    writer->head = g_malloc0(writer->head_size);
    writer->offset = writer->head_size;
    return write_names(writer, names, error) ? g_steal_pointer(&writer) : NULL;
}

void archive_writer_set_footer(ArchiveWriter *writer, GBytes *footer)
{
    writer->footer = footer;
}

gboolean archive_writer_finish(ArchiveWriter *writer, guint64 *size, GError **error)
{
    g_assert(writer->done == writer->count);
    GBytes *footer = writer->footer;
    if (!pad_to(writer, ARCHIVE_PADDING, error) ||
        !archive_writer_append(NULL, footer ? ARCHIVE_PADDING : 0, writer, error) ||
        !flush(writer, error))
        return FALSE;
    *size = writer->offset;
    if (footer && !output_write_at(writer->output, g_bytes_get_data(footer, NULL), FOOTER_SIZE,
                                   *size - FOOTER_SIZE, error))
        return FALSE;
    archive_header_write(writer->head, writer->count, (guint32)*size);
    return put(writer, writer->head, writer->head_size, 0, error);
}

void archive_writer_free(ArchiveWriter *writer)
{
    if (!writer)
        return;
    g_free(writer->name_offsets);
    g_free(writer->head);
    g_free(writer);
}
