#include "compare/describe.h"
#include "compare/match.h"

/* Two versions of one element, and who hears of their differences. */
typedef struct {
    Item *items[2];
    XmbDifferenceFunc func;
    gpointer data;
    const char *attribute; /* while one is reported */
} Pair;

static void report(const Pair *pair, XmbDifferenceKind kind, const char *path, const char *before,
                   const char *after)
{
    XmbDifference difference = {
        kind, path, before, after, pair->items[0]->node, pair->items[1]->node, pair->attribute,
    };
    pair->func(&difference, pair->data);
}

static Pair pair_of(const Pair *pair, Item *before, Item *after)
{
    return (Pair){{before, after}, pair->func, pair->data};
}

static void diff_attribute(const char *name, const char *const *values, gpointer data)
{
    const Pair *pair = data;
    if (match_ignores_attribute(name) || item_values_same(pair->items[0], values[0], values[1]))
        return;
    XmbDifferenceKind kind = XMB_DIFFERENCE_CHANGED;
    if (!values[0] || !values[1])
        kind = values[0] ? XMB_DIFFERENCE_REMOVED : XMB_DIFFERENCE_ADDED;
    g_autofree char *path = describe_path(pair->items[0], name);
    Pair of_attribute = *pair;
    of_attribute.attribute = name;
    report(&of_attribute, kind, path, values[0], values[1]);
}

static void report_added(const Pair *parents, Item *child)
{
    Pair pair = pair_of(parents, parents->items[0], child);
    g_autofree char *path = describe_place(child);
    g_autofree char *value = xmb_node_describe(child->node);
    report(&pair, XMB_DIFFERENCE_ADDED, path, NULL, value);
}

static void report_removed(const Pair *parents, Item *child)
{
    Pair pair = pair_of(parents, child, parents->items[1]);
    g_autofree char *path = describe_place(child);
    g_autofree char *value = xmb_node_describe(child->node);
    report(&pair, XMB_DIFFERENCE_REMOVED, path, value, NULL);
}

static void report_moved(const Pair *pair)
{
    g_autofree char *path = describe_path(pair->items[0], NULL);
    PositionText from = describe_position(pair->items[0]);
    PositionText to = describe_position(pair->items[1]);
    report(pair, XMB_DIFFERENCE_MOVED, path, from.text, to.text);
}

/* Reports the removed children from `from` up to the next one that stays in place. */
static void report_removals(const Pair *pair, const Match *match, guint32 from)
{
    Item *before = pair->items[0];
    for (guint32 i = from; i < before->n_children; i++) {
        if (match->fates[i] == NOWHERE)
            report_removed(pair, &before->children[i]);
        else if (!match_moved(match, match->fates[i]))
            return;
    }
}

static void diff_elements(Pair *pair)
{
    Item *before = pair->items[0];
    Item *after = pair->items[1];
    if (item_same(before, after))
        return;

    match_attributes(pair->items, 2, diff_attribute, pair);
    if (!item_values_same(before, before->node->text, after->node->text)) {
        g_autofree char *path = describe_path(before, NULL);
        report(pair, XMB_DIFFERENCE_CHANGED, path, before->node->text, after->node->text);
    }

    g_auto(Match) match = match_children(before, after);
    report_removals(pair, &match, 0);
    for (guint32 i = 0; i < after->n_children; i++) {
        guint32 origin = match.origins[i];
        if (origin == NOWHERE) {
            report_added(pair, &after->children[i]);
            continue;
        }
        Pair children = pair_of(pair, &before->children[origin], &after->children[i]);
        if (match_moved(&match, i))
            report_moved(&children);
        diff_elements(&children);
        if (!match_moved(&match, i))
            report_removals(pair, &match, origin + 1);
    }
}

gboolean xmb_node_diff(const XmbNode *before, const XmbNode *after,
                       const XmbCompareOptions *options, XmbDifferenceFunc func, gpointer data,
                       GError **error)
{
    g_auto(Arena) arena = {0};
    Item *old = item_tree_new(&arena, before, options, error);
    Item *new = old ? item_tree_new(&arena, after, options, error) : NULL;
    if (!new)
        return FALSE;

    Pair pair = {{old, new}, func, data};
    if (g_ascii_strcasecmp(before->name, after->name) != 0)
        report(&pair, XMB_DIFFERENCE_CHANGED, "name()", before->name, after->name);
    diff_elements(&pair);
    return TRUE;
}

GHashTable *xmb_node_pair_children(const XmbNode *before, const XmbNode *after)
{
    GHashTable *origins = g_hash_table_new(NULL, NULL);
    g_auto(Arena) arena = {0};
    const Item *old = before && after ? item_tree_new(&arena, before, NULL, NULL) : NULL;
    const Item *new = old ? item_tree_new(&arena, after, NULL, NULL) : NULL;
    if (!new)
        return origins;
    g_auto(Match) match = match_children(old, new);
    for (guint32 i = 0; i < new->n_children; i++)
        if (match.origins[i] != NOWHERE)
            g_hash_table_insert(origins, (gpointer) new->children[i].node,
                                (gpointer)old->children[match.origins[i]].node);
    return origins;
}
