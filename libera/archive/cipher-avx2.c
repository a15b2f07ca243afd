/* Eight blocks at once. */
#define LANES 8
#define TARGET __attribute__((target("avx2")))
#define EVEN 0, 2, 4, 6, 8, 10, 12, 14
#define ODD 1, 3, 5, 7, 9, 11, 13, 15
#define LOW 0, 8, 1, 9, 2, 10, 3, 11
#define HIGH 4, 12, 5, 13, 6, 14, 7, 15
#include "archive/cipher-lanes.h"

const Cipher cipher_avx2 = {"AVX2", LANES, encrypt_lanes, decrypt_lanes};
