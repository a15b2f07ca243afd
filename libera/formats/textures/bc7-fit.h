/* Fitting a line through some pixels of LANES blocks at once. The file that includes this defines
 * LANES, and TARGET as the attribute that each function needs. */
#pragma once

#include "formats/textures/bc7-encode.h"

/* A fused multiply and add would round otherwise. GCC makes none in standard C. */
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#endif

typedef float Floats __attribute__((vector_size(4 * LANES)));
/* A comparison gives -1 where it holds, and 0 elsewhere. */
typedef gint32 Ints __attribute__((vector_size(4 * LANES)));
typedef guint32 Words __attribute__((vector_size(4 * LANES)));

/* So that a constant number of channels unrolls each loop over them. */
#ifdef __OPTIMIZE__
#define INLINE TARGET static inline __attribute__((always_inline))
#else
#define INLINE TARGET static inline
#endif

/* One channel of each pixel. */
typedef Floats Channel[BLOCK_PIXELS];

INLINE Floats every(float value)
{
    return (Floats){0} + value;
}

INLINE Ints choose_ints(Ints where, Ints yes, Ints no)
{
    return (yes & where) | (no & ~where);
}

INLINE Floats choose(Ints where, Floats yes, Floats no)
{
    return (Floats)choose_ints(where, (Ints)yes, (Ints)no);
}

INLINE Floats only(Ints where, Floats value)
{
    return (Floats)((Ints)value & where);
}

INLINE Floats clamp(Floats value, float most)
{
    return choose(value < most, only(value > 0, value), every(most));
}

/* Next to this constant a float has no room for a fraction. */
INLINE Floats nearest(Floats value)
{
    return (value + 12582912.0F) - 12582912.0F;
}

INLINE gboolean any(Ints where)
{
    gint32 found = 0;
    for (int lane = 0; lane < LANES; lane++)
        found |= where[lane];
    return found != 0;
}

/* The sums of the products of each two channels, about their means. */
typedef struct {
    Floats of[4][4];
} Spread;

/* The direction in which the pixels spread most, of no particular length, by power iteration. It
 * starts from the channel that varies most, which cannot be at right angles to the result. */
INLINE void find_axis(const Spread *spread, int channels, int rounds, Floats *axis)
{
    Floats largest = spread->of[0][0];
    for (int c = 0; c < channels; c++)
        axis[c] = spread->of[0][c];
    for (int row = 1; row < channels; row++) {
        Ints larger = spread->of[row][row] > largest;
        largest = choose(larger, spread->of[row][row], largest);
        for (int c = 0; c < channels; c++)
            axis[c] = choose(larger, spread->of[row][c], axis[c]);
    }
    /* A spread this small is only rounding, and would end in numbers that are slow to work with. */
    Floats scale = only(largest > 0.1F, 1 / (only(largest > 0, largest) + 0.1F));
    for (int c = 0; c < channels; c++)
        axis[c] *= scale;
    for (int round = 0; round < rounds; round++) {
        Floats next[4] = {0};
        for (int row = 0; row < channels; row++) {
            for (int c = 0; c < channels; c++)
                next[row] += spread->of[row][c] * axis[c];
        }
        for (int c = 0; c < channels; c++)
            axis[c] = next[c] * scale;
    }
}

/* How a mode stores a line. */
typedef struct {
    int bits; /* of an end's channel, with the parity */
    int index_bits;
    enum {
        PARITY_NONE,
        PARITY_EACH,   /* the lowest bit is the same in all channels of an end */
        PARITY_SHARED, /* and in both ends */
        PARITY_SET,    /* it is 1, as an alpha of 255 needs */
    } parity;
} Precision;

typedef struct {
    Floats stored[2][4];
    Words indexes[2]; /* four bits a pixel, and 0 for those that are not members */
    Floats error;     /* the sum of the squares */
} Line;

