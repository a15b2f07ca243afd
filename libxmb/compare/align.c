/* Lists are aligned in steps, from the surest evidence to the weakest:
 *
 * 1. Equal elements at both ends, and equal ones that occur once on each side.
 * 2. In a long stretch between those, elements that alone share some trait.
 * 3. In what is left, the pairs in order that are most alike, a window at a time.
 * 4. Elements that have moved: equal ones, and those that alone share some trait.
 *
 * Only step 3 compares each with each, and the window bounds it. */
#include "compare/align.h"

#include "compare/likeness.h"

enum {
    WINDOW = 32
};

enum {
    BEFORE,
    AFTER
};

typedef struct {
    Item *const *items;
    guint32 count;
    guint32 *partners;
    Traits *traits; /* each made when first needed */
} List;

typedef struct {
    List lists[2];
    gboolean all_alike;
    Arena arena;
} Alignment;

typedef struct {
    guint32 from[2];
    guint32 to[2];
} Stretch;

static guint32 length(Stretch stretch, int side)
{
    return stretch.to[side] - stretch.from[side];
}

static gboolean is_free(const Alignment *alignment, int side, guint32 index)
{
    return alignment->lists[side].partners[index] == NOWHERE;
}

static gboolean both_free(const Alignment *alignment, guint32 before, guint32 after)
{
    return is_free(alignment, BEFORE, before) && is_free(alignment, AFTER, after);
}

static gboolean look_equal(const Alignment *alignment, guint32 before, guint32 after)
{
    return alignment->lists[BEFORE].items[before]->hash ==
           alignment->lists[AFTER].items[after]->hash;
}

static void pair(Alignment *alignment, guint32 before, guint32 after)
{
    alignment->lists[BEFORE].partners[before] = after;
    alignment->lists[AFTER].partners[after] = before;
}

static const Traits *traits(Alignment *alignment, int side, guint32 index)
{
    List *list = &alignment->lists[side];
    if (!list->traits[index].hashes)
        list->traits[index] = traits_of(&alignment->arena, list->items[index]);
    return &list->traits[index];
}

static guint likeness(Alignment *alignment, guint32 before, guint32 after)
{
    /* A little over the most, since a sample of traits may not show a difference. */
    if (look_equal(alignment, before, after))
        return LIKENESS_FULL + 1;
    return traits_likeness(traits(alignment, BEFORE, before), traits(alignment, AFTER, after));
}

static Stretch pair_ends(Alignment *alignment, Stretch stretch)
{
    while (length(stretch, BEFORE) && length(stretch, AFTER) &&
           look_equal(alignment, stretch.from[BEFORE], stretch.from[AFTER]))
        pair(alignment, stretch.from[BEFORE]++, stretch.from[AFTER]++);
    while (length(stretch, BEFORE) && length(stretch, AFTER) &&
           look_equal(alignment, stretch.to[BEFORE] - 1, stretch.to[AFTER] - 1))
        pair(alignment, --stretch.to[BEFORE], --stretch.to[AFTER]);
    return stretch;
}

/* Marks number both lists in one row, `before` first, so a sorted run has those first. */
static guint32 mark_index(const Alignment *alignment, int side, guint32 index)
{
    return side == AFTER ? alignment->lists[BEFORE].count + index : index;
}

/* Pairs equal elements by occurrence; with `only_single`, those that occur once on each side. */
static void pair_equal(Alignment *alignment, Stretch stretch, gboolean only_single)
{
    g_autoptr(GArray) marks = marks_new();
    for (int side = BEFORE; side <= AFTER; side++)
        for (guint32 i = stretch.from[side]; i < stretch.to[side]; i++)
            if (is_free(alignment, side, i))
                marks_add(marks, alignment->lists[side].items[i]->hash,
                          mark_index(alignment, side, i));
    marks_sort(marks);

    guint32 offset = mark_index(alignment, AFTER, 0);
    for (guint from = 0, end = 0; from < marks->len; from = end) {
        end = marks_run_end(marks, from);
        if (only_single && end - from != 2)
            continue;
        guint middle = from;
        while (middle < end && marks_at(marks, middle).index < offset)
            middle++;
        for (guint i = from, j = middle; i < middle && j < end; i++, j++)
            pair(alignment, marks_at(marks, i).index, marks_at(marks, j).index - offset);
    }
}

