/* What an archive adds to ECF: the header's extension and the extra bytes of each record. */
#pragma once

#include "archive/digest.h"
#include "container/record.h"

#define ARCHIVE_HEADER_SIZE 0x1E00
#define ARCHIVE_EXTRA_SIZE 32
#define ARCHIVE_RECORD_SIZE (ECF_RECORD_SIZE + ARCHIVE_EXTRA_SIZE)
#define ARCHIVE_PADDING 4096
/* A record has three bytes for the offset of its name. */
#define ARCHIVE_MAX_NAMES_SIZE (1U << 24)
/* Ours, not the format's: records could otherwise all point at one huge name. */
#define ARCHIVE_MAX_NAME_LENGTH 1024

/* An entry up to this size is unpacked in one piece, which is about twice as fast;
 * a larger one goes through in pieces of ARCHIVE_PIECE_SIZE. */
#define ARCHIVE_WHOLE_SIZE ((gsize)16 * 1024 * 1024)
#define ARCHIVE_PIECE_SIZE ((gsize)256 * 1024)

typedef struct {
    XmbChunk chunk;
    guint64 time;
    guint64 tiger[2]; /* of the stored bytes */
    guint32 size;     /* unpacked */
    guint32 name_offset;
} ArchiveRecord;

ArchiveRecord archive_record_read(const guint8 *data);
void archive_record_write(guint8 *data, const ArchiveRecord *record);
void archive_record_set_digest(ArchiveRecord *record, Digest stored);

/* Whether a header of `size` bytes holds more than the empty signature. */
gboolean archive_header_is_signed(const guint8 *data, gsize size);
/* Fills ARCHIVE_HEADER_SIZE zeros with a header that has the empty signature. */
void archive_header_write(guint8 *data, guint n_records, guint32 file_size);

/* Whether the first block of a file is that of an archive, and if so in which form. */
gboolean archive_detect(const void *data, gsize size, gboolean *encrypted);