/* The ends of the members' extent along their axis. */
INLINE void guess_ends(const Channel *pixels, int channels, const Ints *members, Floats ends[2][4])
{
    Floats count = {0};
    Floats mean[4] = {0};
    for (int i = 0; i < BLOCK_PIXELS; i++) {
        count += only(members[i], every(1));
        for (int c = 0; c < channels; c++)
            mean[c] += only(members[i], pixels[c][i]);
    }
    for (int c = 0; c < channels; c++)
        mean[c] /= count;
    Channel centred[4];
    Spread spread = {0};
    for (int i = 0; i < BLOCK_PIXELS; i++) {
        for (int c = 0; c < channels; c++) {
            centred[c][i] = only(members[i], pixels[c][i] - mean[c]);
            for (int other = 0; other <= c; other++)
                spread.of[c][other] += centred[c][i] * centred[other][i];
        }
    }
    for (int c = 0; c < channels; c++) {
        for (int other = 0; other < c; other++)
            spread.of[other][c] = spread.of[c][other];
    }
    Floats axis[4];
    find_axis(&spread, channels, 2, axis);
    Floats length = every(1e-6F);
    for (int c = 0; c < channels; c++)
        length += axis[c] * axis[c];
    Floats low = {0};
    Floats high = {0};
    for (int i = 0; i < BLOCK_PIXELS; i++) {
        Floats along = {0};
        for (int c = 0; c < channels; c++)
            along += centred[c][i] * axis[c];
        low = choose(along < low, along, low);
        high = choose(along > high, along, high);
    }
    low /= length;
    high /= length;
    for (int c = 0; c < channels; c++) {
        ends[0][c] = mean[c] + axis[c] * low;
        ends[1][c] = mean[c] + axis[c] * high;
    }
}

/* What the decoder makes of a stored value, as block_widen. */
INLINE Floats widen(Floats stored, int bits)
{
    Ints value = __builtin_convertvector(stored, Ints);
    return __builtin_convertvector((value << bits | value) >> (2 * bits - 8), Floats);
}

/* The nearest value up to `most` that has this lowest bit, or any for a negative `parity`. */
INLINE Floats round_end(Floats value, float most, int parity)
{
    if (parity < 0)
        return nearest(clamp(value, most));
    return 2 * nearest(clamp(value - (float)parity, most - 1) * 0.5F) + (float)parity;
}

/* Rounds both ends to what can be stored, and leaves in `ends` what the decoder makes of that. The
 * pixels lie between the ends, so the second makes up for half of what the first is moved by. */
INLINE void quantise(Floats ends[2][4], int channels, const Precision *precision,
                     Floats stored[2][4])
{
    static const struct {
        int count;
        int parities[4][2];
    } CHOICES[] = {
        [PARITY_NONE] = {1, {{-1, -1}}},
        [PARITY_EACH] = {4, {{0, 0}, {0, 1}, {1, 0}, {1, 1}}},
        [PARITY_SHARED] = {2, {{0, 0}, {1, 1}}},
        [PARITY_SET] = {1, {{1, 1}}},
    };
    float most = (float)((1 << precision->bits) - 1);
    Floats least = every(G_MAXFLOAT);
    for (int choice = 0; choice < CHOICES[precision->parity].count; choice++) {
        const int *parities = CHOICES[precision->parity].parities[choice];
        Floats rounded[2][4];
        Floats error = {0};
        for (int c = 0; c < channels; c++) {
            Floats first = ends[0][c] * (most / 255);
            rounded[0][c] = round_end(first, most, parities[0]);
            Floats moved = rounded[0][c] - first;
            Floats second = ends[1][c] * (most / 255) - moved * 0.5F;
            rounded[1][c] = round_end(second, most, parities[1]);
            Floats left = rounded[1][c] - second;
            error += 0.75F * moved * moved + left * left;
        }
        Ints better = error < least;
        least = choose(better, error, least);
        for (int c = 0; c < channels; c++) {
            stored[0][c] = choose(better, rounded[0][c], stored[0][c]);
            stored[1][c] = choose(better, rounded[1][c], stored[1][c]);
        }
    }
    for (int c = 0; c < channels; c++) {
        ends[0][c] = widen(stored[0][c], precision->bits);
        ends[1][c] = widen(stored[1][c], precision->bits);
    }
}

/* Gives each member the nearest step of the line, and notes its share of the second end. The error
 * is that of the pixels which the decoder gives. */
