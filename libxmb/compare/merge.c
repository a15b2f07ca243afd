#include "compare/describe.h"
#include "compare/order.h"
#include "compare/subject.h"

typedef struct {
    XmbDocument *result;
    Lists lists;
    XmbConflictFunc func;
    gpointer data;
} Merge;

/* One element that is being merged. `base` is NULL for a field that the versions add. */
typedef struct {
    Merge *merge;
    Item *base;
    const Version *versions;
    guint count;
    XmbNode *target;
} Element;

static void merge_element(Element *element);

static void report(const Merge *merge, const XmbConflict *conflict)
{
    if (merge->func)
        merge->func(conflict, merge->data);
}

/* `values` has the base's value and then each version's. The last that differs from the base's
 * wins. Its path is `path`, or else that of the element or its `attribute`. */
static const char *merge_value(const Element *element, const char *const *values,
                               const char *attribute, const char *path)
{
    guint winner = element->count;
    while (winner > 0 && match_values_same(values[0], values[winner]))
        winner--;
    for (guint i = 1; i < winner; i++) {
        if (match_values_same(values[i], values[0]) || match_values_same(values[i], values[winner]))
            continue;
        Item *item = element->base ? element->base : element->versions[winner - 1].item;
        g_autofree char *own_path = path ? NULL : describe_path(item, attribute);
        report(element->merge,
               &(XmbConflict){XMB_CONFLICT_VALUE, path ? path : own_path, values[0],
                              element->versions[i - 1].number, values[i],
                              element->versions[winner - 1].number, values[winner]});
    }
    return values[winner];
}

static void merge_attribute(const char *name, const char *const *values, gpointer data)
{
    const Element *element = data;
    const char *value = NULL;
    if (match_ignores_attribute(name)) {
        for (guint i = 0; !value && i <= element->count; i++)
            value = values[i];
    } else {
        value = merge_value(element, values, name, NULL);
    }
    if (value)
        xmb_document_add_attribute(element->merge->result, element->target, name, value);
}

static void merge_own_fields(Element *element)
{
    g_autofree Item **items = g_new(Item *, element->count + 1);
    g_autofree const char **texts = g_new0(const char *, element->count + 1);
    items[0] = element->base;
    texts[0] = element->base ? element->base->node->text : NULL;
    for (guint v = 0; v < element->count; v++) {
        items[v + 1] = element->versions[v].item;
        texts[v + 1] = element->versions[v].item->node->text;
    }
    match_attributes(items, element->count + 1, merge_attribute, element);
    xmb_document_set_text(element->merge->result, element->target,
                          merge_value(element, texts, NULL, NULL));
}

/* Appends the child that `versions`, at least one, make of `base`. */
static void append_child(const Element *parent, Item *base, const Version *versions, guint count)
{
    XmbDocument *result = parent->merge->result;
    const XmbNode *last = versions[count - 1].item->node;
    if (count < 2) {
        xmb_document_append_copy(result, parent->target, last);
        return;
    }
    XmbNode *target = xmb_document_append(result, parent->target, last->name, NULL);
    merge_element(&(Element){parent->merge, base, versions, count, target});
}

/* Reports each of `losers` that has something else than `winner`. A removal's item is NULL. */
static void report_elements(const Merge *merge, XmbConflictKind kind, Item *base,
                            const Version *losers, guint count, Version winner)
{
    if (count == 0)
        return;
    g_autofree char *path = describe_path(base ? base : winner.item, NULL);
    g_autofree char *base_value = base ? xmb_node_describe(base->node) : NULL;
    g_autofree char *winner_value = winner.item ? xmb_node_describe(winner.item->node) : NULL;
    for (guint i = 0; i < count; i++) {
        const Item *item = losers[i].item;
        if (item && winner.item && item_same(item, winner.item))
            continue;
        g_autofree char *value = item ? xmb_node_describe(item->node) : NULL;
        report(merge, &(XmbConflict){kind, path, base_value, losers[i].number, value, winner.number,
                                     winner_value});
    }
}

static void merge_added_child(const Element *parent, const Slots *slots, guint32 slot)
{
    guint count = 0;
    const Version *versions = slots_added(slots, slot, &count);
    const Version *last = &versions[count - 1];
    if (last->item->key) {
        /* Two new records under one key are two things, and a blend would be neither. */
        report_elements(parent->merge, XMB_CONFLICT_ADDED, NULL, versions, count - 1, *last);
        append_child(parent, NULL, last, 1);
    } else {
        append_child(parent, NULL, versions, count);
    }
}

/* In <Command Type="Research">armor</Command> the attributes say what the name is. Where a version
 * changes both and loses the name, its attributes must go too. Returns how many edits are left. */
static guint drop_outnamed(const Merge *merge, Item *base, Version *edits, guint count)
{
    const char *text = base->node->text;
    if (count < 2 || base->key || base->n_children > 0 || value_is_amount(text))
        return count;
    guint last = count - 1;
    while (last > 0 && xmb_value_same(edits[last].item->node->text, text))
        last--;
    Version winner = edits[last];

    guint64 tags[] = {item_tag_hash(base), item_tag_hash(winner.item)};
    guint kept = 0;
    for (guint i = 0; i < count; i++) {
        const char *own = edits[i].item->node->text;
        guint64 tag = item_tag_hash(edits[i].item);
        if (i < last && !xmb_value_same(own, text) &&
            !xmb_value_same(own, winner.item->node->text) && tag != tags[0] && tag != tags[1])
            report_elements(merge, XMB_CONFLICT_VALUE, base, &edits[i], 1, winner);
        else
            edits[kept++] = edits[i];
    }
    return kept;
}

