/* The cipher that covers a whole archive. Each 64-byte block depends only on its own bytes and its
 * number, so any range can be handled alone. */
#pragma once

#include <glib.h>

#define CIPHER_BLOCK 64

/* In place. `size` and `offset`, the place of `data` in the file, are multiples of CIPHER_BLOCK. */
void cipher_encrypt(guint8 *data, gsize size, guint64 offset);
void cipher_decrypt(guint8 *data, gsize size, guint64 offset);

/* The rest is for the versions themselves, their tests and the benchmark. */

#define CIPHER_K0 G_GUINT64_CONSTANT(0xBC3EB6B4D0471DDB)
#define CIPHER_K1 G_GUINT64_CONSTANT(0x8299E6431912BE73)
#define CIPHER_K2 G_GUINT64_CONSTANT(0x4601515D43D26DF5)
#define CIPHER_IV G_GUINT64_CONSTANT(0x15EF0AF334248FE2)
#define CIPHER_MASK_SEED 0xBCCD0923U
#define CIPHER_DELTA 0x9E3779B9U
#define CIPHER_ROUNDS 16
#define CIPHER_MAX_LANES 16

/* Works on `lanes` blocks, of which the first has the number `block`. */
typedef void (*CipherFunc)(guint8 *data, guint32 block);

typedef struct {
    const char *name;
    guint lanes;
    CipherFunc encrypt;
    CipherFunc decrypt;
} Cipher;

extern const Cipher cipher_portable, cipher_128, cipher_avx2, cipher_avx512;

/* The versions that this processor can run, the fastest first. NULL past the last. */
const Cipher *cipher_version(guint index);
/* Runs `func`, one of the two of `cipher`, over any number of blocks. */
void cipher_run(const Cipher *cipher, CipherFunc func, guint8 *data, gsize size, guint64 offset);
