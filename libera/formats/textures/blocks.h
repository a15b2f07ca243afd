/* Block compression. A block holds 4 by 4 pixels, row by row. */
#pragma once

#include <glib.h>
#include <math.h>
#include <string.h>

#define BLOCK_SIDE 4
#define BLOCK_PIXELS 16

/* Red, green, blue and alpha. */
typedef guint8 Pixel[4];

typedef void (*BlockDecoder)(const guint8 *block, Pixel *pixels);

/* From 8 bytes. */
void block_decode_bc1(const guint8 *block, Pixel *pixels);
void block_decode_bc4(const guint8 *block, Pixel *pixels);
void block_decode_bc4_signed(const guint8 *block, Pixel *pixels);

/* From 16 bytes. */
void block_decode_bc2(const guint8 *block, Pixel *pixels);
void block_decode_bc3(const guint8 *block, Pixel *pixels);
void block_decode_bc5(const guint8 *block, Pixel *pixels);
void block_decode_bc5_signed(const guint8 *block, Pixel *pixels);
void block_decode_bc7(const guint8 *block, Pixel *pixels);

/* Makes `count` blocks, each of the next 16 pixels. */
typedef void (*BlockEncoder)(const Pixel *pixels, gsize count, guint8 *blocks);

void block_encode_bc1(const Pixel *pixels, gsize count, guint8 *blocks);
/* With BC1's transparency, for each pixel that is less than half opaque. */
void block_encode_bc1_cut_out(const Pixel *pixels, gsize count, guint8 *blocks);
void block_encode_bc2(const Pixel *pixels, gsize count, guint8 *blocks);
void block_encode_bc3(const Pixel *pixels, gsize count, guint8 *blocks);
void block_encode_bc4(const Pixel *pixels, gsize count, guint8 *blocks);
void block_encode_bc4_signed(const Pixel *pixels, gsize count, guint8 *blocks);
void block_encode_bc5(const Pixel *pixels, gsize count, guint8 *blocks);
void block_encode_bc5_signed(const Pixel *pixels, gsize count, guint8 *blocks);
void block_encode_bc7(const Pixel *pixels, gsize count, guint8 *blocks);

/* The brightness, which for a grey pixel is its value. */
static inline guint8 pixel_grey(const guint8 *pixel)
{
    return (guint8)((77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2] + 128) >> 8);
}

/* The blue of the unit vector that has this pixel's red and green. */
static inline guint8 pixel_third_axis(const guint8 *pixel)
{
    int x = 2 * pixel[0] - 255;
    int y = 2 * pixel[1] - 255;
    return (guint8)(((int)sqrt(MAX(255 * 255 - x * x - y * y, 0)) + 256) / 2);
}

/* Widens a value of 4 to 8 bits to 8, by repeating its top bits. */
static inline guint8 block_widen(guint value, guint bits)
{
    return (guint8)((value << bits | value) >> (2 * bits - 8));
}