/* A trait that one element on each side has, and no other, serves as their key. */
static void pair_by_traits(Alignment *alignment, Stretch stretch, guint least)
{
    g_autoptr(GArray) marks = marks_new();
    for (int side = BEFORE; side <= AFTER; side++) {
        for (guint32 i = stretch.from[side]; i < stretch.to[side]; i++) {
            const Traits *own = traits(alignment, side, i);
            for (guint32 t = 0; t < own->count; t++)
                marks_add(marks, own->hashes[t], mark_index(alignment, side, i));
        }
    }
    marks_sort(marks);

    /* The candidates, best first: the hash holds how unlike they are, and the one of `before`. */
    g_autoptr(GArray) candidates = marks_new();
    guint32 offset = mark_index(alignment, AFTER, 0);
    for (guint from = 0, end = 0; from < marks->len; from = end) {
        end = marks_run_end(marks, from);
        guint32 before = marks_at(marks, from).index;
        guint32 after = marks_at(marks, end - 1).index;
        if (end - from != 2 || before >= offset || after < offset ||
            !both_free(alignment, before, after - offset))
            continue;
        guint alike = likeness(alignment, before, after - offset);
        if (alike >= least)
            marks_add(candidates, (guint64)(LIKENESS_FULL + 1 - alike) << 32U | before,
                      after - offset);
    }
    marks_sort(candidates);
    for (guint i = 0; i < candidates->len; i++) {
        Mark candidate = marks_at(candidates, i);
        if (both_free(alignment, (guint32)candidate.hash, candidate.index))
            pair(alignment, (guint32)candidate.hash, candidate.index);
    }
}

/* The free elements of a stretch that are still to be paired, the first of them in the window. */
typedef struct {
    const guint32 *indexes[2];
    guint32 left[2];
    guint least;                          /* the likeness that a pair needs */
    guint32 best[WINDOW + 1][WINDOW + 1]; /* the most total likeness from each two on */
} Window;

/* What it is worth to pair two elements of the window; 0 if they are too unlike. */
static guint32 window_worth(const Window *window, Alignment *alignment, guint32 i, guint32 j)
{
    guint alike = likeness(alignment, window->indexes[BEFORE][i], window->indexes[AFTER][j]);
    return alike >= window->least ? window->best[i + 1][j + 1] + alike + 1 : 0;
}

static void window_score(Window *window, Alignment *alignment)
{
    guint32 rows = MIN(window->left[BEFORE], WINDOW);
    guint32 columns = MIN(window->left[AFTER], WINDOW);
    for (guint32 i = rows + 1; i-- > 0;) {
        for (guint32 j = columns + 1; j-- > 0;) {
            window->best[i][j] = 0;
            if (i == rows || j == columns)
                continue;
            guint32 paired = window_worth(window, alignment, i, j);
            guint32 skipped = MAX(window->best[i + 1][j], window->best[i][j + 1]);
            window->best[i][j] = MAX(paired, skipped);
        }
    }
}

/* Follows the best path, and moves the window on. */
static void window_follow(Window *window, Alignment *alignment)
{
    /* The far half has not seen what lies beyond the window, so it is scored again. */
    guint32 steps = MAX(window->left[BEFORE], window->left[AFTER]) > WINDOW ? WINDOW / 2 : WINDOW;
    guint32 i = 0;
    guint32 j = 0;
    while (i < MIN(window->left[BEFORE], steps) && j < MIN(window->left[AFTER], steps)) {
        guint32 best = window->best[i][j];
        gboolean skip_before = best == window->best[i + 1][j];
        /* Where either will do, pass over the side that has more left. */
        if (skip_before && best == window->best[i][j + 1])
            skip_before = window->left[BEFORE] - i >= window->left[AFTER] - j;
        if (best > 0 && best == window_worth(window, alignment, i, j))
            pair(alignment, window->indexes[BEFORE][i++], window->indexes[AFTER][j++]);
        else if (skip_before)
            i++;
        else
            j++;
    }
    window->indexes[BEFORE] += i;
    window->left[BEFORE] -= i;
    window->indexes[AFTER] += j;
    window->left[AFTER] -= j;
}

static void pair_in_order(Alignment *alignment, Stretch stretch)
{
    g_autofree guint32 *indexes =
        g_new0(guint32, (gsize)length(stretch, BEFORE) + length(stretch, AFTER));
    Window window;
    guint32 count = 0;
    for (int side = BEFORE; side <= AFTER; side++) {
        guint32 first = count;
        for (guint32 i = stretch.from[side]; i < stretch.to[side]; i++)
            if (is_free(alignment, side, i))
                indexes[count++] = i;
        window.indexes[side] = indexes + first;
        window.left[side] = count - first;
    }
    /* As many new elements as old ones in one place look like edits, even if they share little. */
    gboolean in_place = window.left[BEFORE] == window.left[AFTER];
    window.least = in_place ? LIKENESS_FULL / 5 : LIKENESS_FULL / 2;
    if (alignment->all_alike)
        window.least = 0;

    while (window.left[BEFORE] > 0 && window.left[AFTER] > 0) {
        window_score(&window, alignment);
        window_follow(&window, alignment);
    }
}

typedef void (*StretchFunc)(Alignment *alignment, Stretch stretch);

