/* Reads an archive's header, table and names. Only what makes the whole table useless is an error:
 * a record that makes no sense marks its own entry, so that the others can still be saved. */
#include "archive/cipher.h"
#include "archive/footer.h"
#include "archive/reader.h"
#include "base/cursor.h"
#include "base/fail.h"
#include "container/deflate.h"
#include "system/os.h"

/* Ten times what the largest table needs. */
#define MAX_TABLE_END (20U << 20)
/* Entries that share the bytes of another may unpack to this, plus so many times the archive. */
#define SHARED_FREE_BYTES ((guint64)64 << 20)
#define SHARED_MAX_RATIO 10

static gboolean detect_form(EraArchive *archive, GError **error)
{
    guint8 start[CIPHER_BLOCK];
    gssize count = os_read_at(archive->fd, start, sizeof start, 0);
    if (count <= 0 || !archive_detect(start, count, &archive->info.encrypted)) {
        EraKind kind = era_bytes_kind(start, MAX(count, 0));
        return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT, "it is not a Halo Wars archive%s%s",
                    kind != ERA_KIND_UNKNOWN ? ", but "
                    : count == 0             ? ": it is empty"
                                             : ", or its start is damaged",
                    kind != ERA_KIND_UNKNOWN ? era_kind_describe(kind) : "");
    }
    archive->readable = archive->info.size;
    if (archive->info.encrypted)
        archive->readable -= archive->readable % CIPHER_BLOCK;
    return TRUE;
}

/* The header and the table. */
static GBytes *read_head(EraArchive *archive, EcfHeader *header, GError **error)
{
    g_autoptr(GBytes) start = archive_read_range(archive, 0, ECF_HEADER_SIZE, error);
    if (!start || !ecf_header_read(g_bytes_get_data(start, NULL), archive->readable, header, error))
        return NULL;
    if (header->n_chunks == 0 || header->extra_size < ARCHIVE_EXTRA_SIZE ||
        ecf_table_end(header) > MAX_TABLE_END)
        return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT, "its header is damaged");
    return archive_read_range(archive, 0, ecf_table_end(header), error);
}

/* PhxTool records the unpacked size only where nothing else does. */
static guint64 stream_size(const EraArchive *archive, const XmbChunk *chunk)
{
    const guint64 places[] = {chunk->offset,
                              (guint64)chunk->offset + chunk->size - STREAM_HEADER_SIZE};
    for (gsize i = 0; i < G_N_ELEMENTS(places) && chunk->size >= STREAM_HEADER_SIZE; i++) {
        g_autoptr(GBytes) bytes = archive_read_range(archive, places[i], STREAM_HEADER_SIZE, NULL);
        StreamHeader header;
        if (!bytes || !stream_header_read(g_bytes_get_data(bytes, NULL), &header, NULL))
            break;
        if (header.mode != STREAM_PIECES)
            return header.size;
    }
    return 0;
}

static const char *find_fault(const EraArchive *archive, const ArchiveItem *item, guint64 table_end)
{
    const XmbChunk *chunk = &item->record.chunk;
    const EraEntry *entry = &item->entry;
    guint64 end = (guint64)chunk->offset + chunk->size;
    if (chunk->size && end > archive->readable && end <= archive->info.stated_size)
        return "the archive is cut off before the end of this entry; copy or download it again";
    if (chunk->size && (end > archive->readable || chunk->offset < table_end))
        return "its record is damaged: it points outside the archive's data";
    if (entry->method > XMB_METHOD_DEFLATE_STREAM)
        return "its record is damaged: it names an unknown kind of compression";
    if (entry->size > ERA_MAX_ENTRY_SIZE || chunk->size > ERA_MAX_ENTRY_SIZE)
        return "it claims more than 1 GiB, the limit for an entry";
    if (entry->method == XMB_METHOD_STORED ? entry->size != chunk->size
                                           : entry->size > (guint64)chunk->size * DEFLATE_MAX_RATIO)
        return "its record is damaged: its stored bytes cannot unpack to the stated size";
    return NULL;
}

static void read_item(const EraArchive *archive, const guint8 *data, guint64 table_end,
                      ArchiveItem *item)
{
    item->record = archive_record_read(data);
    const XmbChunk *chunk = &item->record.chunk;
    item->entry = (EraEntry){
        .id = chunk->id,
        .time = item->record.time,
        .size = item->record.size,
        .stored_size = chunk->size,
        .method = ecf_record_method(chunk),
    };
    if (item->entry.size == 0 && item->entry.method == XMB_METHOD_STORED)
        item->entry.size = chunk->size;
    if (item->entry.size == 0 && item->entry.method == XMB_METHOD_DEFLATE_STREAM) {
        guint64 size = stream_size(archive, chunk);
        item->entry.size = (guint32)MIN(size, G_MAXUINT32);
    }
    item->fault = find_fault(archive, item, table_end);
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    const ArchiveItem *first = *(const ArchiveItem *const *)a;
    const ArchiveItem *second = *(const ArchiveItem *const *)b;
    if (first->record.chunk.offset != second->record.chunk.offset)
        return first->record.chunk.offset < second->record.chunk.offset ? -1 : 1;
    return first->entry.index > second->entry.index ? -1 : 1;
}

static gboolean is_same_content(const ArchiveItem *a, const ArchiveItem *b)
{
    return a->record.chunk.offset == b->record.chunk.offset &&
           a->entry.stored_size == b->entry.stored_size && a->entry.size == b->entry.size &&
           a->entry.method == b->entry.method &&
           memcmp(a->record.tiger, b->record.tiger, sizeof a->record.tiger) == 0;
}

