#include "archive/format.h"

#include <era/archive.h>

#include "archive/cipher.h"
#include "base/cursor.h"

#define EXTENSION_MAGIC 0x05ABDBD8U
#define SIGNATURE_OFFSET 48
#define SIGNATURE_MARKER 0xAAC94350U
#define SIGNATURE_VERSION 0x13
#define EMPTY_SIGNATURE_SIZE 9

ArchiveRecord archive_record_read(const guint8 *data)
{
    const guint8 *extra = data + ECF_RECORD_SIZE;
    return (ArchiveRecord){
        .chunk = ecf_record_read(data),
        .time = load_u64(extra, ORDER_BIG),
        .size = load_u32(extra + 8, ORDER_BIG),
        .tiger = {load_u64(extra + 12, ORDER_BIG), load_u64(extra + 20, ORDER_BIG)},
        .name_offset = load_u32(extra + 28, ORDER_BIG) >> 8,
    };
}

void archive_record_write(guint8 *data, const ArchiveRecord *record)
{
    guint8 *extra = data + ECF_RECORD_SIZE;
    ecf_record_write(data, &record->chunk);
    store_u64(extra, record->time, ORDER_BIG);
    store_u32(extra + 8, record->size, ORDER_BIG);
    store_u64(extra + 12, record->tiger[0], ORDER_BIG);
    store_u64(extra + 20, record->tiger[1], ORDER_BIG);
    store_u32(extra + 28, record->name_offset << 8, ORDER_BIG);
}

void archive_record_set_digest(ArchiveRecord *record, Digest stored)
{
    record->chunk.adler = stored.adler;
    memcpy(record->tiger, stored.tiger, sizeof record->tiger);
}

gboolean archive_header_is_signed(const guint8 *data, gsize size)
{
    Cursor cursor = cursor_over(data, size, ORDER_BIG);
    cursor_seek(&cursor, ECF_HEADER_SIZE);
    return cursor_u32(&cursor) == EXTENSION_MAGIC && cursor_u32(&cursor) > EMPTY_SIGNATURE_SIZE;
}

void archive_header_write(guint8 *data, guint n_records, guint32 file_size)
{
    store_u32(data + ECF_HEADER_SIZE, EXTENSION_MAGIC, ORDER_BIG);
    store_u32(data + ECF_HEADER_SIZE + 4, EMPTY_SIGNATURE_SIZE, ORDER_BIG);
    store_u32(data + SIGNATURE_OFFSET, SIGNATURE_MARKER, ORDER_BIG);
    data[SIGNATURE_OFFSET + 4] = SIGNATURE_VERSION;
    store_u32(data + SIGNATURE_OFFSET + 5, SIGNATURE_MARKER, ORDER_BIG);

    const EcfHeader header = {
        .header_size = ARCHIVE_HEADER_SIZE,
        .file_size = file_size,
        .kind = XMB_ECF_KIND_ARCHIVE,
        .n_chunks = (guint16)n_records,
        .extra_size = ARCHIVE_EXTRA_SIZE,
    };
    ecf_header_write(data, &header);
}

const char *era_method_name(XmbMethod method)
{
    static const char *const NAMES[] = {"stored", "deflate_raw", "deflate_stream"};
    return (gsize)method < G_N_ELEMENTS(NAMES) ? NAMES[method] : "unknown";
}

gboolean archive_detect(const void *data, gsize size, gboolean *encrypted)
{
    if (size < CIPHER_BLOCK)
        return FALSE;
    guint8 block[CIPHER_BLOCK];
    memcpy(block, data, sizeof block);
    *encrypted = !ecf_has_magic(block, sizeof block);
    if (*encrypted)
        cipher_decrypt(block, sizeof block, 0);
    EcfHeader header;
    return ecf_has_magic(block, sizeof block) &&
           (!ecf_header_read(block, G_MAXUINT64, &header, NULL) ||
            header.kind == XMB_ECF_KIND_ARCHIVE);
}
