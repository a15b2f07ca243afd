/* The cipher on several blocks at once, a block to each 32-bit lane. It follows cipher.c line by
 * line, in the vector types of GCC and Clang, so one text serves every width and processor.
 *
 * The file that includes this defines LANES; TARGET, the attribute for its instructions; and the
 * shuffles of two vectors: EVEN and ODD take every other lane, LOW and HIGH undo that. */
#pragma once

#include "archive/cipher.h"

#include <string.h>

#define INLINE static inline __attribute__((always_inline)) TARGET
#define UNROLLED _Pragma("GCC unroll 16")
#define HALVES 16

typedef guint32 Lanes __attribute__((vector_size(4 * LANES)));

/* The same 64-bit word of each block. */
typedef struct {
    Lanes high;
    Lanes low;
} Word;

INLINE Word word_xor(Word a, Word b)
{
    return (Word){a.high ^ b.high, a.low ^ b.low};
}

/* A comparison gives -1 where it holds, which is the carry. */
INLINE Word word_add(Word a, Word b)
{
    Lanes low = a.low + b.low;
    return (Word){a.high + b.high - (Lanes)(low < a.low), low};
}

INLINE Word word_subtract(Word a, Word b)
{
    return (Word){a.high - b.high + (Lanes)(a.low < b.low), a.low - b.low};
}

INLINE Lanes round_term(Lanes half, guint64 key, guint32 sum)
{
    return ((half << 4) + (guint32)(key >> 32)) + (half ^ (guint32)key) + ((half >> 5) ^ sum);
}

/* Four words side by side keep the processor busy while each waits for its last step. */
INLINE void encrypt_words(Word words[4], guint64 low_key, guint64 high_key)
{
    for (guint32 round = 1; round <= CIPHER_ROUNDS; round++) {
        UNROLLED
        for (int i = 0; i < 4; i++)
            words[i].low += round_term(words[i].high, low_key, round * CIPHER_DELTA);
        UNROLLED
        for (int i = 0; i < 4; i++)
            words[i].high += round_term(words[i].low, high_key, round * CIPHER_DELTA);
    }
}

INLINE void decrypt_words(Word words[4], guint64 low_key, guint64 high_key)
{
    for (guint32 round = CIPHER_ROUNDS; round >= 1; round--) {
        UNROLLED
        for (int i = 0; i < 4; i++)
            words[i].high -= round_term(words[i].low, high_key, round * CIPHER_DELTA);
        UNROLLED
        for (int i = 0; i < 4; i++)
            words[i].low -= round_term(words[i].high, low_key, round * CIPHER_DELTA);
    }
}

