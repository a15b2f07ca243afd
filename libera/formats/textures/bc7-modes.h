/* BC7. A block's mode splits its pixels into up to three subsets, each with two end colours, and
 * every pixel is a blend of its subset's ends. The tables are fixed by the format. */
#pragma once

#include "formats/textures/blocks.h"

/* But for `subsets`, each field is a number of bits. */
typedef struct {
    guint8 subsets;
    guint8 partition;
    guint8 rotation;
    guint8 selector;
    guint8 colour;
    guint8 alpha;
    guint8 end_parity;    /* a last bit for all channels of one end */
    guint8 subset_parity; /* or of both ends */
    guint8 index;
    guint8 index2;
} Bc7Mode;

extern const Bc7Mode bc7_modes[8];

/* A bit for each pixel that is in `subset`. */
guint bc7_members(const Bc7Mode *mode, guint partition, guint subset);
guint bc7_subset(const Bc7Mode *mode, guint partition, guint pixel);
/* A bit for each pixel that is an anchor: its index is stored without the top bit, which is 0. */
guint bc7_anchors(const Bc7Mode *mode, guint partition);
