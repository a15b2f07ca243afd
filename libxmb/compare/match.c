#include "compare/match.h"

#include "compare/align.h"

#include <string.h>

/* Of a field that is there several times the last counts, so those are the ones to compare. */
static guint32 *pair_from_the_end(guint32 n_before, guint32 n_after)
{
    guint32 *partners = indexes_new(n_after);
    for (guint32 i = 1; i <= MIN(n_before, n_after); i++)
        partners[n_after - i] = n_before - i;
    return partners;
}

static guint32 *pair_sort(Item *const *before, guint32 n_before, Item *const *after,
                          guint32 n_after)
{
    if (item_is_single_value(before[0]) && item_is_single_value(after[0]))
        return pair_from_the_end(n_before, n_after);
    if (after[0]->key || (after[0]->flags & XMB_RULE_SINGLE))
        return align_namesakes(before, n_before, after, n_after);
    return align_lists(before, n_before, after, n_after);
}

static void match_sort(Match *match, Item *const *before, guint32 n_before, Item *const *after,
                       guint32 n_after)
{
    g_autofree guint32 *partners =
        n_before == 1 && n_after == 1 ? NULL : pair_sort(before, n_before, after, n_after);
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
        guint32 n_old = item_count_of_sort(old + i, n_before - i, sort);
        guint32 n_new = item_count_of_sort(new + j, n_after - j, sort);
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
} OwnedAttribute;

static int compare_names(const OwnedAttribute *a, const OwnedAttribute *b)
{
    int order = g_ascii_strcasecmp(a->attribute->name, b->attribute->name);
    return order ? order : COMPARE_NUMBERS(a->occurrence, b->occurrence);
}

static int compare_owned(const void *first, const void *second)
{
    const OwnedAttribute *a = first;
    const OwnedAttribute *b = second;
    int order = compare_names(a, b);
    return order ? order : COMPARE_NUMBERS(a->order, b->order);
}

/* The attributes of all `items`, with those that are one and the same side by side. */
static GArray *gather_attributes(Item *const *items, guint count)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(OwnedAttribute));
    for (guint owner = 0; owner < count; owner++) {
        for (guint32 i = 0; items[owner] && i < items[owner]->node->n_attributes; i++) {
            OwnedAttribute owned = {&items[owner]->node->attributes[i], owner, 0, all->len};
            g_array_append_val(all, owned);
        }
    }
    g_array_sort(all, compare_owned);

    gboolean repeated = FALSE;
    for (guint i = 1; i < all->len; i++) {
        OwnedAttribute *owned = &g_array_index(all, OwnedAttribute, i);
        if (owned->owner == owned[-1].owner &&
            g_ascii_strcasecmp(owned->attribute->name, owned[-1].attribute->name) == 0) {
            owned->occurrence = owned[-1].occurrence + 1;
            repeated = TRUE;
        }
    }
    if (repeated)
        g_array_sort(all, compare_owned);
    return all;
}

void match_attributes(Item *const *items, guint count, MatchAttributeFunc func, gpointer data)
{
    g_autoptr(GArray) all = gather_attributes(items, count);
    const OwnedAttribute *owned = (const OwnedAttribute *)(void *)all->data;
    g_autoptr(GArray) firsts = marks_new();
    for (guint i = 0; i < all->len; i++)
        if (i == 0 || compare_names(&owned[i - 1], &owned[i]) != 0)
            marks_add(firsts, owned[i].order, i);
    marks_sort(firsts);

    g_autofree const char **values = g_new(const char *, count);
    for (guint i = 0; i < firsts->len; i++) {
        guint first = marks_at(firsts, i).index;
        memset(values, 0, count * sizeof(const char *));
        for (guint at = first; at < all->len && compare_names(&owned[first], &owned[at]) == 0; at++)
            values[owned[at].owner] = owned[at].attribute->value;
        func(owned[first].attribute->name, values, data);
    }
}

typedef struct {
    const Item *first;
    guint n_items;
    guint differing;
} Tally;

static void count_differing(const char *name, const char *const *values, gpointer data)
{
    Tally *tally = data;
    gboolean same = TRUE;
    for (guint i = 1; same && i < tally->n_items; i++)
        same = item_values_same(tally->first, values[0], values[i]);
    tally->differing += !same;
}

gboolean match_differ_in_one_value(Item *const *items, guint count)
{
    g_autofree const char **texts = g_new0(const char *, count);
    for (guint i = 0; i < count; i++) {
        texts[i] = items[i]->node->text;
        if (items[i]->n_children != items[0]->n_children)
            return FALSE;
        for (guint32 c = 0; c < items[0]->n_children; c++)
            if (!item_same(&items[0]->children[c], &items[i]->children[c]))
                return FALSE;
    }
    Tally tally = {items[0], count};
    count_differing("", texts, &tally);
    match_attributes(items, count, count_differing, &tally);
    return tally.differing <= 1;
}

gboolean match_ignores_attribute(const char *name)
{
    return g_ascii_strcasecmp(name, "xmlns") == 0;
}
