#include "compare/slots.h"

#include <stdlib.h>

/* A name is a list's if at least one in so many of the parents that have it have it twice. Less
 * than that is taken for a slip: the retail data has a few fields twice. */
enum {
    LIST_RARITY = 10
};

static guint64 place_hash(const Item *item)
{
    return hashes_join(item->parent->name_hash, item->name_hash);
}

/* Adds a mark for each name below each parent, with index 1 if that parent repeats it. */
static void count_names(GArray *census, GArray *names, const Item *parent)
{
    g_array_set_size(names, 0);
    for (guint32 i = 0; i < parent->n_children; i++)
        marks_add(names, place_hash(&parent->children[i]), 0);
    marks_sort(names);
    for (guint from = 0, end = 0; from < names->len; from = end) {
        end = marks_run_end(names, from);
        marks_add(census, marks_at(names, from).hash, end - from > 1);
    }
    for (guint32 i = 0; i < parent->n_children; i++)
        count_names(census, names, &parent->children[i]);
}

/* The sorted place_hash of each name that the trees use as a list's. */
static GArray *take_census(const Lists *lists)
{
    g_autoptr(GArray) uses = marks_new();
    g_autoptr(GArray) names = marks_new();
    for (guint i = 0; i < lists->n_trees; i++)
        count_names(uses, names, lists->trees[i]);
    marks_sort(uses);

    GArray *census = marks_new();
    for (guint from = 0, end = 0; from < uses->len; from = end) {
        end = marks_run_end(uses, from);
        if (marks_at(uses, end - 1 - (end - from - 1) / LIST_RARITY).index)
            marks_add(census, marks_at(uses, from).hash, 0);
    }
    return census;
}

static int compare_mark_hashes(const void *a, const void *b)
{
    return COMPARE_NUMBERS(((const Mark *)a)->hash, ((const Mark *)b)->hash);
}

static gboolean marks_hold(const GArray *marks, guint64 hash)
{
    Mark wanted = {hash, 0};
    return marks->len &&
           bsearch(&wanted, marks->data, marks->len, sizeof(Mark), compare_mark_hashes);
}

gboolean lists_hold(Lists *lists, const Item *item)
{
    if (item->flags & (XMB_RULE_ITEM | XMB_RULE_SINGLE))
        return (item->flags & XMB_RULE_ITEM) != 0;
    if (!lists->census)
        lists->census = take_census(lists);
    return marks_hold(lists->census, place_hash(item));
}

/* An amount with attributes that say of what, as in <Cost Type="Power">2</Cost>. */
static gboolean is_labelled_amount(const Item *item)
{
    return item->n_children == 0 && item->node->n_attributes > 0 &&
           value_is_amount(item->node->text);
}

/* Of its name and its first attribute, which in many lists tells the items apart. */
static guint64 lead_hash(const Item *item)
{
    const XmbAttribute *first = item->node->n_attributes > 0 ? item->node->attributes : NULL;
    return hashes_join(item->name_hash, first ? field_hash(first->name, first->value) : 0);
}

/* Among the repeats, it stands for a name whose items are not told apart in that way. */
static guint64 no_lead_hash(const Item *item)
{
    return hashes_join(item->name_hash, 1);
}

static void add_repeated_leads(GArray *repeats, const Item *parent)
{
    g_autoptr(GArray) marks = marks_new();
    for (guint32 i = 0; parent && i < parent->n_children; i++)
        if (!parent->children[i].key)
            marks_add(marks, lead_hash(&parent->children[i]), i);
    marks_sort(marks);
    for (guint from = 0, end = 0; parent && from < marks->len; from = end) {
        end = marks_run_end(marks, from);
        if (end - from > 1)
            marks_add(repeats, no_lead_hash(&parent->children[marks_at(marks, from).index]), 0);
    }
}

static void add_repeats(GArray *repeats, const Item *parent)
{
    g_autoptr(GArray) marks = marks_new();
    for (guint32 i = 0; parent && i < parent->n_children; i++) {
        const Item *child = &parent->children[i];
        marks_add(marks, child->name_hash, 0);
        if (is_labelled_amount(child))
            marks_add(marks, item_tag_hash(child), 0);
    }
    marks_sort(marks);
    for (guint from = 0, end = 0; from < marks->len; from = end) {
        end = marks_run_end(marks, from);
        if (end - from > 1)
            marks_add(repeats, marks_at(marks, from).hash, 0);
    }
    add_repeated_leads(repeats, parent);
}

