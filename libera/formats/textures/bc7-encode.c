#include "formats/textures/bc7-encode.h"

#include "base/cursor.h"

typedef struct {
    guint64 words[2];
    guint used;
} Bits;

/* `value` has at most `count` bits, and those are at most 8. */
static inline void put(Bits *bits, guint value, guint count)
{
    if (count == 0)
        return;
    guint shift = bits->used % 64;
    bits->words[bits->used / 64] |= (guint64)value << shift;
    if (shift + count > 64)
        bits->words[1] |= (guint64)value >> (64 - shift);
    bits->used += count;
}

static guint index_at(guint64 indexes, guint pixel)
{
    return (guint)(indexes >> 4 * pixel & 15);
}

/* An anchor's index must lie in the lower half. Where it does not, the subset's ends change places
 * in the channels from `first` to `last`, and its indexes count from the other end. */
static void turn_subsets(Bc7Block *block, guint64 *indexes, guint width, guint first, guint last)
{
    const Bc7Mode *mode = &bc7_modes[block->mode];
    for (guint rest = bc7_anchors(mode, block->partition); rest; rest &= rest - 1) {
        guint anchor = (guint)__builtin_ctz(rest);
        if (index_at(*indexes, anchor) >> (width - 1) == 0)
            continue;
        guint subset = bc7_subset(mode, block->partition, anchor);
        Pixel *ends = block->ends + 2 * (gsize)subset;
        for (guint channel = first; channel <= last; channel++) {
            guint8 end = ends[0][channel];
            ends[0][channel] = ends[1][channel];
            ends[1][channel] = end;
        }
        for (guint left = bc7_members(mode, block->partition, subset); left; left &= left - 1)
            *indexes ^= (guint64)((1U << width) - 1) << 4 * __builtin_ctz(left);
    }
}

static void put_indexes(Bits *bits, guint64 indexes, guint width, guint anchors)
{
    for (guint i = 0; i < BLOCK_PIXELS; i++)
        put(bits, index_at(indexes, i), width - (anchors >> i & 1));
}

static void pack(Bc7Block *block, guint8 *target)
{
    const Bc7Mode *mode = &bc7_modes[block->mode];
    const guint widths[2] = {mode->index, mode->index2};
    turn_subsets(block, &block->indexes[0], widths[block->selector], 0, mode->index2 ? 2 : 3);
    if (mode->index2)
        turn_subsets(block, &block->indexes[1], widths[!block->selector], 3, 3);

    Bits bits = {0};
    put(&bits, 1U << block->mode, block->mode + 1U);
    put(&bits, block->partition, mode->partition);
    put(&bits, block->rotation, mode->rotation);
    put(&bits, block->selector, mode->selector);
    guint parity = mode->end_parity | mode->subset_parity;
    guint ends = 2U * mode->subsets;
    for (guint channel = 0; channel < 4; channel++) {
        for (guint end = 0; end < ends; end++)
            put(&bits, block->ends[end][channel] >> parity,
                channel < 3 ? mode->colour : mode->alpha);
    }
    for (guint end = 0; end < ends; end += mode->end_parity ? 1 : 2)
        put(&bits, block->ends[end][0] & 1, parity);
    put_indexes(&bits, block->indexes[block->selector], mode->index,
                bc7_anchors(mode, block->partition));
    if (mode->index2)
        put_indexes(&bits, block->indexes[!block->selector], mode->index2, 1);
    store_u64(target, bits.words[0], ORDER_LITTLE);
    store_u64(target + 8, bits.words[1], ORDER_LITTLE);
}

/* Mode 5 holds any one colour exactly: a third of the way between two ends of 7 bits. */
static Bc7Block flat_block(const guint8 *colour)
{
    Bc7Block block = {.mode = 5, .indexes = {0x1111111111111111}};
    for (guint channel = 0; channel < 3; channel++) {
        int low = colour[channel] / 2;
        for (int i = 0; i < 9; i++) {
            guint a = (guint)CLAMP(low + (i / 3 + 1) % 3 - 1, 0, 127);
            guint b = (guint)CLAMP(low + (i + 1) % 3 - 1, 0, 127);
            block.ends[0][channel] = (guint8)a;
            block.ends[1][channel] = (guint8)b;
            if ((43U * block_widen(a, 7) + 21U * block_widen(b, 7) + 32) / 64 == colour[channel])
                break;
        }
    }
    block.ends[0][3] = block.ends[1][3] = colour[3];
    return block;
}

/* Blocks that wait for a search. */
typedef struct {
    gboolean opaque;
    guint count;
    const Pixel *blocks[BC7_MAX_LANES];
    guint8 *targets[BC7_MAX_LANES];
} Queue;

static void flush(const Bc7Search *search, Queue *queue)
{
    if (queue->count == 0)
        return;
    for (guint lane = queue->count; lane < search->lanes; lane++)
        queue->blocks[lane] = queue->blocks[0];
    Bc7Block found[BC7_MAX_LANES];
    search->search(queue->blocks, queue->opaque, found);
    for (guint lane = 0; lane < queue->count; lane++)
        pack(&found[lane], queue->targets[lane]);
    queue->count = 0;
}

static gboolean is_opaque(const Pixel *block)
{
    guint alpha = 255;
    for (guint i = 0; i < BLOCK_PIXELS; i++)
        alpha &= block[i][3];
    return alpha == 255;
}

void bc7_encode_with(const Bc7Search *search, const Pixel *pixels, gsize count, guint8 *blocks)
{
    Queue queues[2] = {{.opaque = FALSE}, {.opaque = TRUE}};
    for (gsize i = 0; i < count; i++, pixels += BLOCK_PIXELS, blocks += 16) {
        if (memcmp(pixels, pixels + 1, (BLOCK_PIXELS - 1) * sizeof(Pixel)) == 0) {
            Bc7Block block = flat_block(pixels[0]);
            pack(&block, blocks);
            continue;
        }
        Queue *queue = &queues[is_opaque(pixels)];
        queue->blocks[queue->count] = pixels;
        queue->targets[queue->count] = blocks;
        if (++queue->count == search->lanes)
            flush(search, queue);
    }
    flush(search, &queues[0]);
    flush(search, &queues[1]);
}

const Bc7Search *bc7_search(guint index)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && index-- == 0)
        return &bc7_search_avx2;
#endif
    return index == 0 ? &bc7_search_portable : NULL;
}

void block_encode_bc7(const Pixel *pixels, gsize count, guint8 *blocks)
{
    bc7_encode_with(bc7_search(0), pixels, count, blocks);
}
