/* ECF files and the deflate stream. */
#include "support.h"

#include "base/cursor.h"
#include "container/deflate.h"

#include <xmb/ecf.h>
#include <zlib.h>

#define PIECE_SIZE 8192

static GBytes *sample_content(void)
{
    GRand *rand = test_rand();
    const gsize size = 300000;
    guint8 *data = g_malloc(size);
    for (gsize i = 0; i < size; i++)
        data[i] = (guint8)g_rand_int_range(rand, 'a', 'e');
    return test_keep(g_bytes_new_take(data, size), (GDestroyNotify)g_bytes_unref);
}

static void append_header(GByteArray *out, const StreamHeader *header)
{
    guint8 bytes[STREAM_HEADER_SIZE];
    stream_header_write(bytes, header);
    g_byte_array_append(out, bytes, sizeof bytes);
}

static void append_u32(GByteArray *out, guint32 value)
{
    guint8 bytes[4];
    store_u32(bytes, value, ORDER_BIG);
    g_byte_array_append(out, bytes, sizeof bytes);
}

static GByteArray *stream_in_pieces(GBytes *content)
{
    gsize size;
    const guint8 *data = g_bytes_get_data(content, &size);
    g_autofree guint8 *packed = g_malloc(size);
    guint packed_size = (guint)deflate_pack(data, size, packed, size, 6);

    GByteArray *out = g_byte_array_new();
    append_header(out, &(StreamHeader){STREAM_PIECES, .adler = 1, .packed_adler = 1});
    for (guint at = 0, length = 1; length; at += length) {
        length = MIN(PIECE_SIZE, packed_size - at);
        append_u32(out, length << 16 | (~length & 0xFFFF));
        g_byte_array_append(out, packed + at, length);
    }
    append_u32(out, STREAM_END_MARKER);
    append_header(out, &(StreamHeader){STREAM_CLOSING, size, packed_size,
                                       (guint32)adler32(1, data, (guint)size),
                                       (guint32)adler32(1, packed, packed_size)});
    return test_keep(out, (GDestroyNotify)g_byte_array_unref);
}

static GByteArray *whole_stream(GBytes *content)
{
    GBytes *stream = stream_pack(g_bytes_get_data(content, NULL), g_bytes_get_size(content), 6);
    return test_keep(g_bytes_unref_to_array(stream), (GDestroyNotify)g_byte_array_unref);
}

static gboolean collect(const guint8 *bytes, gsize size, gpointer out, GError **error)
{
    g_byte_array_append(out, bytes, (guint)size);
    return TRUE;
}

static void check_stream(GByteArray *stream, GBytes *content)
{
    gsize size = g_bytes_get_size(content);
    g_autoptr(GBytes) unpacked = stream_unpack(stream->data, stream->len, size, NULL);
    g_assert_true(g_bytes_equal(unpacked, content));

    g_autoptr(GByteArray) out = g_byte_array_new();
    g_autoptr(Inflater) inflater = inflater_new(XMB_METHOD_DEFLATE_STREAM, size, collect, out);
    for (guint at = 0; at < stream->len; at += 7) {
        g_assert_false(inflater_finish(inflater, NULL));
        g_assert_true(inflater_feed(inflater, stream->data + at, MIN(7, stream->len - at), NULL));
    }
    g_assert_true(inflater_finish(inflater, NULL));
    assert_same_bytes(out->data, out->len, g_bytes_get_data(content, NULL), size);

    g_autoptr(GError) error = NULL;
    g_assert_null(stream_unpack(stream->data, stream->len, size - 1, &error));
    g_assert_error(error, XMB_ERROR, XMB_ERROR_LIMIT);
    g_assert_null(stream_unpack(stream->data, stream->len - 1, size, NULL));
    const guint places[] = {0, 5, 11, 19, 30, 37, stream->len / 2, stream->len - 2};
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
        stream->data[places[i]] ^= 1;
        g_assert_null(stream_unpack(stream->data, stream->len, size, NULL));
        stream->data[places[i]] ^= 1;
    }
}

static void test_whole_stream(void)
{
    GBytes *content = sample_content();
    check_stream(whole_stream(content), content);
}

static void test_stream_in_pieces(void)
{
    GBytes *content = sample_content();
    check_stream(stream_in_pieces(content), content);
}

static void test_ecf(void)
{
    g_autoptr(GBytes) empty = g_bytes_new(NULL, 0);
    const XmbChunkSource sources[] = {
        {{.id = 0x700, .align = 5, .flags = XMB_CHUNK_CONTIGUOUS}, sample_content()},
        {{.id = 0x701, .method = XMB_METHOD_DEFLATE_STREAM}, sample_content()},
        {{.id = 0x702, .align = 2}, empty},
    };
    g_autoptr(GBytes) file = xmb_ecf_write(XMB_ECF_KIND_MODEL, 8, sources, 3, NULL);
    g_autoptr(XmbEcf) ecf = xmb_ecf_parse(file, NULL);
    g_assert_cmphex(xmb_ecf_kind(ecf), ==, XMB_ECF_KIND_MODEL);
    g_assert_cmpuint(xmb_ecf_extra_size(ecf), ==, 8);
    g_assert_cmpuint(xmb_ecf_count(ecf), ==, 3);
    for (guint i = 0; i < 3; i++) {
        const XmbChunk *chunk = xmb_ecf_find(ecf, sources[i].chunk.id);
        g_assert_true(chunk == xmb_ecf_chunk(ecf, i) && xmb_ecf_chunk_intact(ecf, chunk));
        g_assert_cmpuint(chunk->offset % (1 << sources[i].chunk.align), ==, 0);
        g_autoptr(GBytes) content = xmb_ecf_chunk_read(ecf, chunk, NULL);
        g_assert_true(g_bytes_equal(content, sources[i].content));
    }

    for (gsize size = 0; size < 200; size += 9) {
        g_autoptr(GBytes) cut = g_bytes_new_from_bytes(file, 0, size);
        g_autoptr(GError) error = NULL;
        g_assert_null(xmb_ecf_parse(cut, &error));
        g_assert_error(error, XMB_ERROR, XMB_ERROR_CORRUPT);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/stream/whole", test_whole_stream);
    test_add("/stream/in-pieces", test_stream_in_pieces);
    test_add("/ecf/round-trip", test_ecf);
    return g_test_run();
}
