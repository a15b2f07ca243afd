/* The search for eight blocks at once. */
#define LANES 8
#define TARGET __attribute__((target("avx2")))
#include "formats/textures/bc7-search.h"

const Bc7Search bc7_search_avx2 = {"AVX2", LANES, search_blocks};
