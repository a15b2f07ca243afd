/* A tree with what comparing asks of each element again and again: its key, its hash and its
 * children by index. Hashes only suggest; whatever they call equal is compared before it counts. */
#pragma once

#include "base/arena.h"

#include <xmb/compare.h>

/* No index. */
#define NOWHERE G_MAXUINT32

typedef struct Item Item;
struct Item {
    const XmbNode *node;
    const char *key;
    Item *parent;
    Item *children;
    guint32 n_children;
    XmbRuleFlags flags;
    guint64 name_hash;
    guint64 hash; /* of all that it means */
    /* For paths, set when one first leads through the parent. */
    guint32 ordinal; /* from 1 among the siblings of its name and key; 0 if it is the only one */
    guint32 label;   /* an attribute that no such sibling shares, or NOWHERE */
    gboolean children_labelled;
};

Item *item_tree_new(Arena *arena, const XmbNode *root, const XmbCompareOptions *options,
                    GError **error);

/* Whether they mean the same, where case counts only as the rules say. */
gboolean item_same(const Item *a, const Item *b);
/* The same for two texts, or two values of one attribute, of `item`. Either may be NULL. */
gboolean item_values_same(const Item *item, const char *a, const char *b);

static inline gboolean item_is_single_value(const Item *item)
{
    return (item->flags & (XMB_RULE_SINGLE | XMB_RULE_CONTAINER)) == XMB_RULE_SINGLE &&
           item->n_children == 0;
}

/* The position among its siblings, from 0. */
static inline guint32 item_index(const Item *item)
{
    return (guint32)(item - item->parent->children);
}

/* Orders by name and key. Siblings for which it gives 0 are of one sort. */
int item_compare_sort(const Item *a, const Item *b);
/* The children by sort, and within one in document order. Free with g_free. */
Item **item_children_by_sort(const Item *parent);
/* How many of `items`, from the first on, are of one sort with `sort`. */
guint32 item_count_of_sort(Item *const *items, guint32 count, const Item *sort);
/* So many indexes and one more, all NOWHERE. Free with g_free. */
guint32 *indexes_new(guint32 count);

/* Equal for a name in any case and for values that mean the same. */
guint64 field_hash(const char *name, const char *value);
/* A hash of the name and attributes alone. */
guint64 item_tag_hash(const Item *item);
/* Whether it looks like an amount, such as `-1.5f` or `0,2,0`, and not like a name. */
gboolean value_is_amount(const char *value);

static inline guint64 hashes_join(guint64 first, guint64 second)
{
    guint64 hash = (first ^ (first >> 29U)) * 0xBF58476D1CE4E5B9U + second;
    return (hash ^ (hash >> 32U)) * 0x94D049BB133111EBU;
}

#define COMPARE_NUMBERS(a, b) (((a) > (b)) - ((a) < (b)))

/* An index under a hash. Equal ones are found by sorting, which no input can make quadratic. */
typedef struct {
    guint64 hash;
    guint32 index;
} Mark;

GArray *marks_new(void);
void marks_add(GArray *marks, guint64 hash, guint32 index);
/* By hash, then by index. */
void marks_sort(GArray *marks);
/* Where the run of equal hashes that starts at `from` ends. */
guint marks_run_end(const GArray *marks, guint from);
#define marks_at(marks, at) g_array_index(marks, Mark, at)
