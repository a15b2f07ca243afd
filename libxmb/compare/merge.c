#include "compare/choice.h"
#include "compare/order.h"
#include "compare/subject.h"

typedef struct {
    XmbDocument *result;
    Lists lists;
    Chooser chooser;
    const guint *parents;
    Arena arena;
} Merge;

/* One element that is being merged. `base` is NULL for one that the versions add. */
typedef struct {
    Merge *merge;
    Item *base;
    const Version *versions;
    guint count;
    XmbNode *target;
    Version *scratch; /* has room for twice the versions */
} Element;

/* One child on its way into the result. */
typedef struct {
    Merge *merge;
    Item *base;     /* may be NULL */
    Version *edits; /* the versions that change it */
    guint n_edits;
    Version *latest; /* those of them from which no other is made */
    guint n_latest;
} Child;

static void merge_element(Element element);

/* `values` has the base's value and then each version's. Its path is `path`, or else that of the
 * element or its `attribute`. */
static const char *merge_value(const Element *element, const char *const *values,
                               const char *attribute, const char *path)
{
    const guint *parents = element->merge->parents;
    Version *edits = element->scratch;
    guint n_edits = 0;
    for (guint v = 0; v < element->count; v++) {
        Version version = element->versions[v];
        const Version *parent = lineage_parent(parents, edits, n_edits, version.number);
        version.value = values[v + 1];
        if (!item_values_same(version.item, parent ? parent->value : values[0], version.value))
            edits[n_edits++] = version;
    }
    if (n_edits == 0)
        return values[0];
    Version *latest = element->scratch + element->count;
    guint n_latest = lineage_latest(parents, edits, n_edits, latest);
    Version base = {element->base, 0, values[0]};
    return latest[choose_value(&element->merge->chooser, base, latest, n_latest, attribute, path)]
        .value;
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

/* Goes on with only the first `count` of `latest`. */
static void keep_latest(Child *child, guint count)
{
    child->n_latest = count;
    child->n_edits =
        lineage_keep(child->merge->parents, child->edits, child->n_edits, child->latest, count);
}

static void keep_only(Child *child, guint index)
{
    child->latest[0] = child->latest[index];
    keep_latest(child, 1);
}

static guint choose_among_latest(const Child *child, XmbConflictKind kind)
{
    return choose_element(&child->merge->chooser, kind, child->base, child->latest,
                          child->n_latest);
}

/* `base` without its children. */
static Item *emptied(Merge *merge, const Item *base)
{
    Item *item = arena_alloc(&merge->arena, sizeof *item);
    XmbNode *node = arena_alloc(&merge->arena, sizeof *node);
    *node = *base->node;
    node->first_child = node->last_child = NULL;
    *item = *base;
    item->node = node;
    item->n_children = 0;
    item->hash = 0;
    return item;
}

/* Returns whether the child stays. If so, no version that removes it is left. */
static gboolean settle_removal(Child *child)
{
    guint present = 0;
    for (guint i = 0; i < child->n_latest; i++)
        present += child->latest[i].item != NULL;
    if (present == 0)
        return FALSE;
    if (child->base && (child->base->flags & XMB_RULE_CONTAINER)) {
        for (guint i = 0; i < child->n_edits; i++)
            if (!child->edits[i].item)
                child->edits[i].item = emptied(child->merge, child->base);
        lineage_latest(child->merge->parents, child->edits, child->n_edits, child->latest);
        return TRUE;
    }
    if (!child->latest[choose_among_latest(child, XMB_CONFLICT_REMOVED)].item)
        return FALSE;
    if (present == child->n_edits)
        return TRUE;
    guint kept = 0;
    for (guint i = 0; i < child->n_latest; i++)
        if (child->latest[i].item)
            child->latest[kept++] = child->latest[i];
    keep_latest(child, kept);
    return TRUE;
}

/* Whether both are values with the same attributes, so that the later one has all that it needs. */
static gboolean have_one_form(const Item *a, const Item *b)
{
    enum {
        MOST_ATTRIBUTES = 32
    };
    guint32 count = a->node->n_attributes;
    gboolean same = a->n_children + b->n_children == 0 && count == b->node->n_attributes &&
                    count <= MOST_ATTRIBUTES;
    for (guint32 i = 0; same && i < count; i++)
        same = xmb_node_attribute(b->node, a->node->attributes[i].name) != NULL;
    return same;
}

/* Two new records under one key are two things, and a blend would be neither. */
static gboolean can_blend_additions(const Child *child)
{
    const Item *last = child->latest[child->n_latest - 1].item;
    if (last->flags & (XMB_RULE_WHOLE | XMB_RULE_CONTAINER))
        return !(last->flags & XMB_RULE_WHOLE);
    Lists *lists = &child->merge->lists;
    if (!lists->has_rules || !(last->key || last->flags || lists_hold(lists, last)))
        return !last->key;
    for (guint i = 0; i < child->n_latest; i++)
        if (!have_one_form(child->latest[i].item, last))
            return FALSE;
    return TRUE;
}

static const Item *first_added(const Child *child, const Version *version)
{
    return lineage_root(child->merge->parents, child->edits, child->n_edits, version)->item;
}

/* Goes on with the versions that go back to one addition, and takes that for their base. */
static void settle_additions(Child *child)
{
    const Item *added = first_added(child, &child->latest[0]);
    for (guint i = 1; i < child->n_latest; i++) {
        if (item_same(added, first_added(child, &child->latest[i])))
            continue;
        if (can_blend_additions(child))
            return;
        gboolean is_record = added->key && !(added->flags & XMB_RULE_ITEM);
        guint winner =
            choose_among_latest(child, is_record ? XMB_CONFLICT_ADDED : XMB_CONFLICT_VALUE);
        added = first_added(child, &child->latest[winner]);
        break;
    }
    guint kept = 0;
    for (guint i = 0; i < child->n_latest; i++)
        if (item_same(added, first_added(child, &child->latest[i])))
            child->latest[kept++] = child->latest[i];
    keep_latest(child, kept);
    child->base = child->edits[0].item;
    if (child->n_edits == child->n_latest)
        keep_only(child, kept - 1);
}

typedef gboolean (*ClashFunc)(const Child *child, const Item *item, const Item *proposed);

/* Lets the caller decide between the version `proposed` and the earlier ones that clash with it. */
static void settle_clashes(Child *child, guint proposed, ClashFunc clashes)
{
    g_autofree Version *sides = g_new(Version, child->n_latest);
    Version winner = child->latest[proposed];
    guint n_sides = 0;
    guint kept = 0;
    for (guint i = 0; i < child->n_latest; i++) {
        if (i < proposed && clashes(child, child->latest[i].item, winner.item))
            sides[n_sides++] = child->latest[i];
        else
            child->latest[kept++] = child->latest[i];
    }
    sides[n_sides++] = winner;
    guint chosen =
        choose_element(&child->merge->chooser, XMB_CONFLICT_VALUE, child->base, sides, n_sides);
    if (sides[chosen].number != winner.number) {
        child->latest[0] = sides[chosen];
        kept = 1;
    }
    keep_latest(child, kept);
}

/* In <Command Type="Research">armor</Command> the attributes say what the name is. Where a version
 * changes both and loses the name, its attributes must go too. */
static gboolean is_outnamed(const Child *child, const Item *item, const Item *proposed)
{
    const char *own = item->node->text;
    guint64 tag = item_tag_hash(item);
    return !item_values_same(item, own, child->base->node->text) &&
           !item_values_same(item, own, proposed->node->text) &&
           tag != item_tag_hash(child->base) && tag != item_tag_hash(proposed);
}

/* An item that a version turns into another one takes no changes that were meant for the old one,
 * such as its amount. A caller who gives rules wants no item that nobody wrote. */
static gboolean is_other_item(const Child *child, const Item *item, const Item *proposed)
{
    gboolean (*turned)(const Item *, const Item *) =
        child->merge->lists.has_rules ? subject_changed : subject_replaced;
    return (turned(child->base, proposed) || turned(child->base, item)) &&
           !subject_same(item, proposed) && lists_hold(&child->merge->lists, child->base);
}

static gboolean differ_in_one_value(const Child *child)
{
    g_autofree Item **items = g_new(Item *, child->n_edits + 1);
    items[0] = child->base;
    for (guint i = 0; i < child->n_edits; i++)
        items[i + 1] = child->edits[i].item;
    return match_differ_in_one_value(items, child->n_edits + 1);
}

static void settle_edits(Child *child)
{
    const Item *base = child->base;
    if (base->flags & XMB_RULE_WHOLE) {
        /* A conflict over one value is told as that, and gives one version's element as well. */
        if (!differ_in_one_value(child))
            keep_only(child, choose_among_latest(child, XMB_CONFLICT_VALUE));
        return;
    }
    if (base->key)
        return;
    if (base->n_children == 0 && !value_is_amount(base->node->text)) {
        guint last = child->n_latest - 1;
        while (last > 0 &&
               item_values_same(base, child->latest[last].item->node->text, base->node->text))
            last--;
        settle_clashes(child, last, is_outnamed);
    }
    if (child->n_latest > 1)
        settle_clashes(child, child->n_latest - 1, is_other_item);
}

static void append_child(const Element *parent, Child *child)
{
    Merge *merge = parent->merge;
    if (child->n_edits == 0) {
        if (child->base)
            xmb_document_append_copy(merge->result, parent->target, child->base->node);
        return;
    }
    child->n_latest = lineage_latest(merge->parents, child->edits, child->n_edits, child->latest);
    if (!settle_removal(child))
        return;
    if (child->n_latest > 1 && !child->base)
        settle_additions(child);
    if (child->n_latest > 1 && child->base)
        settle_edits(child);

    const XmbNode *last = child->latest[child->n_latest - 1].item->node;
    if (child->n_latest == 1) {
        xmb_document_append_copy(merge->result, parent->target, last);
        return;
    }
    XmbNode *target = xmb_document_append(merge->result, parent->target, last->name, NULL);
    merge_element((Element){merge, child->base, child->edits, child->n_edits, target});
}

static void merge_child(const Element *parent, const Slots *slots, guint32 slot)
{
    Item *base = slot < slots->n_base ? &slots->base->children[slot] : NULL;
    Child child = {parent->merge, base, parent->scratch, 0, parent->scratch + parent->count};
    guint n_added = 0;
    const Version *added = base ? NULL : slots_added(slots, slot, &n_added);
    for (guint v = 0, next = 0; v < parent->count; v++) {
        Version version = {NULL, parent->versions[v].number};
        if (base && slots->matches[v].fates[slot] != NOWHERE)
            version.item = &parent->versions[v].item->children[slots->matches[v].fates[slot]];
        else if (next < n_added && added[next].number == version.number)
            version.item = added[next++].item;

        const Version *up =
            lineage_parent(parent->merge->parents, child.edits, child.n_edits, version.number);
        const Item *before = up ? up->item : base;
        gboolean same =
            before && version.item ? item_same(before, version.item) : before == version.item;
        if (!same || (base && slots->keepers && slots->keepers[slot] == v))
            child.edits[child.n_edits++] = version;
    }
    append_child(parent, &child);
}

static void merge_element(Element element)
{
    g_autofree Version *scratch = g_new(Version, 2 * (gsize)element.count + 1);
    element.scratch = scratch;
    merge_own_fields(&element);

    Merge *merge = element.merge;
    g_auto(Slots) slots = slots_new(&merge->lists, element.base, element.versions, element.count);
    g_autofree guint32 *order = order_slots(&slots, choose_order, &merge->chooser);
    for (guint32 i = 0; i < slots.count; i++)
        merge_child(&element, &slots, order[i]);
}

XmbDocument *xmb_node_merge_choosing(const XmbNode *base, const XmbNode *const *versions,
                                     const guint *parents, guint count,
                                     const XmbCompareOptions *options, XmbChoiceFunc func,
                                     gpointer data, GError **error)
{
    g_auto(Arena) arena = {0};
    g_autofree Item **trees = g_new(Item *, count + 1);
    g_autofree const char **names = g_new0(const char *, count + 1);
    g_autofree Version *roots = g_new(Version, 3 * (gsize)count + 1);
    for (guint i = 0; i <= count; i++) {
        const XmbNode *root = i > 0 ? versions[i - 1] : base;
        trees[i] = item_tree_new(&arena, root, options, error);
        if (!trees[i])
            return NULL;
        names[i] = g_ascii_strcasecmp(root->name, base->name) == 0 ? base->name : root->name;
        if (i > 0)
            roots[i - 1] = (Version){trees[i], i - 1};
    }

    Merge merge = {.lists = {trees, count + 1, options && options->rule},
                   .chooser = {func, data},
                   .parents = parents};
    Element element = {&merge, trees[0], roots, count, .scratch = roots + count};
    merge.result = xmb_document_new(merge_value(&element, names, NULL, "name()"));
    element.target = xmb_document_root(merge.result);
    merge_element(element);
    g_clear_pointer(&merge.lists.census, g_array_unref);
    arena_clear(&merge.arena);
    return merge.result;
}

typedef struct {
    XmbConflictFunc func;
    gpointer data;
} Listener;

static guint report_losers(const XmbChoice *choice, gpointer data)
{
    const Listener *listener = data;
    const XmbSide *winner = &choice->sides[choice->n_sides - 1];
    for (const XmbSide *side = choice->sides; side < winner; side++)
        if (side->alike != winner->alike)
            listener->func(&(XmbConflict){choice->kind, choice->path, choice->base.value,
                                          side->version, side->value, winner->version,
                                          winner->value},
                           listener->data);
    return choice->n_sides - 1;
}

XmbDocument *xmb_node_merge(const XmbNode *base, const XmbNode *const *versions, guint count,
                            const XmbCompareOptions *options, XmbConflictFunc func, gpointer data,
                            GError **error)
{
    return xmb_node_merge_choosing(base, versions, NULL, count, options,
                                   func ? report_losers : NULL, &(Listener){func, data}, error);
}
