/* Reading an entry: decrypt the blocks that it lies in, check them, unpack. */
#include "archive/cipher.h"
#include "archive/reader.h"
#include "base/cursor.h"
#include "base/fail.h"
#include "container/deflate.h"
#include "core/documents.h"
#include "system/os.h"

#include <errno.h>

/* Fills `buffer`, which has two blocks more than `size`, and returns where the bytes start. */
static const guint8 *read_into(const EraArchive *archive, guint8 *buffer, guint64 offset,
                               gsize size, GError **error)
{
    gboolean encrypted = archive->info.encrypted;
    gsize lead = encrypted ? offset % CIPHER_BLOCK : 0;
    gsize span = encrypted ? align_up(lead + size, CIPHER_BLOCK) : size;
    gssize count = size ? os_read_at(archive->fd, buffer, span, offset - lead) : (gssize)span;
    int cause = errno;
    if (count < 0)
        return fail_null(error, G_FILE_ERROR, g_file_error_from_errno(cause), "cannot read it: %s",
                         g_strerror(cause));
    if ((gsize)count < span)
        return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT, "the archive is cut off");
    if (encrypted && size)
        cipher_decrypt(buffer, span, offset - lead);
    return buffer + lead;
}

static guint8 *buffer_for(gsize size)
{
    return g_malloc(size + (gsize)2 * CIPHER_BLOCK);
}

GBytes *archive_read_range(const EraArchive *archive, guint64 offset, gsize size, GError **error)
{
    g_autofree guint8 *buffer = buffer_for(size);
    const guint8 *start = read_into(archive, buffer, offset, size, error);
    return start ? g_bytes_new_with_free_func(start, size, g_free, g_steal_pointer(&buffer)) : NULL;
}

gboolean archive_send_range(const EraArchive *archive, guint64 offset, guint64 size,
                            EraSinkFunc sink, gpointer data, GError **error)
{
    g_autofree guint8 *buffer = buffer_for(ARCHIVE_PIECE_SIZE);
    for (guint64 done = 0; done < size; done += ARCHIVE_PIECE_SIZE) {
        gsize count = (gsize)MIN(ARCHIVE_PIECE_SIZE, size - done);
        const guint8 *start = read_into(archive, buffer, offset + done, count, error);
        if (!start || !sink(start, count, data, error))
            return FALSE;
    }
    return TRUE;
}

char *archive_entry_label(const EraArchive *archive, const EraEntry *entry)
{
    return g_strconcat(archive->info.path, ": ", entry->name, NULL);
}

static void add_label(const EraArchive *archive, const EraEntry *entry, GError **error)
{
    fail_prefix(error, "%s: %s: ", archive->info.path, entry->name);
}

gboolean archive_entry_is_whole(const EraEntry *entry)
{
    return entry->size <= ARCHIVE_WHOLE_SIZE && entry->stored_size <= ARCHIVE_WHOLE_SIZE;
}

static gboolean check_record(const EraEntry *entry, GError **error)
{
    const char *fault = archive_item(entry)->fault;
    return !fault || fail(error, ERA_ERROR, ERA_ERROR_CORRUPT, "%s", fault);
}

static gboolean check_digest(const EraEntry *entry, Digest digest, GError **error)
{
    const ArchiveRecord *record = &archive_item(entry)->record;
    if (archive_item_has_checksums(archive_item(entry)) &&
        !checksum_matches(record->chunk.adler, digest.adler))
        return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                    "it is damaged: its bytes do not match their Adler-32 checksum");
    if (!checksum_matches(0, memcmp(record->tiger, digest.tiger, sizeof digest.tiger) != 0))
        return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                    "it is damaged: its bytes do not match their Tiger hash");
    return TRUE;
}

static gboolean check_size(const EraEntry *entry, guint64 size, GError **error)
{
    return size == entry->size ||
           fail(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                "it is damaged: it does not unpack to the size that the table states");
}