/* Equal files may share their bytes, but without a limit a small archive could unpack to any size.
 */
static void limit_copies(const EraArchive *archive, const GPtrArray *copies)
{
    guint64 size = 0;
    for (guint i = 0; i < copies->len; i++) {
        const EraEntry *entry = copies->pdata[i];
        size += MAX(entry->size, entry->stored_size);
    }
    if (size <= SHARED_FREE_BYTES + SHARED_MAX_RATIO * archive->info.size)
        return;
    for (guint i = 0; i < copies->len; i++)
        ((ArchiveItem *)copies->pdata[i])->fault =
            "it overlaps another entry, and such copies come to more than the limit, 64 MiB plus "
            "ten times the archive";
}

/* Of two different entries that overlap, the one that runs into the next is at fault; of two that
 * start together, the later one. */
static void mark_overlaps(EraArchive *archive)
{
    g_autoptr(GPtrArray) placed = g_ptr_array_sized_new(archive->count);
    gboolean sorted = TRUE;
    guint32 last = 0;
    for (guint i = 0; i < archive->count; i++) {
        ArchiveItem *item = &archive->items[i];
        if (item->fault || item->record.chunk.size == 0)
            continue;
        sorted &= item->record.chunk.offset > last;
        last = item->record.chunk.offset;
        g_ptr_array_add(placed, item);
    }
    if (!sorted)
        g_ptr_array_sort(placed, compare_places);
    g_autoptr(GPtrArray) copies = g_ptr_array_new();
    const ArchiveItem *next = NULL; /* the first entry of the nearest place from here on */
    for (guint i = placed->len; i-- > 0;) {
        ArchiveItem *item = placed->pdata[i];
        const XmbChunk *chunk = &item->record.chunk;
        if (next && is_same_content(item, next)) {
            item->fault = next->fault;
            g_ptr_array_add(copies, item);
        } else if (next && (guint64)chunk->offset + chunk->size > next->record.chunk.offset) {
            item->fault = "its record is damaged: it overlaps another entry";
        }
        if (!next || chunk->offset != next->record.chunk.offset)
            next = item;
    }
    limit_copies(archive, copies);
}

static void name_item(EraArchive *archive, ArchiveItem *item, gsize names_size)
{
    gsize offset = item->record.name_offset;
    gsize room = offset < names_size ? MIN(names_size - offset, ARCHIVE_MAX_NAME_LENGTH + 1) : 0;
    const char *name = room ? archive->name_text + offset : "";
    const char *end = memchr(name, '\0', room);
    if (!end || end == name) {
        g_autofree char *number = g_strdup_printf("<entry %u>", item->entry.index + 1);
        item->entry.name = arena_strdup(&archive->arena, number);
        item->fault = "its record is damaged: it has no name, or one of more than 1,024 bytes";
    } else if (g_utf8_validate_len(name, end - name, NULL)) {
        item->entry.name = name;
    } else {
        /* As Latin-1, in which any bytes are text. */
        g_autoptr(GString) text = g_string_new(NULL);
        for (; name < end; name++)
            g_string_append_unichar(text, (guchar)*name);
        item->entry.name = arena_copy(&archive->arena, text->str, text->len);
    }
}

static gboolean read_names(EraArchive *archive, GError **error)
{
    ArchiveItem *names = &archive->names;
    names->entry.name = "the list of names";
    if (!names->fault && names->entry.size > ARCHIVE_MAX_NAMES_SIZE + ARCHIVE_MAX_NAME_LENGTH)
        names->fault = "it claims more than 16 MiB";
    /* Hashes are left to era_archive_verify: an early Xbox 360 build shipped with stale ones. */
    GBytes *bytes = archive_read_entry(archive, &names->entry, FALSE, error);
    if (!bytes)
        return FALSE;
    gsize size = 0;
    archive->name_text = g_bytes_unref_to_data(bytes, &size);
    for (char *at = archive->name_text;
         size && (at = memchr(at, '/', archive->name_text + size - at));)
        *at = '\\';
    for (guint i = 0; i < archive->count; i++)
        name_item(archive, &archive->items[i], size);
    return TRUE;
}

gboolean archive_read_table(EraArchive *archive, GError **error)
{
    EcfHeader header;
    g_autoptr(GBytes) head =
        detect_form(archive, error) ? read_head(archive, &header, error) : NULL;
    if (!head) {
        fail_prefix(error, "%s: ", archive->info.path);
        return FALSE;
    }
    gsize table_end = 0;
    const guint8 *data = g_bytes_get_data(head, &table_end);
    archive->info.stated_size = header.file_size;
    archive->info.has_signature = archive_header_is_signed(data, header.header_size);
    archive->header_intact = ecf_header_checksum(data, &header) == header.adler;
    archive->fingerprint = fingerprint_of(data, table_end);
    archive->signature =
        fingerprint_of(data + ECF_HEADER_SIZE, header.header_size - ECF_HEADER_SIZE);

    const gsize stride = ECF_RECORD_SIZE + (gsize)header.extra_size;
    const guint8 *table = data + header.header_size;
    archive->count = header.n_chunks - 1U;
    archive->items = g_new(ArchiveItem, archive->count);
    read_item(archive, table, table_end, &archive->names);
    for (guint i = 0; i < archive->count; i++) {
        read_item(archive, table + (i + 1) * stride, table_end, &archive->items[i]);
        archive->items[i].entry.index = i;
    }
    mark_overlaps(archive);
    archive->footer = footer_read(archive);
    /* A footer may follow the padding, too. */
    if (archive->footer && archive->info.size == archive->info.stated_size + FOOTER_SIZE)
        archive->info.stated_size = archive->info.size;
    return read_names(archive, error);
}
