#include "compare/likeness.h"

#include <stdlib.h>

enum {
    MOST_TRAITS = 32,
    WEIGHT_MASK = 3,
};

static void add(Traits *traits, guint64 hash, guint weight)
{
    traits->hashes[traits->count++] = (hash & ~(guint64)WEIGHT_MASK) | weight;
}

/* Names say what an element is about, and amounts are what people tune. So a name weighs more, and
 * two different amounts still have their field in common. */
static void add_field(Traits *traits, const char *name, const char *value)
{
    gboolean amount = value_is_amount(value);
    add(traits, field_hash(name, value), amount ? 1 : 3);
    if (amount)
        add(traits, field_hash(name, ""), 1);
}

static int compare_hashes(const void *a, const void *b)
{
    return COMPARE_NUMBERS(*(const guint64 *)a, *(const guint64 *)b);
}

Traits traits_of(Arena *arena, const Item *item)
{
    const XmbNode *node = item->node;
    gsize parts = (gsize)node->n_attributes + item->n_children + 1;
    Traits traits = {.hashes = arena_alloc(arena, 2 * parts * sizeof(guint64))};

    if (*node->text)
        add_field(&traits, "", node->text);
    for (guint32 i = 0; i < node->n_attributes; i++)
        add_field(&traits, node->attributes[i].name, node->attributes[i].value);
    for (guint32 i = 0; i < item->n_children; i++) {
        const Item *child = &item->children[i];
        gboolean tunable = child->n_children > 0 || value_is_amount(child->node->text);
        add(&traits, child->hash, tunable ? 1 : 3);
        if (tunable)
            add(&traits, item_tag_hash(child), 1);
    }

    qsort(traits.hashes, traits.count, sizeof(guint64), compare_hashes);
    traits.count = MIN(traits.count, MOST_TRAITS);
    for (guint32 i = 0; i < traits.count; i++)
        traits.weight += (guint32)(traits.hashes[i] & WEIGHT_MASK);
    return traits;
}

guint traits_likeness(const Traits *a, const Traits *b)
{
    guint shared = 0;
    for (guint32 i = 0, j = 0; i < a->count && j < b->count;) {
        guint64 left = a->hashes[i];
        guint64 right = b->hashes[j];
        if (left == right)
            shared += (guint)(left & WEIGHT_MASK);
        i += left <= right;
        j += right <= left;
    }
    /* An element that has nothing in it is as near to any other as can be told. */
    if (a->weight == 0 || b->weight == 0)
        return LIKENESS_FULL / 4;
    return 2 * shared * LIKENESS_FULL / (a->weight + b->weight);
}
