/* The cipher and the hashes. */
#include "archive/cipher.h"
#include "fixture.h"

static const char *const EXPECTED[] = {
    "f8601d8dbb69a1077b034365b35a433f88f2bf06015990f1f2ca00ad9ba6abd8"
    "6c265fdb11281565acbaecf61ae82e343ae6f47f96c4a14a22fbd19421b31473",
    "396b2faade9900c2d0d967157d4e360fd12a7ec3c082425966932228639b74bc"
    "d14b64a6e0b9a6aac3226551f45f6f789d7fcd3f6ce45e5b02e8dc6965389af1",
};

static void test_vector(void)
{
    const Cipher *cipher = NULL;
    for (guint version = 0; (cipher = cipher_version(version)); version++) {
        g_test_message("%s", cipher->name);
        guint8 data[2 * CIPHER_BLOCK];
        for (gsize i = 0; i < sizeof data; i++)
            data[i] = i % CIPHER_BLOCK;
        cipher_run(cipher, cipher->encrypt, data, sizeof data, 0);
        for (gsize i = 0; i < sizeof data; i++)
            g_assert_true(g_str_has_prefix(EXPECTED[i / CIPHER_BLOCK] + i % CIPHER_BLOCK * 2,
                                           test_format("%02x", data[i])));
        cipher_run(cipher, cipher->decrypt, data, sizeof data, 0);
        for (gsize i = 0; i < sizeof data; i++)
            g_assert_cmpuint(data[i], ==, i % CIPHER_BLOCK);
    }
}

static void test_versions_agree(void)
{
    g_assert_nonnull(cipher_version(1));
    for (gsize blocks = 1; blocks <= 70; blocks++) {
        gsize size = blocks * CIPHER_BLOCK;
        guint64 offset = (guint64)(g_rand_int(test_rand()) >> 6) * CIPHER_BLOCK;
        const guint8 *plain = g_bytes_get_data(fixture_noise(size, FALSE), NULL);
        g_autofree guint8 *expected = g_memdup2(plain, size);
        cipher_run(&cipher_portable, cipher_portable.encrypt, expected, size, offset);

        const Cipher *cipher = NULL;
        for (guint version = 0; (cipher = cipher_version(version)); version++) {
            /* At an odd address, as the bytes of an entry may be. */
            g_autofree guint8 *room = g_malloc(size + 1);
            guint8 *data = memcpy(room + 1, plain, size);
            cipher_run(cipher, cipher->encrypt, data, size, offset);
            assert_same_bytes(data, size, expected, size);
            cipher_run(cipher, cipher->decrypt, data, size, offset);
            assert_same_bytes(data, size, plain, size);
        }
    }
}

static void test_known_hashes(void)
{
    g_assert_cmphex(digest_id_of(NULL, 0), ==, 0x24F0130C63AC9332);
    Digest digest = digest_of("abc", 3);
    g_assert_cmphex(digest.adler, ==, 0x024D0127);
    g_assert_cmphex(digest.tiger[0], ==, 0xF258C1E88414AB2A);
    g_assert_cmphex(digest.tiger[1], ==, 0x527AB541FFC5B8BF);
    /* Listings hold these, so they must never change. */
    Fingerprint empty = fingerprint_of("", 0);
    g_assert_cmphex(empty.high, ==, 0x99AA06D3014798D8);
    g_assert_cmphex(empty.low, ==, 0x6001C324468D497F);
}

static void test_hashes_in_pieces(void)
{
    const gsize size = 100000;
    const guint8 *data = g_bytes_get_data(fixture_noise(size, FALSE), NULL);
    g_autoptr(Digester) digester = digester_new();
    g_autoptr(Fingerprinter) hasher = fingerprinter_new();
    for (gsize at = 0, count = 0; at < size; at += count) {
        count = g_rand_int_range(test_rand(), 0, 3000);
        count = MIN(count, size - at);
        digester_add(digester, data + at, count);
        fingerprinter_add(hasher, data + at, count);
    }
    Digest whole = digest_of(data, size);
    Digest pieces = digester_finish(digester);
    g_assert_cmphex(pieces.adler, ==, whole.adler);
    assert_same_bytes(pieces.tiger, sizeof pieces.tiger, whole.tiger, sizeof whole.tiger);
    g_assert_true(fingerprint_equal(fingerprinter_finish(hasher), fingerprint_of(data, size)));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/cipher/vector", test_vector);
    test_add("/cipher/versions-agree", test_versions_agree);
    test_add("/cipher/known-hashes", test_known_hashes);
    test_add("/cipher/hashes-in-pieces", test_hashes_in_pieces);
    return g_test_run();
}