/* In one piece */

static GBytes *read_stored(const EraArchive *archive, const EraEntry *entry, gboolean verify,
                           GError **error)
{
    if (!check_record(entry, error))
        return NULL;
    if (MAX(entry->size, entry->stored_size) > XMB_MAX_DOCUMENT_SIZE)
        return fail_null(error, ERA_ERROR, ERA_ERROR_LIMIT,
                         "it is larger than 256 MiB, the limit for a file that is read whole");
    const XmbChunk *chunk = &archive_item(entry)->record.chunk;
    g_autoptr(GBytes) stored = archive_read_range(archive, chunk->offset, chunk->size, error);
    if (!stored ||
        (verify &&
         !check_digest(entry, digest_of(g_bytes_get_data(stored, NULL), chunk->size), error)))
        return NULL;
    return g_steal_pointer(&stored);
}

static GBytes *unpack(const EraEntry *entry, GBytes *stored, GError **error)
{
    const guint8 *data = g_bytes_get_data(stored, NULL);
    if (entry->method == XMB_METHOD_STORED)
        return g_bytes_ref(stored);
    if (entry->method == XMB_METHOD_DEFLATE_STREAM) {
        g_autoptr(GBytes) bytes = stream_unpack(data, entry->stored_size, entry->size, error);
        return bytes && check_size(entry, g_bytes_get_size(bytes), error) ? g_steal_pointer(&bytes)
                                                                          : NULL;
    }
    g_autofree guint8 *out = g_malloc((gsize)entry->size + 1);
    /* An empty file may have no deflate data at all. */
    if (entry->stored_size && !deflate_unpack(data, entry->stored_size, out, entry->size, error))
        return NULL;
    return g_bytes_new_take(g_steal_pointer(&out), entry->size);
}

GBytes *archive_read_stored(const EraArchive *archive, const EraEntry *entry, gboolean verify,
                            GError **error)
{
    GBytes *stored = read_stored(archive, entry, verify, error);
    if (!stored)
        add_label(archive, entry, error);
    return stored;
}

GBytes *archive_read_entry(const EraArchive *archive, const EraEntry *entry, gboolean verify,
                           GError **error)
{
    g_autoptr(GBytes) stored = read_stored(archive, entry, verify, error);
    GBytes *bytes = stored ? unpack(entry, stored, error) : NULL;
    if (!bytes)
        add_label(archive, entry, error);
    return bytes;
}

/* In pieces */

typedef struct {
    Digester *digester; /* or NULL */
    Inflater *inflater; /* or NULL */
    EraSinkFunc sink;
    gpointer data;
    guint64 sent;
    gboolean sink_failed; /* its message is its own, and gets no label */
} Flow;

static gboolean flow_out(const guint8 *bytes, gsize size, gpointer data, GError **error)
{
    Flow *flow = data;
    flow->sent += size;
    flow->sink_failed = !flow->sink(bytes, size, flow->data, error);
    return !flow->sink_failed;
}

static gboolean flow_in(const guint8 *bytes, gsize size, gpointer data, GError **error)
{
    Flow *flow = data;
    if (flow->digester)
        digester_add(flow->digester, bytes, size);
    return flow->inflater ? inflater_feed(flow->inflater, bytes, size, error)
                          : flow_out(bytes, size, flow, error);
}

static gboolean send_pieces(const EraArchive *archive, const EraEntry *entry, gboolean verify,
                            gboolean unpacked, EraSinkFunc sink, gpointer data, GError **error)
{
    Flow flow = {.sink = sink, .data = data};
    g_autoptr(Digester) digester = verify ? digester_new() : NULL;
    g_autoptr(Inflater) inflater = unpacked && entry->method != XMB_METHOD_STORED
                                       ? inflater_new(entry->method, entry->size, flow_out, &flow)
                                       : NULL;
    flow.digester = digester;
    flow.inflater = inflater;

    const XmbChunk *chunk = &archive_item(entry)->record.chunk;
    gboolean sound =
        check_record(entry, error) &&
        archive_send_range(archive, chunk->offset, chunk->size, flow_in, &flow, error) &&
        (!digester || check_digest(entry, digester_finish(digester), error)) &&
        (!inflater || (inflater_finish(inflater, error) && check_size(entry, flow.sent, error)));
    if (!sound && !flow.sink_failed)
        add_label(archive, entry, error);
    return sound;
}

