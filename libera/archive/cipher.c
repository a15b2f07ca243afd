/* The portable cipher, which the vector versions are tested against, and the choice among them. */
#include "archive/cipher.h"

#include "base/cursor.h"

#define WORDS 8

static guint32 round_term(guint32 half, guint64 key, guint32 sum)
{
    return (half << 4) + (half ^ (guint32)key) + ((half >> 5) ^ sum) + (guint32)(key >> 32);
}

static guint64 encrypt_word(guint64 word, guint64 low_key, guint64 high_key)
{
    guint32 low = (guint32)word;
    guint32 high = (guint32)(word >> 32);
    for (guint32 round = 1; round <= CIPHER_ROUNDS; round++) {
        low += round_term(high, low_key, round * CIPHER_DELTA);
        high += round_term(low, high_key, round * CIPHER_DELTA);
    }
    return (guint64)high << 32 | low;
}

static guint64 decrypt_word(guint64 word, guint64 low_key, guint64 high_key)
{
    guint32 low = (guint32)word;
    guint32 high = (guint32)(word >> 32);
    for (guint32 round = CIPHER_ROUNDS; round >= 1; round--) {
        high -= round_term(low, high_key, round * CIPHER_DELTA);
        low -= round_term(high, low_key, round * CIPHER_DELTA);
    }
    return (guint64)high << 32 | low;
}

static void apply_mask(guint64 words[WORDS], guint32 block)
{
    guint32 state = block + CIPHER_MASK_SEED;
    for (int i = 0; i < WORDS; i++) {
        state ^= state << 17;
        state ^= state >> 13;
        state ^= state << 5;
        words[i] ^= i % 2 ? state - CIPHER_IV : state + CIPHER_IV;
    }
}

static void load_block(guint64 words[WORDS], const guint8 *data)
{
    for (gsize i = 0; i < WORDS; i++)
        words[i] = load_u64(data + 8 * i, ORDER_BIG);
}

static void store_block(guint8 *data, const guint64 words[WORDS])
{
    for (gsize i = 0; i < WORDS; i++)
        store_u64(data + 8 * i, words[i], ORDER_BIG);
}

static void encrypt_block(guint8 *data, guint32 block)
{
    guint64 x[WORDS];
    load_block(x, data);
    apply_mask(x, block);

    guint64 a[4];
    for (int i = 0; i < 4; i++)
        a[i] = encrypt_word(x[i], CIPHER_K1, CIPHER_K0);
    const guint64 m[4] = {a[0] ^ a[1] ^ a[2] ^ a[3], a[0] ^ a[2] ^ a[3], a[0] ^ a[3], a[0]};

    guint64 b[4] = {x[4] ^ m[3], x[5] - m[2], x[6] ^ m[1], x[7] + m[0]};
    for (int i = 0; i < 4; i++)
        b[i] = encrypt_word(b[i], CIPHER_K1, CIPHER_K2);
    x[4] = b[1] ^ b[3];
    x[5] = b[0] ^ b[1] ^ b[2];
    x[6] = b[1] ^ b[2] ^ b[3];
    x[7] = b[0] ^ x[6];

    const guint64 t[4] = {m[0] + b[0], m[1] ^ x[5] ^ x[6], m[2] - (x[4] ^ x[5]), m[3] ^ x[7]};
    for (int i = 0; i < 4; i++)
        x[i] = encrypt_word(t[i], CIPHER_K0, CIPHER_K1);
    store_block(data, x);
}

static void decrypt_block(guint8 *data, guint32 block)
{
    guint64 x[WORDS];
    load_block(x, data);

    guint64 t[4];
    for (int i = 0; i < 4; i++)
        t[i] = decrypt_word(x[i], CIPHER_K0, CIPHER_K1);
    const guint64 b[4] = {x[6] ^ x[7], x[4] ^ x[5] ^ x[7], x[4] ^ x[6], x[5] ^ x[7]};
    const guint64 m[4] = {t[0] - b[0], t[1] ^ x[5] ^ x[6], t[2] + (x[4] ^ x[5]), t[3] ^ x[7]};
    const guint64 a[4] = {m[3], m[0] ^ m[1], m[1] ^ m[2], m[2] ^ m[3]};

    for (int i = 0; i < 4; i++) {
        x[i] = decrypt_word(a[i], CIPHER_K1, CIPHER_K0);
        x[4 + i] = decrypt_word(b[i], CIPHER_K1, CIPHER_K2);
    }
    x[4] ^= m[3];
    x[5] += m[2];
    x[6] ^= m[1];
    x[7] -= m[0];
    apply_mask(x, block);
    store_block(data, x);
}

const Cipher cipher_portable = {"portable", 1, encrypt_block, decrypt_block};

const Cipher *cipher_version(guint index)
{
    const Cipher *versions[4];
    guint count = 0;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f"))
        versions[count++] = &cipher_avx512;
    if (__builtin_cpu_supports("avx2"))
        versions[count++] = &cipher_avx2;
#endif
    versions[count++] = &cipher_128;
    versions[count++] = &cipher_portable;
    return index < count ? versions[index] : NULL;
}

void cipher_run(const Cipher *cipher, CipherFunc func, guint8 *data, gsize size, guint64 offset)
{
    const gsize step = (gsize)cipher->lanes * CIPHER_BLOCK;
    guint32 block = (guint32)(offset / CIPHER_BLOCK);
    for (; size >= step; data += step, size -= step, block += cipher->lanes)
        func(data, block);
    if (size == 0)
        return;

    /* Idle lanes cost less than a narrower version would. */
    guint8 rest[CIPHER_MAX_LANES * CIPHER_BLOCK] = {0};
    memcpy(rest, data, size);
    func(rest, block);
    memcpy(data, rest, size);
}

void cipher_encrypt(guint8 *data, gsize size, guint64 offset)
{
    const Cipher *cipher = cipher_version(0);
    cipher_run(cipher, cipher->encrypt, data, size, offset);
}

void cipher_decrypt(guint8 *data, gsize size, guint64 offset)
{
    const Cipher *cipher = cipher_version(0);
    cipher_run(cipher, cipher->decrypt, data, size, offset);
}
