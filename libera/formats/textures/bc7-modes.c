#include "formats/textures/bc7-modes.h"

const Bc7Mode bc7_modes[8] = {
    {.subsets = 3, .partition = 4, .colour = 4, .end_parity = 1, .index = 3},
    {.subsets = 2, .partition = 6, .colour = 6, .subset_parity = 1, .index = 3},
    {.subsets = 3, .partition = 6, .colour = 5, .index = 2},
    {.subsets = 2, .partition = 6, .colour = 7, .end_parity = 1, .index = 2},
    {.subsets = 1, .rotation = 2, .selector = 1, .colour = 5, .alpha = 6, .index = 2, .index2 = 3},
    {.subsets = 1, .rotation = 2, .colour = 7, .alpha = 8, .index = 2, .index2 = 2},
    {.subsets = 1, .colour = 7, .alpha = 7, .end_parity = 1, .index = 4},
    {.subsets = 2, .partition = 6, .colour = 5, .alpha = 5, .end_parity = 1, .index = 2},
};

/* The subset of each pixel, from the lowest bit: one bit a pixel for two subsets, two for three. */
static const guint16 halves[64] = {
    0xCCCC, 0x8888, 0xEEEE, 0xECC8, 0xC880, 0xFEEC, 0xFEC8, 0xEC80, 0xC800, 0xFFEC, 0xFE80,
    0xE800, 0xFFE8, 0xFF00, 0xFFF0, 0xF000, 0xF710, 0x008E, 0x7100, 0x08CE, 0x008C, 0x7310,
    0x3100, 0x8CCE, 0x088C, 0x3110, 0x6666, 0x366C, 0x17E8, 0x0FF0, 0x718E, 0x399C, 0xAAAA,
    0xF0F0, 0x5A5A, 0x33CC, 0x3C3C, 0x55AA, 0x9696, 0xA55A, 0x73CE, 0x13C8, 0x324C, 0x3BDC,
    0x6996, 0xC33C, 0x9966, 0x0660, 0x0272, 0x04E4, 0x4E40, 0x2720, 0xC936, 0x936C, 0x39C6,
    0x639C, 0x9336, 0x9CC6, 0x817E, 0xE718, 0xCCF0, 0x0FCC, 0x7744, 0xEE22,
};
static const guint32 thirds[64] = {
    0xAA685050, 0x6A5A5040, 0x5A5A4200, 0x5450A0A8, 0xA5A50000, 0xA0A05050, 0x5555A0A0, 0x5A5A5050,
    0xAA550000, 0xAA555500, 0xAAAA5500, 0x90909090, 0x94949494, 0xA4A4A4A4, 0xA9A59450, 0x2A0A4250,
    0xA5945040, 0x0A425054, 0xA5A5A500, 0x55A0A0A0, 0xA8A85454, 0x6A6A4040, 0xA4A45000, 0x1A1A0500,
    0x0050A4A4, 0xAAA59090, 0x14696914, 0x69691400, 0xA08585A0, 0xAA821414, 0x50A4A450, 0x6A5A0200,
    0xA9A58000, 0x5090A0A8, 0xA8A09050, 0x24242424, 0x00AA5500, 0x24924924, 0x24499224, 0x50A50A50,
    0x500AA550, 0xAAAA4444, 0x66660000, 0xA5A0A5A0, 0x50A050A0, 0x69286928, 0x44AAAA44, 0x66666600,
    0xAA444444, 0x54A854A8, 0x95809580, 0x96969600, 0xA85454A8, 0x80959580, 0xAA141414, 0x96960000,
    0xAAAA1414, 0xA05050A0, 0xA0A5A5A0, 0x96000000, 0x40804080, 0xA9A8A9A8, 0xAAAAAA44, 0x2A4A5254,
};

/* Each subset has one pixel whose index is stored a bit shorter: pixel 0 in the first subset, and
 * in the others the one that these give for each partition. */
static const guint8 half_anchors[64] = {
    15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 2,  8, 2,  2, 8,
    8,  15, 2,  8,  2,  2,  8,  8,  2,  2,  15, 15, 6,  8,  2,  8,  15, 15, 2, 8,  2, 2,
    2,  15, 15, 6,  6,  2,  6,  8,  15, 15, 2,  2,  15, 15, 15, 15, 15, 2,  2, 15,
};
static const guint8 second_third_anchors[64] = {
    3,  3,  15, 15, 8, 3,  15, 15, 8,  8,  6, 6,  6, 5,  3, 3,  3,  3,  8,  15, 3,  3,
    6,  10, 5,  8,  8, 6,  8,  5,  15, 15, 8, 15, 3, 5,  6, 10, 8,  15, 15, 3,  15, 5,
    15, 15, 15, 15, 3, 15, 5,  5,  5,  8,  5, 10, 5, 10, 8, 13, 15, 12, 3,  3,
};
static const guint8 last_third_anchors[64] = {
    15, 8, 8, 3,  15, 15, 3,  8,  15, 15, 15, 15, 15, 15, 15, 8,  15, 8,  15, 3,  15, 8,
    15, 8, 3, 15, 6,  10, 15, 15, 10, 8,  15, 3,  15, 10, 10, 8,  9,  10, 6,  15, 8,  15,
    3,  6, 6, 8,  15, 3,  15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 3,  15, 15, 8,
};

guint bc7_anchors(const Bc7Mode *mode, guint partition)
{
    if (mode->subsets == 2)
        return 1U | 1U << half_anchors[partition];
    if (mode->subsets == 3)
        return 1U | 1U << second_third_anchors[partition] | 1U << last_third_anchors[partition];
    return 1;
}

guint bc7_subset(const Bc7Mode *mode, guint partition, guint pixel)
{
    if (mode->subsets == 2)
        return (guint)halves[partition] >> pixel & 1;
    return mode->subsets == 3 ? thirds[partition] >> 2 * pixel & 3 : 0;
}

guint bc7_members(const Bc7Mode *mode, guint partition, guint subset)
{
    if (mode->subsets < 3)
        return (mode->subsets == 2 ? halves[partition] : 0U) ^ (subset == 0 ? 0xFFFFU : 0);
    /* One bit of each pair that equals `subset`, and then those bits moved together. */
    guint32 other = thirds[partition] ^ subset * 0x55555555U;
    guint32 bits = ~(other | other >> 1) & 0x55555555U;
    bits = (bits | bits >> 1) & 0x33333333U;
    bits = (bits | bits >> 2) & 0x0F0F0F0FU;
    bits = (bits | bits >> 4) & 0x00FF00FFU;
    return (bits | bits >> 8) & 0xFFFFU;
}
