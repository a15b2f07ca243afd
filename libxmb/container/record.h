/* The ECF header and chunk record as bytes. Archives, which are never in memory whole, use these
 * directly. Errors are XMB_ERROR. */
#pragma once

#include <xmb/ecf.h>

#define ECF_MAGIC 0xDABA7737U
#define ECF_HEADER_SIZE 32
#define ECF_RECORD_SIZE 24
#define ECF_MAX_CHUNKS 32768
#define ECF_MAX_CHUNK_SIZE (1U << 30)
#define ECF_DEFAULT_ALIGN 2

typedef struct {
    guint32 header_size; /* the table starts here */
    guint32 adler;
    guint32 file_size;
    guint32 kind;
    guint16 n_chunks;
    guint16 extra_size;
} EcfHeader;

gboolean ecf_has_magic(const void *data, gsize size);

/* Reads the first ECF_HEADER_SIZE bytes of a file of `file_size` bytes, and checks that the whole
 * header and the table fit in it. The stated file size is left to the caller. */
gboolean ecf_header_read(const guint8 *data, guint64 file_size, EcfHeader *header, GError **error);
/* The checksum that `header->adler` should be. `data` has `header->header_size` bytes. */
guint32 ecf_header_checksum(const guint8 *data, const EcfHeader *header);
/* Fills the first ECF_HEADER_SIZE bytes, with the checksum, so any extension must be in place. */
void ecf_header_write(guint8 *data, const EcfHeader *header);
/* Where the table ends. */
guint64 ecf_table_end(const EcfHeader *header);

XmbChunk ecf_record_read(const guint8 *data);
void ecf_record_write(guint8 *data, const XmbChunk *chunk);
/* The method once XMB_CHUNK_DEFLATE_STREAM is taken into account. A file may state an unknown one.
 */
XmbMethod ecf_record_method(const XmbChunk *chunk);
/* Whether any two of the chunks share stored bytes. If so, `first` and `second` are their indexes.
 */
gboolean ecf_records_overlap(const XmbChunk *chunks, guint count, guint *first, guint *second);
