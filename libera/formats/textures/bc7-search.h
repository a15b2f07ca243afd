/* Choosing the mode and the partition of LANES blocks at once; see bc7-fit.h. */
#pragma once

#include "formats/textures/bc7-fit.h"

/* How many of the likeliest partitions a mode is tried with, and how often a line is fitted. */
#define TRIES 2
#define ROUNDS 2
/* A block whose error is at most one of these is spared the modes that are dearer to try. */
#define ERROR_FOR_TWO_SUBSETS 3
#define ERROR_FOR_ROTATION 64
#define ERROR_FOR_THREE_SUBSETS 400

typedef struct {
    Channel pixels[4];
    Ints open; /* the lanes that the present stage may improve */
    Floats error;
    Bc7Block *found;
    int channels; /* 3 if the blocks are opaque */
} Search;

/* `lines` has one for each subset, or one for the colour and one for the alpha. */
TARGET static void keep_better(Search *search, Bc7Block block, Ints partition, const Line *lines)
{
    const Bc7Mode *mode = &bc7_modes[block.mode];
    int count = mode->index2 ? 2 : mode->subsets;
    Floats error = {0};
    for (int i = 0; i < count; i++)
        error += lines[i].error;
    Ints better = search->open & (error < search->error);
    search->error = choose(better, error, search->error);
    for (int lane = 0; lane < LANES; lane++) {
        if (!better[lane])
            continue;
        Bc7Block *found = &search->found[lane];
        *found = block;
        found->partition = (guint8)partition[lane];
        for (int i = 0; i < count; i++) {
            gboolean alpha = mode->index2 && i == 1;
            found->indexes[alpha] |=
                (guint64)lines[i].indexes[1][lane] << 32 | lines[i].indexes[0][lane];
            for (int end = 0; end < 2; end++) {
                if (alpha)
                    found->ends[end][3] = (guint8)lines[i].stored[end][0][lane];
                for (int c = 0; c < 4 && !alpha; c++)
                    found->ends[2 * i + end][c] = (guint8)lines[i].stored[end][c][lane];
            }
        }
    }
}

INLINE void find_members(const Bc7Mode *mode, Ints partition, guint subset, Ints *members)
{
    Ints bits = {0};
    for (int lane = 0; lane < LANES; lane++)
        bits[lane] = (gint32)bc7_members(mode, (guint)partition[lane], subset);
    for (int i = 0; i < BLOCK_PIXELS; i++)
        members[i] = (bits & 1 << i) != 0;
}

/* The modes in which all channels of a pixel have one index. */
TARGET static void try_subsets(Search *search, guint8 number, Ints partition)
{
    const Bc7Mode *mode = &bc7_modes[number];
    gboolean sets_alpha = mode->alpha && search->channels == 3;
    const Precision precision = {
        .bits = mode->colour + (mode->end_parity | mode->subset_parity),
        .index_bits = mode->index,
        .parity = sets_alpha            ? PARITY_SET
                  : mode->end_parity    ? PARITY_EACH
                  : mode->subset_parity ? PARITY_SHARED
                                        : PARITY_NONE,
    };
    Line lines[3];
    for (guint subset = 0; subset < mode->subsets; subset++) {
        Ints members[BLOCK_PIXELS];
        find_members(mode, partition, subset, members);
        fit_line(search->pixels, search->channels, members, &precision, ROUNDS, &lines[subset]);
        if (sets_alpha)
            lines[subset].stored[0][3] = lines[subset].stored[1][3] = every(255);
    }
    keep_better(search, (Bc7Block){.mode = number}, partition, lines);
}

/* Modes 4 and 5, which give one channel its own indexes: alpha, or the one that `rotation` puts in
 * its place. */
TARGET static void try_apart(Search *search, guint8 number, guint8 rotation, guint8 selector)
{
    const Bc7Mode *mode = &bc7_modes[number];
    Channel colours[3];
    for (int c = 0; c < 3; c++)
        memcpy(colours[c], search->pixels[c + 1 == rotation ? 3 : c], sizeof(Channel));
    Ints members[BLOCK_PIXELS];
    memset(members, 0xFF, sizeof members);
    const Precision colour = {mode->colour, selector ? mode->index2 : mode->index};
    const Precision alpha = {mode->alpha, selector ? mode->index : mode->index2};
    Line lines[2];
    fit_line(colours, 3, members, &colour, ROUNDS, &lines[0]);
    fit_line(&search->pixels[rotation ? rotation - 1 : 3], 1, members, &alpha, ROUNDS, &lines[1]);
    keep_better(search, (Bc7Block){number, 0, rotation, selector}, (Ints){0}, lines);
}

/* Sums over some pixels: of each channel, and of the product of each two. */
#define MOMENTS(channels) ((channels) * ((channels) + 3) / 2)
typedef struct {
    Floats of[MOMENTS(4)];
} Moments;

/* For each row of the block, those of each choice of its four pixels. All are whole numbers that a
 * float holds exactly. */
typedef Moments RowMoments[BLOCK_SIDE][16];

