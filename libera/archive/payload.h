/* An entry that is ready for the writer: its record, and where its stored bytes are. */
#pragma once

#include "archive/file.h"
#include "archive/writer.h"

/* A larger file is packed in segments, so that several threads can share it. */
#define PAYLOAD_WHOLE_SIZE ((gsize)8 * 1024 * 1024)

typedef struct {
    ArchiveRecord record;
    /* One of these holds the stored bytes. All but the first are for large entries. */
    GBytes *bytes;
    const EraArchive *archive; /* at `entry` */
    const EraEntry *entry;
    OpenFile file;
    Output *scratch; /* a temporary file, between the next two if it is a deflate stream */
    GBytes *before;
    GBytes *after;
} Payload;

void payload_free(Payload *payload);

/* The next two pack as `payload->record.chunk` asks, and fill in the rest but for the time.
 * What bare deflate does not make smaller is stored. `level` is from 0 to 12. */

void payload_pack(Payload *payload, GBytes *content, int level, EraTask *task);
/* For a file of any size. It may take over `file`, and make a temporary file beside `place`. */
gboolean payload_pack_file(Payload *payload, OpenFile *file, int level, const char *place,
                           EraTask *task, GError **error);
/* Takes an entry as it is stored, once that has been verified. */
gboolean payload_copy(Payload *payload, const EraArchive *archive, const EraEntry *entry,
                      EraTask *task, GError **error);

gboolean payload_write(Payload *payload, ArchiveWriter *writer, EraTask *task, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Payload, payload_free)
