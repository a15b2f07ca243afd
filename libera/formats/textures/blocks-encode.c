/* BC1 to BC5, from stb's colour block and its one-channel ramp. */
#include "formats/textures/blocks.h"

#include "base/cursor.h"

#include <stb_dxt.h>

static void encode_colours(const Pixel *pixels, guint8 *block)
{
    /* stb tells a block of one colour by all four channels. */
    Pixel opaque[BLOCK_PIXELS];
    memcpy(opaque, pixels, sizeof opaque);
    for (guint i = 0; i < BLOCK_PIXELS; i++)
        opaque[i][3] = 255;
    stb_compress_dxt_block(block, (const guint8 *)opaque, FALSE, STB_DXT_HIGHQUAL);
}

/* For `channel`, or for the brightness if that is negative. Signed ends are 128 lower. */
static void encode_ramp(const Pixel *pixels, int channel, gboolean is_signed, guint8 *block)
{
    guint8 values[BLOCK_PIXELS];
    for (guint i = 0; i < BLOCK_PIXELS; i++)
        values[i] = channel < 0 ? pixel_grey(pixels[i]) : pixels[i][channel];
    stb_compress_bc4_block(block, values);
    block[0] ^= is_signed ? 0x80 : 0;
    block[1] ^= is_signed ? 0x80 : 0;
}

static guint distance(const guint8 *a, const guint8 *b)
{
    int sum = 0;
    for (guint channel = 0; channel < 3; channel++)
        sum += (a[channel] - b[channel]) * (a[channel] - b[channel]);
    return (guint)sum;
}

/* With the lower end first, BC1 has three colours and a transparent one. stb never writes that. */
static void encode_cut_out(const Pixel *pixels, guint8 *block)
{
    const guint8 *visible = pixels[0];
    guint hidden = 0;
    for (guint i = 0; i < BLOCK_PIXELS; i++) {
        hidden |= (guint)(pixels[i][3] < 128) << i;
        visible = pixels[i][3] < 128 ? visible : pixels[i];
    }
    Pixel colours[BLOCK_PIXELS];
    for (guint i = 0; i < BLOCK_PIXELS; i++)
        memcpy(colours[i], hidden >> i & 1 ? visible : pixels[i], sizeof(Pixel));
    encode_colours(colours, block);
    if (!hidden)
        return;
    guint16 a = load_u16(block, ORDER_LITTLE);
    guint16 b = load_u16(block + 2, ORDER_LITTLE);
    store_u16(block, MIN(a, b), ORDER_LITTLE);
    store_u16(block + 2, MAX(a, b), ORDER_LITTLE);
    store_u32(block + 4, 0xE4, ORDER_LITTLE);
    Pixel palette[BLOCK_PIXELS];
    block_decode_bc1(block, palette);
    guint32 indexes = 0;
    for (guint i = 0; i < BLOCK_PIXELS; i++) {
        guint best = 0;
        for (guint k = 1; k < 3; k++)
            best = distance(palette[k], pixels[i]) < distance(palette[best], pixels[i]) ? k : best;
        indexes |= (hidden >> i & 1 ? 3 : best) << 2 * i;
    }
    store_u32(block + 4, indexes, ORDER_LITTLE);
}

void block_encode_bc1(const Pixel *pixels, gsize count, guint8 *blocks)
{
    for (gsize i = 0; i < count; i++)
        encode_colours(pixels + i * BLOCK_PIXELS, blocks + i * 8);
}

void block_encode_bc1_cut_out(const Pixel *pixels, gsize count, guint8 *blocks)
{
    for (gsize i = 0; i < count; i++)
        encode_cut_out(pixels + i * BLOCK_PIXELS, blocks + i * 8);
}

void block_encode_bc2(const Pixel *pixels, gsize count, guint8 *blocks)
{
    for (; count > 0; count--, pixels += BLOCK_PIXELS, blocks += 16) {
        guint64 alphas = 0;
        for (guint i = 0; i < BLOCK_PIXELS; i++)
            alphas |= (guint64)((pixels[i][3] + 8) / 17) << 4 * i;
        store_u64(blocks, alphas, ORDER_LITTLE);
        encode_colours(pixels, blocks + 8);
    }
}

void block_encode_bc3(const Pixel *pixels, gsize count, guint8 *blocks)
{
    for (; count > 0; count--, pixels += BLOCK_PIXELS, blocks += 16) {
        encode_ramp(pixels, 3, FALSE, blocks);
        encode_colours(pixels, blocks + 8);
    }
}

void block_encode_bc4(const Pixel *pixels, gsize count, guint8 *blocks)
{
    for (gsize i = 0; i < count; i++)
        encode_ramp(pixels + i * BLOCK_PIXELS, -1, FALSE, blocks + i * 8);
}

void block_encode_bc4_signed(const Pixel *pixels, gsize count, guint8 *blocks)
{
    for (gsize i = 0; i < count; i++)
        encode_ramp(pixels + i * BLOCK_PIXELS, -1, TRUE, blocks + i * 8);
}

void block_encode_bc5(const Pixel *pixels, gsize count, guint8 *blocks)
{
    for (gsize i = 0; i < 2 * count; i++)
        encode_ramp(pixels + i / 2 * BLOCK_PIXELS, (int)(i % 2), FALSE, blocks + i * 8);
}

void block_encode_bc5_signed(const Pixel *pixels, gsize count, guint8 *blocks)
{
    for (gsize i = 0; i < 2 * count; i++)
        encode_ramp(pixels + i / 2 * BLOCK_PIXELS, (int)(i % 2), TRUE, blocks + i * 8);
}
