/* The search for any processor. The compiler uses 128-bit vectors where the target has them. */
#define LANES 4
#define TARGET
#include "formats/textures/bc7-search.h"

const Bc7Search bc7_search_portable = {"portable", LANES, search_blocks};
