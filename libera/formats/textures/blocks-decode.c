/* BC1 to BC5, which are put together from two parts: a colour block and a one-channel ramp. */
#include "formats/textures/blocks.h"

#include "base/cursor.h"

enum {
    RED,
    GREEN,
    BLUE,
    ALPHA
};

/* Only in BC1 does the order of the two ends choose a palette with a transparent entry. */
static void decode_colours(const guint8 *block, gboolean may_cut_out, Pixel *pixels)
{
    const guint ends[2] = {load_u16(block, ORDER_LITTLE), load_u16(block + 2, ORDER_LITTLE)};
    Pixel palette[4] = {0};
    for (guint i = 0; i < 2; i++) {
        palette[i][RED] = block_widen(ends[i] >> 11, 5);
        palette[i][GREEN] = block_widen(ends[i] >> 5 & 63, 6);
        palette[i][BLUE] = block_widen(ends[i] & 31, 5);
        palette[i][ALPHA] = 255;
    }
    for (guint channel = RED; channel <= ALPHA; channel++) {
        guint a = palette[0][channel];
        guint b = palette[1][channel];
        if (may_cut_out && ends[0] <= ends[1]) {
            palette[2][channel] = (guint8)((a + b) / 2);
        } else {
            palette[2][channel] = (guint8)((2 * a + b) / 3);
            palette[3][channel] = (guint8)((a + 2 * b) / 3);
        }
    }
    guint32 indexes = load_u32(block + 4, ORDER_LITTLE);
    for (guint i = 0; i < BLOCK_PIXELS; i++, indexes >>= 2)
        memcpy(pixels[i], palette[indexes & 3], sizeof(Pixel));
}

/* Signed ends are moved up by 128, which keeps their order. */
static void decode_ramp(const guint8 *block, gboolean is_signed, guint channel, Pixel *pixels)
{
    guint a = block[0] ^ (is_signed ? 0x80U : 0);
    guint b = block[1] ^ (is_signed ? 0x80U : 0);
    guint8 ramp[8] = {(guint8)a, (guint8)b, [6] = 0, [7] = 255};
    guint steps = a > b ? 7 : 5;
    for (guint i = 1; i < steps; i++)
        ramp[i + 1] = (guint8)(((steps - i) * a + i * b) / steps);
    guint64 indexes = load_u64(block, ORDER_LITTLE) >> 16;
    for (guint i = 0; i < BLOCK_PIXELS; i++, indexes >>= 3)
        pixels[i][channel] = ramp[indexes & 7];
}

static void decode_grey(const guint8 *block, gboolean is_signed, Pixel *pixels)
{
    decode_ramp(block, is_signed, RED, pixels);
    for (guint i = 0; i < BLOCK_PIXELS; i++) {
        pixels[i][GREEN] = pixels[i][BLUE] = pixels[i][RED];
        pixels[i][ALPHA] = 255;
    }
}

/* The game keeps normal maps so: two axes of a unit vector. Blue becomes the third, as picture
 * editors expect of a normal map. */
static void decode_normals(const guint8 *block, gboolean is_signed, Pixel *pixels)
{
    decode_ramp(block, is_signed, RED, pixels);
    decode_ramp(block + 8, is_signed, GREEN, pixels);
    for (guint i = 0; i < BLOCK_PIXELS; i++) {
        pixels[i][BLUE] = pixel_third_axis(pixels[i]);
        pixels[i][ALPHA] = 255;
    }
}

void block_decode_bc1(const guint8 *block, Pixel *pixels)
{
    decode_colours(block, TRUE, pixels);
}

void block_decode_bc2(const guint8 *block, Pixel *pixels)
{
    decode_colours(block + 8, FALSE, pixels);
    guint64 alphas = load_u64(block, ORDER_LITTLE);
    for (guint i = 0; i < BLOCK_PIXELS; i++, alphas >>= 4)
        pixels[i][ALPHA] = block_widen(alphas & 15, 4);
}

void block_decode_bc3(const guint8 *block, Pixel *pixels)
{
    decode_colours(block + 8, FALSE, pixels);
    decode_ramp(block, FALSE, ALPHA, pixels);
}

void block_decode_bc4(const guint8 *block, Pixel *pixels)
{
    decode_grey(block, FALSE, pixels);
}

void block_decode_bc4_signed(const guint8 *block, Pixel *pixels)
{
    decode_grey(block, TRUE, pixels);
}

void block_decode_bc5(const guint8 *block, Pixel *pixels)
{
    decode_normals(block, FALSE, pixels);
}

void block_decode_bc5_signed(const guint8 *block, Pixel *pixels)
{
    decode_normals(block, TRUE, pixels);
}
