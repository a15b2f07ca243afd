#include "archive/footer.h"

#include "archive/reader.h"
#include "system/os.h"

#include <string.h>

#define FOOTER_MAGIC "ENSMAP1"

gboolean footer_is_valid(const void *data, gsize size)
{
    return size == FOOTER_SIZE && memcmp(data, FOOTER_MAGIC, strlen(FOOTER_MAGIC)) == 0;
}

static guint64 end_of(const ArchiveItem *item)
{
    return item->fault ? 0 : (guint64)item->record.chunk.offset + item->record.chunk.size;
}

GBytes *footer_read(const EraArchive *archive)
{
    guint8 last[FOOTER_SIZE];
    guint64 size = archive->info.size;
    if (size < FOOTER_SIZE ||
        os_read_at(archive->fd, last, FOOTER_SIZE, size - FOOTER_SIZE) != FOOTER_SIZE ||
        !footer_is_valid(last, FOOTER_SIZE))
        return NULL;
    /* In an archive that is not encrypted, a stored file could look the same. */
    guint64 end = end_of(&archive->names);
    for (guint i = 0; i < archive->count; i++)
        end = MAX(end, end_of(&archive->items[i]));
    return end <= size - FOOTER_SIZE ? g_bytes_new(last, FOOTER_SIZE) : NULL;
}

void footer_overlay(GBytes *footer, guint64 size, guint8 *piece, gsize count, guint64 offset)
{
    guint64 start = MAX(offset, size - FOOTER_SIZE);
    guint64 end = MIN(offset + count, size);
    const guint8 *data = g_bytes_get_data(footer, NULL);
    if (start < end)
        memcpy(piece + (start - offset), data + (start - (size - FOOTER_SIZE)), end - start);
}