INLINE void sum_rows(const Search *search, int channels, RowMoments rows)
{
    for (int row = 0; row < BLOCK_SIDE; row++) {
        rows[row][0] = (Moments){0};
        for (int x = 0; x < BLOCK_SIDE; x++) {
            int i = row * BLOCK_SIDE + x;
            Moments one;
            for (int c = 0, m = channels; c < channels; c++) {
                one.of[c] = search->pixels[c][i];
                for (int other = 0; other <= c; other++)
                    one.of[m++] = search->pixels[c][i] * search->pixels[other][i];
            }
            for (int before = 0; before < 1 << x; before++) {
                for (int m = 0; m < MOMENTS(channels); m++)
                    rows[row][before | 1 << x].of[m] = rows[row][before].of[m] + one.of[m];
            }
        }
    }
}

/* Adds how much the pixels in `members` spread, and how much of that is along their axis. */
INLINE void measure_subset(RowMoments rows, int channels, guint members, Floats *total,
                           Floats *along)
{
    Moments sums;
    for (int m = 0; m < MOMENTS(channels); m++)
        sums.of[m] = rows[0][members & 15].of[m] + rows[1][members >> 4 & 15].of[m] +
                     rows[2][members >> 8 & 15].of[m] + rows[3][members >> 12].of[m];
    float share = 1.0F / (float)__builtin_popcount(members);
    Spread spread;
    for (int c = 0, m = channels; c < channels; c++) {
        Floats mean = sums.of[c] * share;
        for (int other = 0; other <= c; other++)
            spread.of[c][other] = spread.of[other][c] = sums.of[m++] - mean * sums.of[other];
        *total += spread.of[c][c];
    }
    Floats axis[4];
    find_axis(&spread, channels, 0, axis);
    Floats length = every(1e-6F);
    Floats stretched = {0};
    for (int row = 0; row < channels; row++) {
        Floats sum = {0};
        for (int c = 0; c < channels; c++)
            sum += spread.of[row][c] * axis[c];
        stretched += sum * axis[row];
        length += axis[row] * axis[row];
    }
    *along += stretched / length;
}

/* The lowest estimates so far, in order. Each is a float's bits, which sort as it does, with its
 * partition in the lowest six. */
typedef struct {
    Ints keys[TRIES];
} Ranking;

INLINE void rank(Ranking *ranking, Floats estimate, int partition)
{
    Ints key = ((Ints)only(estimate > 0, estimate) & ~63) | partition;
    for (int i = 0; i < TRIES; i++) {
        Ints lower = key < ranking->keys[i];
        Ints higher = choose_ints(lower, ranking->keys[i], key);
        ranking->keys[i] = choose_ints(lower, key, ranking->keys[i]);
        key = higher;
    }
}

/* A line misses what lies off its axis, and of what lies along it a part that its steps set. */
INLINE void rank_partitions(RowMoments rows, int channels, const guint8 *numbers, int count,
                            Ranking *rankings)
{
    const Bc7Mode *first = &bc7_modes[numbers[0]];
    for (int partition = 0; partition < 64; partition++) {
        Floats total = {0};
        Floats along = {0};
        for (guint subset = 0; subset < first->subsets; subset++)
            measure_subset(rows, channels, bc7_members(first, (guint)partition, subset), &total,
                           &along);
        for (int i = 0; i < count; i++) {
            const Bc7Mode *mode = &bc7_modes[numbers[i]];
            if (partition < 1 << mode->partition)
                rank(&rankings[i], total - along * (mode->index == 3 ? 0.985F : 0.93F), partition);
        }
    }
}

/* One or two modes with the same number of subsets. */
TARGET static void try_partitions(Search *search, const guint8 *numbers, int count)
{
    Ranking rankings[2];
    memset(rankings, 0x7F, sizeof rankings);
    RowMoments rows;
    if (search->channels == 3) {
        sum_rows(search, 3, rows);
        rank_partitions(rows, 3, numbers, count, rankings);
    } else {
        sum_rows(search, 4, rows);
        rank_partitions(rows, 4, numbers, count, rankings);
    }
    for (int i = 0; i < count; i++) {
        for (int place = 0; place < TRIES; place++)
            try_subsets(search, numbers[i], rankings[i].keys[place] & 63);
    }
}

/* Whether any lane goes on to the next stage. */
INLINE gboolean open_above(Search *search, float error)
{
    search->open = search->error > error;
    return any(search->open);
}

TARGET static void search_blocks(const Pixel *const *blocks, gboolean opaque, Bc7Block *found)
{
    Search state = {.channels = opaque ? 3 : 4, .error = every(G_MAXFLOAT), .found = found};
    for (int lane = 0; lane < LANES; lane++) {
        for (int i = 0; i < BLOCK_PIXELS; i++) {
            for (int c = 0; c < 4; c++)
                state.pixels[c][i][lane] = blocks[lane][i][c];
        }
    }
    open_above(&state, 0);
    try_subsets(&state, 6, (Ints){0});
    try_apart(&state, 5, 0, 0);
    if (!opaque) {
        try_apart(&state, 4, 0, 0);
        try_apart(&state, 4, 0, 1);
    }
    if (open_above(&state, ERROR_FOR_TWO_SUBSETS))
        try_partitions(&state, opaque ? (const guint8[]){1, 3} : (const guint8[]){7},
                       opaque ? 2 : 1);
    for (guint8 rotation = 1; rotation <= 3 && open_above(&state, ERROR_FOR_ROTATION); rotation++) {
        try_apart(&state, 5, rotation, 0);
        try_apart(&state, 4, rotation, 0);
    }
    if (opaque && open_above(&state, ERROR_FOR_THREE_SUBSETS))
        try_partitions(&state, (const guint8[]){0, 2}, 2);
}
