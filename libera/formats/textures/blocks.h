/* Block compression: each call turns one block into 4 by 4 pixels, row by row. */
#pragma once

#include <glib.h>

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

/* Widens a value of 4 to 8 bits to 8, by repeating its top bits. */
static inline guint8 block_widen(guint value, guint bits)
{
    return (guint8)((value << bits | value) >> (2 * bits - 8));
}
