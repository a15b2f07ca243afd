#include "compare/match.h"

#include "compare/align.h"

#include <string.h>

static guint32 *indexes_new(guint32 count)
{
    guint32 *indexes = g_new(guint32, count + 1);
    for (guint32 i = 0; i <= count; i++)
        indexes[i] = NOWHERE;
    return indexes;
}

static guint32 count_of_sort(Item *const *items, guint32 count, const Item *sort)
{
    guint32 same = 0;
    while (same < count && item_compare_sort(items[same], sort) == 0)
        same++;
    return same;
}

static void match_sort(Match *match, Item *const *before, guint32 n_before, Item *const *after,
                       guint32 n_after)
{
    gboolean keyed = after[0]->key != NULL;
    gboolean by_occurrence = n_before == n_after && (keyed || n_after == 1);
    g_autofree guint32 *partners =
        by_occurrence ? NULL : align_lists(before, n_before, after, n_after, keyed);
    for (guint32 i = 0; i < n_after; i++) {
        guint32 partner = partners ? partners[i] : i;
        if (partner == NOWHERE)
            continue;
        match->origins[item_index(after[i])] = item_index(before[partner]);
        match->fates[item_index(before[partner])] = item_index(after[i]);
    }
}

Match match_children(const Item *before, const Item *after)
{
    guint32 n_before = before ? before->n_children : 0;
    guint32 n_after = after->n_children;
    Match match = {indexes_new(n_after), indexes_new(n_before)};

    g_autofree Item **old = before ? item_children_by_sort(before) : NULL;
    g_autofree Item **new = item_children_by_sort(after);
    for (guint32 i = 0, j = 0; i < n_before && j < n_after;) {
        const Item *sort = item_compare_sort(old[i], new[j]) < 0 ? old[i] : new[j];
        guint32 n_old = count_of_sort(old + i, n_before - i, sort);
        guint32 n_new = count_of_sort(new + j, n_after - j, sort);
        if (n_old && n_new)
            match_sort(&match, old + i, n_old, new + j, n_new);
        i += n_old;
        j += n_new;
    }

    match.anchors = g_memdup2(match.origins, (n_after + 1) * sizeof(guint32));
    align_keep_rising(match.anchors, n_after);
    return match;
}

void match_clear(Match *match)
{
    g_free(match->origins);
    g_free(match->fates);
    g_free(match->anchors);
}

void match_undo(Match *match, guint32 index)
{
    match->fates[match->origins[index]] = NOWHERE;
    match->origins[index] = match->anchors[index] = NOWHERE;
}

/* One element's attribute. */
typedef struct {
    const XmbAttribute *attribute;
    guint owner;
    guint32 occurrence; /* XML allows `a` beside `A` */
    guint32 order;
} Held;

static int compare_names(const Held *a, const Held *b)
{
    int order = g_ascii_strcasecmp(a->attribute->name, b->attribute->name);
    return order ? order : COMPARE_NUMBERS(a->occurrence, b->occurrence);
}

static int compare_held(const void *first, const void *second)
{
    const Held *a = first;
    const Held *b = second;
    int order = compare_names(a, b);
    return order ? order : COMPARE_NUMBERS(a->order, b->order);
}

/* The attributes of all `items`, with those that are one and the same side by side. */
static GArray *gather_attributes(Item *const *items, guint count)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Held));
    for (guint owner = 0; owner < count; owner++) {
        for (guint32 i = 0; items[owner] && i < items[owner]->node->n_attributes; i++) {
            Held held = {&items[owner]->node->attributes[i], owner, 0, all->len};
            g_array_append_val(all, held);
        }
    }
    g_array_sort(all, compare_held);

    gboolean repeated = FALSE;
    for (guint i = 1; i < all->len; i++) {
        Held *held = &g_array_index(all, Held, i);
        if (held->owner == held[-1].owner &&
            g_ascii_strcasecmp(held->attribute->name, held[-1].attribute->name) == 0) {
            held->occurrence = held[-1].occurrence + 1;
            repeated = TRUE;
        }
    }
    if (repeated)
        g_array_sort(all, compare_held);
    return all;
}

void match_attributes(Item *const *items, guint count, MatchAttributeFunc func, gpointer data)
{
    g_autoptr(GArray) all = gather_attributes(items, count);
    const Held *held = (const Held *)(void *)all->data;
    g_autoptr(GArray) firsts = marks_new();
    for (guint i = 0; i < all->len; i++)
        if (i == 0 || compare_names(&held[i - 1], &held[i]) != 0)
            marks_add(firsts, held[i].order, i);
    marks_sort(firsts);

    g_autofree const char **values = g_new(const char *, count);
    for (guint i = 0; i < firsts->len; i++) {
        guint first = marks_at(firsts, i).index;
        memset(values, 0, count * sizeof(const char *));
        for (guint at = first; at < all->len && compare_names(&held[first], &held[at]) == 0; at++)
            values[held[at].owner] = held[at].attribute->value;
        func(held[first].attribute->name, values, data);
    }
}

gboolean match_ignores_attribute(const char *name)
{
    return g_ascii_strcasecmp(name, "xmlns") == 0;
}

gboolean match_values_same(const char *a, const char *b)
{
    return a && b ? xmb_value_same(a, b) : a == b;
}
