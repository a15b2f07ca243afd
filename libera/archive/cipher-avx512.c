/* Sixteen blocks at once. */
#define LANES 16
#define TARGET __attribute__((target("avx512f")))
#define EVEN 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30
#define ODD 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31
#define LOW 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23
#define HIGH 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31
#include "archive/cipher-lanes.h"

const Cipher cipher_avx512 = {"AVX-512", LANES, encrypt_lanes, decrypt_lanes};