/* The names, and the tags of labelled amounts, that some version has twice among these children. */
static GArray *find_repeats(const Slots *slots)
{
    GArray *repeats = marks_new();
    add_repeats(repeats, slots->base);
    for (guint v = 0; v < slots->n_versions; v++)
        add_repeats(repeats, slots->versions[v].item);
    marks_sort(repeats);
    return repeats;
}

/* A child that one version adds. Those with one sort, identity and occurrence share a slot. */
typedef struct {
    Item *item;
    guint version;
    guint32 occurrence;
    guint64 identity;
    gboolean by_content;
} Addition;

static void identify(Addition *addition, Lists *lists, const GArray *repeats)
{
    const Item *item = addition->item;
    if (item->key || (item->flags & XMB_RULE_SINGLE) ||
        !(marks_hold(repeats, item->name_hash) || lists_hold(lists, item)))
        return;
    if (lists->has_rules && !item->flags && item->node->n_attributes > 0 &&
        marks_hold(repeats, item->name_hash) && !marks_hold(repeats, no_lead_hash(item))) {
        addition->identity = lead_hash(item);
        return;
    }
    addition->by_content = !is_labelled_amount(item) || marks_hold(repeats, item_tag_hash(item));
    addition->identity = addition->by_content ? item->hash : item_tag_hash(item);
}

static int compare_identities(const Addition *a, const Addition *b)
{
    if (a->identity != b->identity)
        return COMPARE_NUMBERS(a->identity, b->identity);
    return item_compare_sort(a->item, b->item);
}

static int compare_additions(const void *first, const void *second)
{
    const Addition *a = first;
    const Addition *b = second;
    int order = compare_identities(a, b);
    if (order == 0)
        order = COMPARE_NUMBERS(a->occurrence, b->occurrence);
    if (order == 0)
        order = COMPARE_NUMBERS(a->version, b->version);
    if (order != 0)
        return order;
    /* Of a field that is there several times the last counts, so they are numbered from there. */
    order = COMPARE_NUMBERS(item_index(a->item), item_index(b->item));
    return a->item->flags & XMB_RULE_SINGLE ? -order : order;
}

/* Sorts the additions so that those that share a slot are side by side. */
static void group_additions(const Slots *slots, Lists *lists, GArray *additions)
{
    g_autoptr(GArray) repeats = find_repeats(slots);
    for (guint i = 0; i < additions->len; i++)
        identify(&g_array_index(additions, Addition, i), lists, repeats);
    g_array_sort(additions, compare_additions);
    for (guint i = 1; i < additions->len; i++) {
        Addition *addition = &g_array_index(additions, Addition, i);
        if (addition->version == addition[-1].version &&
            compare_identities(addition, addition - 1) == 0)
            addition->occurrence = addition[-1].occurrence + 1;
    }
    g_array_sort(additions, compare_additions);
}

static gboolean share_a_slot(const Addition *a, const Addition *b)
{
    return a->version != b->version && a->occurrence == b->occurrence &&
           compare_identities(a, b) == 0 && (!a->by_content || item_same(a->item, b->item));
}

static void assign_additions(Slots *slots, Lists *lists, GArray *additions)
{
    if (additions->len > 0 && g_array_index(additions, Addition, 0).version !=
                                  g_array_index(additions, Addition, additions->len - 1).version)
        group_additions(slots, lists, additions);

    for (guint i = 0; i < additions->len; i++) {
        const Addition *addition = &g_array_index(additions, Addition, i);
        if (i == 0 || !share_a_slot(addition - 1, addition)) {
            g_array_append_val(slots->added_from, i);
            slots->count++;
        }
        Version version = {addition->item, slots->versions[addition->version].number};
        g_array_append_val(slots->added, version);
        slots->slots[addition->version][item_index(addition->item)] = slots->count - 1;
    }
    g_array_append_val(slots->added_from, additions->len);
}

/* A bare amount means something only by its place, so an equal one elsewhere is another one. */
static gboolean is_known_by_content(const Item *item)
{
    const XmbNode *node = item->node;
    return !item->key && !(item->flags & XMB_RULE_SINGLE) &&
           (node->first_child || node->n_attributes || !value_is_amount(node->text));
}

