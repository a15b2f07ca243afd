/* Four blocks at once, with what every 64-bit processor has: SSE2 or NEON. */
#define LANES 4
#define TARGET
#define EVEN 0, 2, 4, 6
#define ODD 1, 3, 5, 7
#define LOW 0, 4, 1, 5
#define HIGH 2, 6, 3, 7
#include "archive/cipher-lanes.h"

const Cipher cipher_128 = {"128-bit", LANES, encrypt_lanes, decrypt_lanes};
