#include "archive/payload.h"

#include "archive/reader.h"
#include "archive/segments.h"
#include "base/cursor.h"
#include "base/fail.h"
#include "container/deflate.h"
#include "core/task.h"

void payload_free(Payload *payload)
{
    if (!payload)
        return;
    g_bytes_unref(payload->bytes);
    g_bytes_unref(payload->before);
    g_bytes_unref(payload->after);
    open_file_close(&payload->file);
    output_free(payload->scratch);
    g_free(payload);
}

/* NULL if that saves nothing. */
static GBytes *pack_raw(const void *data, gsize size, int level)
{
    if (size < 2 || level == 0)
        return NULL;
    g_autofree guint8 *out = g_malloc(size - 1);
    gsize packed_size = deflate_pack(data, size, out, size - 1, level);
    return packed_size
               ? g_bytes_new_take(g_realloc(g_steal_pointer(&out), packed_size), packed_size)
               : NULL;
}

void payload_pack(Payload *payload, GBytes *content, int level, EraTask *task)
{
    ArchiveRecord *record = &payload->record;
    gsize size = 0;
    const void *data = g_bytes_get_data(content, &size);
    gint64 start = g_get_monotonic_time();
    XmbMethod method = ecf_record_method(&record->chunk);
    GBytes *packed = method == XMB_METHOD_DEFLATE_STREAM ? stream_pack(data, size, level)
                     : method == XMB_METHOD_DEFLATE_RAW  ? pack_raw(data, size, level)
                                                         : NULL;
    start = task_time(task, "compress", start);

    payload->bytes = packed ? packed : g_bytes_ref(content);
    Digest stored =
        digest_of(g_bytes_get_data(payload->bytes, NULL), g_bytes_get_size(payload->bytes));
    archive_record_set_digest(record, stored);
    record->chunk.id = packed ? digest_id_of(data, size) : stored.tiger[0];
    record->chunk.method = packed ? record->chunk.method : XMB_METHOD_STORED;
    record->size = (guint32)size;
    task_time(task, "hash", start);
}

static void frame_stream(Payload *payload, const SegmentTotals *totals)
{
    const StreamHeader header = {
        .mode = STREAM_WHOLE,
        .size = payload->record.size,
        .packed_size = totals->packed_size,
        .adler = totals->content.adler,
        .packed_adler = totals->packed_adler,
    };
    guint8 frame[STREAM_HEADER_SIZE];
    stream_header_write(frame, &header);
    payload->before = g_bytes_new(frame, STREAM_HEADER_SIZE);
    store_u32(frame, STREAM_END_MARKER, ORDER_BIG);
    payload->after = g_bytes_new(frame, STREAM_END_SIZE);
}

/* The size and hashes that lead a deflate stream, and whether packing pays at all, are known only
 * at the end. So the packed bytes wait in a temporary file. */
gboolean payload_pack_file(Payload *payload, OpenFile *file, int level, const char *place,
                           EraTask *task, GError **error)
{
    ArchiveRecord *record = &payload->record;
    record->size = (guint32)file->size;
    gboolean stream = ecf_record_method(&record->chunk) == XMB_METHOD_DEFLATE_STREAM;
    if (stream || (record->chunk.method == XMB_METHOD_DEFLATE_RAW && level > 0)) {
        gint64 start = g_get_monotonic_time();
        g_autoptr(Output) scratch = output_open(place, OUTPUT_DEFAULT, error);
        SegmentTotals totals;
        if (!scratch || !segments_pack(file, level, scratch, &totals, task, error))
            return FALSE;
        task_time(task, "compress", start);
        if (stream &&
            totals.packed_size > ERA_MAX_ENTRY_SIZE - STREAM_HEADER_SIZE - STREAM_END_SIZE)
            return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                        "%s: as a deflate stream it is larger than 1 GiB, the limit for an entry",
                        file->path);
        if (stream)
            frame_stream(payload, &totals);
        if (stream || totals.packed_size < file->size) {
            record->chunk.id = totals.content.tiger[0];
            record->chunk.size = (guint32)totals.packed_size;
            payload->scratch = g_steal_pointer(&scratch);
            return TRUE;
        }
    }
    record->chunk.method = XMB_METHOD_STORED;
    payload->file = *file;
    *file = (OpenFile){0};
    return TRUE;
}