static gboolean send_bytes(GBytes *bytes, EraSinkFunc sink, gpointer data, GError **error)
{
    if (!bytes)
        return FALSE;
    gsize size = 0;
    const guint8 *start = g_bytes_get_data(bytes, &size);
    return size == 0 || sink(start, size, data, error);
}

gboolean archive_send_stored(const EraArchive *archive, const EraEntry *entry, gboolean verify,
                             EraSinkFunc sink, gpointer data, GError **error)
{
    return send_pieces(archive, entry, verify, FALSE, sink, data, error);
}

gboolean archive_send_entry(const EraArchive *archive, const EraEntry *entry, gboolean verify,
                            EraSinkFunc sink, gpointer data, GError **error)
{
    if (!archive_entry_is_whole(entry))
        return send_pieces(archive, entry, verify, TRUE, sink, data, error);
    g_autoptr(GBytes) bytes = archive_read_entry(archive, entry, verify, error);
    return send_bytes(bytes, sink, data, error);
}

/* As documents */

GBytes *archive_entry_to_xml(const EraArchive *archive, const EraEntry *entry, GBytes *bytes,
                             XmbFormat *format, GError **error)
{
    g_autofree char *label = archive_entry_label(archive, entry);
    g_autoptr(XmbDocument) document = xmb_document_parse(bytes, label, error);
    if (!document)
        return NULL;
    if (format)
        *format = xmb_document_format(document);
    return document_write_named(document, XMB_FORMAT_XML, label, error);
}

GBytes *era_archive_read(const EraArchive *archive, const EraEntry *entry, GError **error)
{
    return archive_read_entry(archive, entry, TRUE, error);
}

GBytes *era_archive_read_xml(const EraArchive *archive, const EraEntry *entry, GError **error)
{
    g_autoptr(GBytes) bytes = era_archive_read(archive, entry, error);
    if (!bytes || !xmb_is_binary(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)))
        return g_steal_pointer(&bytes);
    return archive_entry_to_xml(archive, entry, bytes, NULL, error);
}

XmbDocument *era_archive_read_document(const EraArchive *archive, const EraEntry *entry,
                                       GError **error)
{
    g_autoptr(GBytes) bytes = era_archive_read(archive, entry, error);
    g_autofree char *label = archive_entry_label(archive, entry);
    return bytes ? xmb_document_parse(bytes, label, error) : NULL;
}

static gboolean peek_kind(const guint8 *bytes, gsize size, gpointer is_xmb, GError **error)
{
    *(gboolean *)is_xmb = xmb_is_binary(bytes, size);
    return FALSE;
}

gboolean archive_entry_is_xmb(const EraArchive *archive, const EraEntry *entry)
{
    gboolean is_xmb = FALSE;
    send_pieces(archive, entry, FALSE, TRUE, peek_kind, &is_xmb, NULL);
    return is_xmb;
}

gboolean era_archive_stream(const EraArchive *archive, const EraEntry *entry, gboolean as_xml,
                            EraSinkFunc sink, gpointer data, GError **error)
{
    if (!as_xml || (!archive_entry_is_whole(entry) && !archive_entry_is_xmb(archive, entry)))
        return archive_send_entry(archive, entry, TRUE, sink, data, error);
    g_autoptr(GBytes) xml = era_archive_read_xml(archive, entry, error);
    return send_bytes(xml, sink, data, error);
}
