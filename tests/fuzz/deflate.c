/* A deflate stream, read whole and piece by piece. How it is cut must make no difference. */
#include "fuzz.h"

#include "container/deflate.h"

#define LIMIT ((gsize)1 << 20)

static gboolean append(const guint8 *bytes, gsize size, gpointer array, GError **error)
{
    g_byte_array_append(array, bytes, (guint)size);
    return TRUE;
}

static GBytes *inflate_in_steps(XmbMethod method, const guint8 *data, gsize size, gsize step)
{
    g_autoptr(GByteArray) out = g_byte_array_new();
    g_autoptr(Inflater) inflater = inflater_new(method, LIMIT, append, out);
    for (gsize at = 0; at < size; at += step)
        if (!inflater_feed(inflater, data + at, MIN(step, size - at), NULL))
            return NULL;
    if (!inflater_finish(inflater, NULL))
        return NULL;
    g_assert_cmpuint(out->len, <=, LIMIT);
    return g_byte_array_free_to_bytes(g_steal_pointer(&out));
}

static GBytes *inflate_both_ways(XmbMethod method, const guint8 *data, gsize size)
{
    GBytes *at_once = inflate_in_steps(method, data, size, size);
    g_autoptr(GBytes) in_steps = inflate_in_steps(method, data, size, 1 + size % 37);
    g_assert_true(at_once && in_steps ? g_bytes_equal(at_once, in_steps) : at_once == in_steps);
    return at_once;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) whole = stream_unpack(data, size, LIMIT, &error);
    g_assert_true(!whole != !error);
    /* zlib and libdeflate do not refuse quite the same data, but they agree on what both take. */
    g_autoptr(GBytes) streamed = inflate_both_ways(XMB_METHOD_DEFLATE_STREAM, data, size);
    g_assert_true(!whole || !streamed || g_bytes_equal(whole, streamed));

    if (size < STREAM_HEADER_SIZE)
        return 0;
    data += STREAM_HEADER_SIZE;
    size -= STREAM_HEADER_SIZE;
    g_autoptr(GBytes) bare = inflate_both_ways(XMB_METHOD_DEFLATE_RAW, data, size);
    gsize length = bare ? g_bytes_get_size(bare) : size;
    g_autofree guint8 *out = g_malloc(length);
    if (deflate_unpack(data, size, out, length, NULL) && bare && length)
        g_assert_cmpint(memcmp(out, g_bytes_get_data(bare, NULL), length), ==, 0);
    return 0;
}
