/* Decoding a BC7 block. */
#include "formats/textures/bc7-modes.h"

#include "base/cursor.h"

typedef struct {
    guint64 low;
    guint64 high;
} Bits;

/* At most 8. */
static guint take(Bits *bits, guint count)
{
    if (count == 0)
        return 0;
    guint value = (guint)bits->low & ((1U << count) - 1);
    bits->low = bits->low >> count | bits->high << (64 - count);
    bits->high >>= count;
    return value;
}

/* Two ends for each subset. */
static void read_ends(Bits *bits, const Bc7Mode *mode, Pixel *ends)
{
    guint count = MIN(2U * mode->subsets, 6);
    const guint widths[4] = {mode->colour, mode->colour, mode->colour, mode->alpha};
    for (guint channel = 0; channel < 4; channel++) {
        for (guint end = 0; end < count; end++)
            ends[end][channel] = (guint8)take(bits, widths[channel]);
    }
    guint extra = mode->end_parity | mode->subset_parity;
    guint parity = 0;
    for (guint end = 0; end < count; end++) {
        if (mode->end_parity || end % 2 == 0)
            parity = take(bits, extra);
        for (guint channel = 0; channel < 4; channel++) {
            guint value = (guint)ends[end][channel] << extra | parity;
            ends[end][channel] =
                widths[channel] ? block_widen(value, widths[channel] + extra) : 255;
        }
    }
}

/* Turns each pixel's index into its share of the second end, in 64ths. */
static void read_weights(Bits *bits, guint width, guint anchors, guint8 *weights)
{
    static const guint8 shares[3][16] = {
        {0, 21, 43, 64},
        {0, 9, 18, 27, 37, 46, 55, 64},
        {0, 4, 9, 13, 17, 21, 26, 30, 34, 38, 43, 47, 51, 55, 60, 64},
    };
    for (guint i = 0; i < BLOCK_PIXELS; i++)
        weights[i] = shares[width - 2][take(bits, width - (anchors >> i & 1))];
}

void block_decode_bc7(const guint8 *block, Pixel *pixels)
{
    /* The lowest set bit tells the mode. A block without one is transparent black. */
    if (block[0] == 0) {
        memset(pixels, 0, BLOCK_PIXELS * sizeof(Pixel));
        return;
    }
    guint number = (guint)g_bit_nth_lsf(block[0], -1);
    const Bc7Mode *mode = &bc7_modes[number];
    Bits bits = {load_u64(block, ORDER_LITTLE), load_u64(block + 8, ORDER_LITTLE)};
    take(&bits, number + 1);
    guint partition = take(&bits, mode->partition);
    guint rotation = take(&bits, mode->rotation);
    guint selector = take(&bits, mode->selector);

    Pixel ends[6] = {0};
    read_ends(&bits, mode, ends);
    guint8 weights[2][BLOCK_PIXELS] = {0};
    read_weights(&bits, mode->index, bc7_anchors(mode, partition), weights[0]);
    if (mode->index2)
        read_weights(&bits, mode->index2, 1, weights[1]);
    const guint8 *colour_weights = weights[selector];
    const guint8 *alpha_weights = weights[mode->index2 && !selector];

    /* Rotation swaps alpha with one of the colours. */
    guint8 places[4] = {0, 1, 2, 3};
    if (rotation) {
        places[rotation - 1] = 3;
        places[3] = (guint8)(rotation - 1);
    }
    for (guint i = 0; i < BLOCK_PIXELS; i++) {
        guint first = 2 * bc7_subset(mode, partition, i);
        for (guint channel = 0; channel < 4; channel++) {
            guint weight = channel < 3 ? colour_weights[i] : alpha_weights[i];
            guint blend = (64 - weight) * ends[first][channel] + weight * ends[first + 1][channel];
            pixels[i][places[channel]] = (guint8)((blend + 32) / 64);
        }
    }
}
