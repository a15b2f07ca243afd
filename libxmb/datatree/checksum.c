#include "layout.h"

#include "base/cursor.h"

#include <libdeflate.h>
#include <xmb/datatree.h>

static ByteOrder order_of(const guint8 *header)
{
    return header[0] == TREE_MARK_BIG ? ORDER_BIG : ORDER_LITTLE;
}

/* The low byte of an inverted CRC-16/CCITT, taken as if its own place held 0. */
static guint8 header_checksum(const guint8 *header)
{
    guint crc = 0xFFFF;
    for (guint i = 0; i < TREE_HEADER_SIZE; i++) {
        crc ^= i == TREE_HEADER_CRC ? 0 : (guint)header[i] << 8;
        for (guint bit = 0; bit < 8; bit++)
            crc = (crc << 1 ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xFFFF;
    }
    return (guint8)~crc;
}

void tree_seal(guint8 *data, gsize size)
{
    store_u32(data + TREE_HEADER_BODY_CRC,
              libdeflate_crc32(0, data + TREE_HEADER_SIZE, size - TREE_HEADER_SIZE),
              order_of(data));
    data[TREE_HEADER_CRC] = header_checksum(data);
}

gboolean xmb_data_tree_intact(GBytes *bytes)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    if (size < TREE_HEADER_SIZE)
        return FALSE;
    guint32 body_size = load_u32(data + TREE_HEADER_BODY_SIZE, order_of(data));
    return body_size <= size - TREE_HEADER_SIZE && data[TREE_HEADER_CRC] == header_checksum(data) &&
           load_u32(data + TREE_HEADER_BODY_CRC, order_of(data)) ==
               libdeflate_crc32(0, data + TREE_HEADER_SIZE, body_size);
}