static gboolean go_on(const guint8 *bytes, gsize size, gpointer task, GError **error)
{
    return task_advance(task, 0, error);
}

/* What erakit builds has all its checksums, though the source's tool left them out. */
static gboolean fill_checksums(ArchiveRecord *record, const EraArchive *archive,
                               const EraEntry *entry, EraTask *task, GError **error)
{
    Digest stored;
    Digest content;
    if (!archive_digest_entry(archive, entry, FALSE, &stored, task, error) ||
        !archive_digest_entry(archive, entry, TRUE, &content, task, error))
        return FALSE;
    archive_record_set_digest(record, stored);
    record->chunk.id = content.tiger[0];
    return TRUE;
}

gboolean payload_copy(Payload *payload, const EraArchive *archive, const EraEntry *entry,
                      EraTask *task, GError **error)
{
    ArchiveRecord record = archive_item(entry)->record;
    if (!archive_item_has_checksums(archive_item(entry)) &&
        !fill_checksums(&record, archive, entry, task, error))
        return FALSE;
    if (archive_entry_is_whole(entry)) {
        payload->bytes = archive_read_stored(archive, entry, TRUE, error);
        if (!payload->bytes)
            return FALSE;
    } else {
        if (!archive_send_stored(archive, entry, TRUE, go_on, task, error))
            return FALSE;
        payload->archive = archive;
        payload->entry = entry;
    }
    payload->record = record;
    payload->record.size = entry->size;
    return TRUE;
}

typedef struct {
    ArchiveWriter *writer;
    Digester *digester; /* NULL if the hashes are known */
    EraTask *task;
} Appender;

static gboolean append_piece(const guint8 *bytes, gsize size, gpointer data, GError **error)
{
    const Appender *appender = data;
    if (appender->digester)
        digester_add(appender->digester, bytes, size);
    return archive_writer_append(bytes, size, appender->writer, error) &&
           task_advance(appender->task, 0, error);
}

static gboolean append_frame(Appender *appender, GBytes *frame, GError **error)
{
    return !frame ||
           append_piece(g_bytes_get_data(frame, NULL), g_bytes_get_size(frame), appender, error);
}

/* Hashing what is really written keeps the archive sound even if the file changes meanwhile. */
static gboolean write_file(Payload *payload, Appender *appender, GError **error)
{
    g_autoptr(Digester) digester = digester_new();
    appender->digester = digester;
    const OpenFile file = payload->scratch
                              ? (OpenFile){output_temporary_path(payload->scratch),
                                           output_fd(payload->scratch), payload->record.chunk.size}
                              : payload->file;
    if (!append_frame(appender, payload->before, error) ||
        !open_file_send(&file, append_piece, appender, NULL, error) ||
        !append_frame(appender, payload->after, error))
        return FALSE;
    Digest stored = digester_finish(digester);
    archive_record_set_digest(&payload->record, stored);
    if (!payload->scratch)
        payload->record.chunk.id = stored.tiger[0];
    return TRUE;
}

gboolean payload_write(Payload *payload, ArchiveWriter *writer, EraTask *task, GError **error)
{
    if (!archive_writer_begin(writer, payload->record.chunk.align, error))
        return FALSE;
    Appender appender = {.writer = writer, .task = task};
    gboolean written = FALSE;
    if (payload->bytes)
        written = archive_writer_append(g_bytes_get_data(payload->bytes, NULL),
                                        g_bytes_get_size(payload->bytes), writer, error);
    else if (payload->archive)
        written = archive_send_stored(payload->archive, payload->entry, FALSE, append_piece,
                                      &appender, error);
    else
        written = write_file(payload, &appender, error);
    if (written)
        archive_writer_end(writer, &payload->record);
    return written;
}