INLINE void assign(const Channel *pixels, int channels, const Ints *members, Floats ends[2][4],
                   int index_bits, Line *line, Floats *shares)
{
    float last = (float)((1 << index_bits) - 1);
    Floats span[4];
    Floats length = every(1e-3F);
    for (int c = 0; c < channels; c++) {
        span[c] = ends[1][c] - ends[0][c];
        length += span[c] * span[c];
    }
    Floats scale = last / length;
    Floats error = {0};
    for (int half = 0; half < 2; half++) {
        Words indexes = {0};
        for (int i = 8 * half + 7; i >= 8 * half; i--) {
            Floats offset[4];
            Floats along = {0};
            for (int c = 0; c < channels; c++) {
                offset[c] = pixels[c][i] - ends[0][c];
                along += offset[c] * span[c];
            }
            Floats index = only(members[i], nearest(clamp(along * scale, last)));
            shares[i] = nearest(index * (64 / last)) * (1.0F / 64);
            Floats sum = {0};
            for (int c = 0; c < channels; c++) {
                /* The decoder rounds a half upward. */
                Floats miss = nearest(shares[i] * span[c] + 1.0F / 128) - offset[c];
                sum += miss * miss;
            }
            error += only(members[i], sum);
            indexes = indexes << 4 | (Words) __builtin_convertvector(index, Ints);
        }
        line->indexes[half] = indexes;
    }
    line->error = error;
}

/* Moves the ends to where these shares give the least error. If all are equal, the ends stay. */
INLINE void solve_ends(const Channel *pixels, int channels, const Ints *members,
                       const Floats *shares, Floats ends[2][4])
{
    Floats count = {0};
    Floats sum = {0};
    Floats squares = {0};
    Floats values[4] = {0};
    Floats products[4] = {0};
    for (int i = 0; i < BLOCK_PIXELS; i++) {
        count += only(members[i], every(1));
        sum += shares[i];
        squares += shares[i] * shares[i];
        for (int c = 0; c < channels; c++) {
            values[c] += only(members[i], pixels[c][i]);
            products[c] += shares[i] * pixels[c][i];
        }
    }
    Floats determinant = count * squares - sum * sum;
    Ints solvable = determinant > 1e-3F;
    Floats inverse = 1 / choose(solvable, determinant, every(1));
    for (int c = 0; c < channels; c++) {
        Floats start = (squares * values[c] - sum * products[c]) * inverse;
        Floats span = (count * products[c] - sum * values[c]) * inverse;
        ends[0][c] = choose(solvable, start, ends[0][c]);
        ends[1][c] = choose(solvable, start + span, ends[1][c]);
    }
}

INLINE void fit_channels(const Channel *pixels, int channels, const Ints *members,
                         const Precision *precision, int rounds, Line *best)
{
    Floats ends[2][4];
    Floats shares[BLOCK_PIXELS];
    guess_ends(pixels, channels, members, ends);
    *best = (Line){.error = every(G_MAXFLOAT)};
    for (int round = 0; round < rounds; round++) {
        if (round > 0)
            solve_ends(pixels, channels, members, shares, ends);
        Line line = *best;
        quantise(ends, channels, precision, line.stored);
        assign(pixels, channels, members, ends, precision->index_bits, &line, shares);
        Ints better = line.error < best->error;
        best->error = choose(better, line.error, best->error);
        for (int end = 0; end < 2; end++) {
            best->indexes[end] =
                (Words)choose_ints(better, (Ints)line.indexes[end], (Ints)best->indexes[end]);
            for (int c = 0; c < channels; c++)
                best->stored[end][c] = choose(better, line.stored[end][c], best->stored[end][c]);
        }
    }
}

/* The best line through the members' first 1, 3 or 4 channels that so many rounds find. */
TARGET static void fit_line(const Channel *pixels, int channels, const Ints *members,
                            const Precision *precision, int rounds, Line *best)
{
    if (channels == 1)
        fit_channels(pixels, 1, members, precision, rounds, best);
    else if (channels == 3)
        fit_channels(pixels, 3, members, precision, rounds, best);
    else
        fit_channels(pixels, 4, members, precision, rounds, best);
}