/* Calls `func` for each part of `stretch` between the pairs that have kept their order. */
static void for_each_gap(Alignment *alignment, Stretch stretch, StretchFunc func)
{
    guint32 count = length(stretch, AFTER);
    g_autofree guint32 *anchors = g_new(guint32, count + 1);
    for (guint32 i = 0; i < count; i++) {
        guint32 partner = alignment->lists[AFTER].partners[stretch.from[AFTER] + i];
        gboolean inside = partner >= stretch.from[BEFORE] && partner < stretch.to[BEFORE];
        anchors[i] = inside ? partner : NOWHERE;
    }
    align_keep_rising(anchors, count);
    anchors[count] = stretch.to[BEFORE];

    Stretch gap = stretch;
    for (guint32 i = 0; i <= count; i++) {
        if (anchors[i] == NOWHERE)
            continue;
        gap.to[BEFORE] = anchors[i];
        gap.to[AFTER] = stretch.from[AFTER] + i;
        if (length(gap, BEFORE) && length(gap, AFTER))
            func(alignment, gap);
        gap.from[BEFORE] = gap.to[BEFORE] + 1;
        gap.from[AFTER] = gap.to[AFTER] + 1;
    }
}

static void pair_gap(Alignment *alignment, Stretch gap)
{
    if (length(gap, BEFORE) < WINDOW && length(gap, AFTER) < WINDOW) {
        pair_in_order(alignment, gap);
        return;
    }
    pair_by_traits(alignment, gap, LIKENESS_FULL / 2 + 1);
    for_each_gap(alignment, gap, pair_in_order);
}

static gboolean any_free(const Alignment *alignment, int side)
{
    for (guint32 i = 0; i < alignment->lists[side].count; i++)
        if (is_free(alignment, side, i))
            return TRUE;
    return FALSE;
}

static List list_new(Item *const *items, guint32 count)
{
    return (List){items, count, indexes_new(count), g_new0(Traits, count + 1)};
}

static guint32 *alignment_finish(Alignment *alignment)
{
    arena_clear(&alignment->arena);
    g_free(alignment->lists[BEFORE].traits);
    g_free(alignment->lists[AFTER].traits);
    g_free(alignment->lists[BEFORE].partners);
    return alignment->lists[AFTER].partners;
}

guint32 *align_lists(Item *const *before, guint32 n_before, Item *const *after, guint32 n_after)
{
    Alignment alignment = {{list_new(before, n_before), list_new(after, n_after)}};
    Stretch whole = {.to = {n_before, n_after}};

    Stretch middle = pair_ends(&alignment, whole);
    pair_equal(&alignment, middle, TRUE);
    for_each_gap(&alignment, middle, pair_gap);
    pair_equal(&alignment, middle, FALSE);
    if (any_free(&alignment, BEFORE) && any_free(&alignment, AFTER))
        pair_by_traits(&alignment, whole, LIKENESS_FULL * 2 / 3);
    return alignment_finish(&alignment);
}

static void pair_by_occurrence(Alignment *alignment, Stretch stretch)
{
    guint32 i = stretch.from[BEFORE];
    for (guint32 j = stretch.from[AFTER]; j < stretch.to[AFTER]; j++) {
        while (i < stretch.to[BEFORE] && !is_free(alignment, BEFORE, i))
            i++;
        if (i < stretch.to[BEFORE] && is_free(alignment, AFTER, j))
            pair(alignment, i, j);
    }
}

guint32 *align_namesakes(Item *const *before, guint32 n_before, Item *const *after, guint32 n_after)
{
    Alignment alignment = {{list_new(before, n_before), list_new(after, n_after)}, TRUE};
    Stretch middle = pair_ends(&alignment, (Stretch){.to = {n_before, n_after}});
    for (guint32 i = middle.from[AFTER]; n_before == n_after && i < middle.to[AFTER]; i++)
        if (look_equal(&alignment, i, i))
            pair(&alignment, i, i);
    pair_equal(&alignment, middle, FALSE);
    if (n_before != n_after && any_free(&alignment, BEFORE) && any_free(&alignment, AFTER))
        pair_in_order(&alignment, middle);
    pair_by_occurrence(&alignment, middle);
    return alignment_finish(&alignment);
}

void align_keep_rising(guint32 *indexes, guint32 count)
{
    /* ends[n] is where the rising run of n + 1 with the lowest last value ends. */
    g_autofree guint32 *ends = g_new0(guint32, count + 1);
    g_autofree guint32 *previous = g_new0(guint32, count + 1);
    guint32 longest = 0;
    for (guint32 i = 0; i < count; i++) {
        if (indexes[i] == NOWHERE)
            continue;
        guint32 low = longest && indexes[ends[longest - 1]] < indexes[i] ? longest : 0;
        for (guint32 high = longest; low < high;) {
            guint32 middle = low + (high - low) / 2;
            if (indexes[ends[middle]] < indexes[i])
                low = middle + 1;
            else
                high = middle;
        }
        previous[i] = low ? ends[low - 1] : NOWHERE;
        ends[low] = i;
        longest = MAX(longest, low + 1);
    }

    guint32 kept = longest ? ends[longest - 1] : NOWHERE;
    for (guint32 i = count; i-- > 0;) {
        if (i == kept)
            kept = previous[i];
        else
            indexes[i] = NOWHERE;
    }
}