INLINE void apply_mask(Word words[8], guint32 block)
{
    static const guint32 COUNTING[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const Lanes zero = {0};
    const Word iv = {zero + (guint32)(CIPHER_IV >> 32), zero + (guint32)CIPHER_IV};
    Lanes state;
    memcpy(&state, COUNTING, sizeof state);
    state += block + CIPHER_MASK_SEED;
    UNROLLED
    for (int i = 0; i < 8; i++) {
        state ^= state << 17;
        state ^= state >> 13;
        state ^= state << 5;
        const Word wide = {zero, state};
        words[i] = word_xor(words[i], i % 2 ? word_subtract(wide, iv) : word_add(wide, iv));
    }
}

INLINE Lanes big_endian(Lanes x)
{
    if (G_BYTE_ORDER == G_BIG_ENDIAN)
        return x;
    return ((x << 8 | x >> 24) & 0x00FF00FFU) | ((x >> 8 | x << 24) & 0xFF00FF00U);
}

/* Sorting the halves into even and odd ones four times over turns blocks into lanes. */
INLINE void load_blocks(Word words[8], const guint8 *data)
{
    Lanes rows[5][HALVES];
    UNROLLED
    for (gsize i = 0; i < HALVES; i++)
        memcpy(&rows[0][i], data + i * sizeof(Lanes), sizeof(Lanes));
    UNROLLED
    for (gsize pass = 0; pass < 4; pass++) {
        UNROLLED
        for (gsize i = 0; i < 8; i++) {
            const Lanes *pair = &rows[pass][2 * i];
            rows[pass + 1][i] = __builtin_shufflevector(pair[0], pair[1], EVEN);
            rows[pass + 1][8 + i] = __builtin_shufflevector(pair[0], pair[1], ODD);
        }
    }
    UNROLLED
    for (gsize i = 0; i < 8; i++)
        words[i] = (Word){big_endian(rows[4][2 * i]), big_endian(rows[4][2 * i + 1])};
}

INLINE void store_blocks(guint8 *data, const Word words[8])
{
    Lanes rows[5][HALVES];
    UNROLLED
    for (gsize i = 0; i < 8; i++) {
        rows[0][2 * i] = big_endian(words[i].high);
        rows[0][2 * i + 1] = big_endian(words[i].low);
    }
    UNROLLED
    for (gsize pass = 0; pass < 4; pass++) {
        UNROLLED
        for (gsize i = 0; i < 8; i++) {
            const Lanes *row = rows[pass];
            rows[pass + 1][2 * i] = __builtin_shufflevector(row[i], row[8 + i], LOW);
            rows[pass + 1][2 * i + 1] = __builtin_shufflevector(row[i], row[8 + i], HIGH);
        }
    }
    UNROLLED
    for (gsize i = 0; i < HALVES; i++)
        memcpy(data + i * sizeof(Lanes), &rows[4][i], sizeof(Lanes));
}

TARGET static void encrypt_lanes(guint8 *data, guint32 block)
{
    Word x[8];
    load_blocks(x, data);
    apply_mask(x, block);

    encrypt_words(x, CIPHER_K1, CIPHER_K0);
    Word m[4] = {[2] = word_xor(x[0], x[3]), [3] = x[0]};
    m[1] = word_xor(m[2], x[2]);
    m[0] = word_xor(m[1], x[1]);

    Word b[4] = {word_xor(x[4], m[3]), word_subtract(x[5], m[2]), word_xor(x[6], m[1]),
                 word_add(x[7], m[0])};
    encrypt_words(b, CIPHER_K1, CIPHER_K2);
    x[4] = word_xor(b[1], b[3]);
    x[5] = word_xor(b[0], word_xor(b[1], b[2]));
    x[6] = word_xor(x[4], b[2]);
    x[7] = word_xor(b[0], x[6]);

    x[0] = word_add(m[0], b[0]);
    x[1] = word_xor(m[1], word_xor(x[5], x[6]));
    x[2] = word_subtract(m[2], word_xor(x[4], x[5]));
    x[3] = word_xor(m[3], x[7]);
    encrypt_words(x, CIPHER_K0, CIPHER_K1);
    store_blocks(data, x);
}

TARGET static void decrypt_lanes(guint8 *data, guint32 block)
{
    Word x[8];
    load_blocks(x, data);

    decrypt_words(x, CIPHER_K0, CIPHER_K1);
    Word b[4] = {word_xor(x[6], x[7]), word_xor(x[4], word_xor(x[5], x[7])), word_xor(x[4], x[6]),
                 word_xor(x[5], x[7])};
    const Word m[4] = {word_subtract(x[0], b[0]), word_xor(x[1], word_xor(x[5], x[6])),
                       word_add(x[2], word_xor(x[4], x[5])), word_xor(x[3], x[7])};
    x[0] = m[3];
    x[1] = word_xor(m[0], m[1]);
    x[2] = word_xor(m[1], m[2]);
    x[3] = word_xor(m[2], m[3]);

    decrypt_words(x, CIPHER_K1, CIPHER_K0);
    decrypt_words(b, CIPHER_K1, CIPHER_K2);
    x[4] = word_xor(b[0], m[3]);
    x[5] = word_add(b[1], m[2]);
    x[6] = word_xor(b[2], m[1]);
    x[7] = word_subtract(b[3], m[0]);
    apply_mask(x, block);
    store_blocks(data, x);
}