/* The sorted hashes of what the versions other than `but` add. */
static GArray *added_by_others(const Slots *slots, guint but)
{
    GArray *added = marks_new();
    for (guint v = 0; v < slots->n_versions; v++) {
        const Item *parent = slots->versions[v].item;
        for (guint32 i = 0; v != but && i < parent->n_children; i++)
            if (slots->matches[v].origins[i] == NOWHERE)
                marks_add(added, parent->children[i].hash, 0);
    }
    marks_sort(added);
    return added;
}

/* Where one version edits a child into what another adds, the edit counts as a removal and that
 * same addition. Otherwise the result would have it twice. */
static void split_edits(Slots *slots, guint version)
{
    const Item *parent = slots->versions[version].item;
    Match *match = &slots->matches[version];
    g_autoptr(GArray) added = NULL;
    for (guint32 i = 0; i < parent->n_children; i++) {
        const Item *child = &parent->children[i];
        guint32 origin = match->origins[i];
        if (origin == NOWHERE || child->hash == slots->base->children[origin].hash ||
            !is_known_by_content(child))
            continue;
        added = added ? added : added_by_others(slots, version);
        if (marks_hold(added, child->hash))
            match_undo(match, i);
    }
}

/* Versions that each remove another of several elements with one key all want one to stay. So the
 * last of them counts as changing those that it keeps, which makes that a conflict. */
static void keep_a_namesake(Slots *slots, Item *const *namesakes, guint32 count)
{
    g_autofree gboolean *removed = g_new0(gboolean, count);
    guint32 n_removed = 0;
    guint32 last = NOWHERE;
    for (guint v = 0; v < slots->n_versions; v++) {
        guint32 gone = 0;
        for (guint32 i = 0; i < count; i++) {
            if (slots->matches[v].fates[item_index(namesakes[i])] != NOWHERE)
                continue;
            gone++;
            n_removed += !removed[i];
            removed[i] = TRUE;
        }
        if (gone == count)
            return;
        last = gone > 0 ? v : last;
    }
    if (n_removed < count)
        return;
    if (!slots->keepers)
        slots->keepers = indexes_new(slots->n_base);
    for (guint32 i = 0; i < count; i++)
        slots->keepers[item_index(namesakes[i])] = last;
}

static void keep_namesakes(Slots *slots)
{
    g_autofree Item **sorted = item_children_by_sort(slots->base);
    for (guint32 from = 0, count = 0; from < slots->n_base; from += count) {
        count = item_count_of_sort(sorted + from, slots->n_base - from, sorted[from]);
        if (count > 1 && sorted[from]->key)
            keep_a_namesake(slots, sorted + from, count);
    }
}

Slots slots_new(Lists *lists, Item *base, const Version *versions, guint count)
{
    Slots slots = {
        .base = base,
        .versions = versions,
        .n_versions = count,
        .matches = g_new(Match, count),
        .slots = g_new(guint32 *, count),
        .n_base = base ? base->n_children : 0,
        .added = g_array_new(FALSE, FALSE, sizeof(Version)),
        .added_from = g_array_new(FALSE, FALSE, sizeof(guint)),
    };
    slots.count = slots.n_base;
    for (guint v = 0; v < count; v++)
        slots.matches[v] = match_children(base, versions[v].item);
    for (guint v = 0; base && v < count; v++)
        split_edits(&slots, v);
    if (base)
        keep_namesakes(&slots);

    g_autoptr(GArray) additions = g_array_new(FALSE, FALSE, sizeof(Addition));
    for (guint v = 0; v < count; v++) {
        Item *item = versions[v].item;
        slots.slots[v] = g_new(guint32, item->n_children + 1);
        for (guint32 i = 0; i < item->n_children; i++) {
            slots.slots[v][i] = slots.matches[v].origins[i];
            Addition addition = {.item = &item->children[i], .version = v};
            if (slots.slots[v][i] == NOWHERE)
                g_array_append_val(additions, addition);
        }
    }
    assign_additions(&slots, lists, additions);
    return slots;
}

void slots_clear(Slots *slots)
{
    for (guint v = 0; v < slots->n_versions; v++) {
        match_clear(&slots->matches[v]);
        g_free(slots->slots[v]);
    }
    g_free(slots->keepers);
    g_free(slots->matches);
    g_free(slots->slots);
    g_array_unref(slots->added);
    g_array_unref(slots->added_from);
}

const Version *slots_added(const Slots *slots, guint32 slot, guint *count)
{
    const guint *from = &g_array_index(slots->added_from, guint, slot - slots->n_base);
    *count = from[1] - from[0];
    return &g_array_index(slots->added, Version, from[0]);
}
