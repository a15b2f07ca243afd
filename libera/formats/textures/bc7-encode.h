/* Our BC7 encoder. A search looks at several blocks at once, one in each lane of a vector. No lane
 * depends on another, and each step is exact or rounded as IEEE 754 says, so that every version of
 * the search gives the same bytes. */
#pragma once

#include "formats/textures/bc7-modes.h"

#define BC7_MAX_LANES 8

/* A block's fields, before they are packed. */
typedef struct {
    guint8 mode;
    guint8 partition;
    guint8 rotation;
    guint8 selector;
    Pixel ends[6];      /* two a subset, with the parity as their lowest bit if the mode has one */
    guint64 indexes[2]; /* four bits a pixel: of the colour, and of an alpha with its own indexes */
} Bc7Block;

typedef struct {
    const char *name;
    guint lanes;
    /* Finds the fields for `lanes` blocks. If they are `opaque`, so is the result. */
    void (*search)(const Pixel *const *blocks, gboolean opaque, Bc7Block *found);
} Bc7Search;

extern const Bc7Search bc7_search_portable;
extern const Bc7Search bc7_search_avx2;

/* The versions that this processor can run, the fastest first. NULL past the last. */
const Bc7Search *bc7_search(guint index);
/* block_encode_bc7 with a given version. */
void bc7_encode_with(const Bc7Search *search, const Pixel *pixels, gsize count, guint8 *blocks);