/* An item that a version turns into quite another one takes no changes that were meant for the old
 * one, such as its amount. Returns how many edits are left. */
static guint drop_replaced(Merge *merge, Item *base, Version *edits, guint count)
{
    if (count < 2 || base->key)
        return count;
    Version winner = edits[count - 1];
    gboolean replaces = subject_replaced(base, winner.item);
    guint kept = 0;
    for (guint i = 0; i < count; i++) {
        if ((replaces || subject_replaced(base, edits[i].item)) &&
            !subject_same(edits[i].item, winner.item) && lists_hold(&merge->lists, base))
            report_elements(merge, XMB_CONFLICT_VALUE, base, &edits[i], 1, winner);
        else
            edits[kept++] = edits[i];
    }
    return kept;
}

/* `scratch` has room for twice the versions. */
static void merge_base_child(const Element *parent, const Slots *slots, guint32 slot,
                             Version *scratch)
{
    Item *base = &slots->base->children[slot];
    Version *edits = scratch;
    Version *removals = scratch + parent->count;
    guint n_edits = 0;
    guint n_removals = 0;
    for (guint v = 0; v < parent->count; v++) {
        Version version = parent->versions[v];
        guint32 fate = slots->matches[v].fates[slot];
        if (fate == NOWHERE)
            removals[n_removals++] = (Version){NULL, version.number};
        else if (!item_same(base, &version.item->children[fate]))
            edits[n_edits++] = (Version){&version.item->children[fate], version.number};
    }

    if (n_removals > 0 &&
        (n_edits == 0 || removals[n_removals - 1].number > edits[n_edits - 1].number)) {
        report_elements(parent->merge, XMB_CONFLICT_REMOVED, base, edits, n_edits,
                        removals[n_removals - 1]);
        return;
    }
    if (n_removals > 0)
        report_elements(parent->merge, XMB_CONFLICT_REMOVED, base, removals, n_removals,
                        edits[n_edits - 1]);
    n_edits = drop_outnamed(parent->merge, base, edits, n_edits);
    n_edits = drop_replaced(parent->merge, base, edits, n_edits);
    if (n_edits == 0)
        xmb_document_append_copy(parent->merge->result, parent->target, base->node);
    else
        append_child(parent, base, edits, n_edits);
}

static void report_lost_move(const Slots *slots, guint32 slot, guint loser, guint winner,
                             gpointer data)
{
    guint32 wanted = slots->matches[loser].fates[slot];
    guint32 given = slots->matches[winner].fates[slot];
    /* To move an element is not to change it, so its removal is no conflict. */
    if (given == NOWHERE)
        return;
    Item *base = &slots->base->children[slot];
    g_autofree char *path = describe_path(base, NULL);
    PositionText positions[] = {
        describe_position(base),
        describe_position(&slots->versions[loser].item->children[wanted]),
        describe_position(&slots->versions[winner].item->children[given]),
    };
    report(data, &(XmbConflict){XMB_CONFLICT_ORDER, path, positions[0].text,
                                slots->versions[loser].number, positions[1].text,
                                slots->versions[winner].number, positions[2].text});
}

static void merge_element(Element *element)
{
    merge_own_fields(element);

    Merge *merge = element->merge;
    g_auto(Slots) slots =
        slots_new(&merge->lists, element->base, element->versions, element->count);
    g_autofree guint32 *order = order_slots(&slots, report_lost_move, merge);
    g_autofree Version *scratch = g_new(Version, 2 * (gsize)element->count);
    for (guint32 i = 0; i < slots.count; i++) {
        if (order[i] < slots.n_base)
            merge_base_child(element, &slots, order[i], scratch);
        else
            merge_added_child(element, &slots, order[i]);
    }
}

XmbDocument *xmb_node_merge(const XmbNode *base, const XmbNode *const *versions, guint count,
                            const XmbCompareOptions *options, XmbConflictFunc func, gpointer data,
                            GError **error)
{
    g_auto(Arena) arena = {0};
    g_autofree Item **trees = g_new(Item *, count + 1);
    g_autofree const char **names = g_new0(const char *, count + 1);
    g_autofree Version *roots = g_new(Version, count + 1);
    for (guint i = 0; i <= count; i++) {
        const XmbNode *root = i > 0 ? versions[i - 1] : base;
        trees[i] = item_tree_new(&arena, root, options, error);
        if (!trees[i])
            return NULL;
        names[i] = g_ascii_strcasecmp(root->name, base->name) == 0 ? base->name : root->name;
        if (i > 0)
            roots[i - 1] = (Version){trees[i], i - 1};
    }

    Merge merge = {.lists = {options, trees, count + 1}, .func = func, .data = data};
    Element element = {&merge, trees[0], roots, count};
    merge.result = xmb_document_new(merge_value(&element, names, NULL, "name()"));
    element.target = xmb_document_root(merge.result);
    merge_element(&element);
    g_clear_pointer(&merge.lists.census, g_array_unref);
    return merge.result;
}
