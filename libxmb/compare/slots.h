/* The children of several versions of one element, side by side. */
#pragma once

#include "compare/lineage.h"
#include "compare/match.h"

/* What is known of which elements are items of a list. */
typedef struct {
    Item *const *trees;
    guint n_trees;
    gboolean has_rules;
    GArray *census; /* made when first needed; the owner frees it */
} Lists;

/* Whether `item` is an item of a list. */
gboolean lists_hold(Lists *lists, const Item *item);

/* A slot is one child, whichever versions have it. The base's children have the first slots, and
 * what several versions add alike, or under one key, or as one field, shares a slot. */
typedef struct {
    Item *base; /* may be NULL */
    const Version *versions;
    guint n_versions;
    Match *matches;  /* for each version */
    guint32 **slots; /* for each version, the slot of each of its children */
    guint32 n_base;
    guint32 count;
    /* The versions of slot n_base + i are added[added_from[i]] up to added[added_from[i + 1]]. */
    GArray *added;
    GArray *added_from;
    /* NULL, or for each of the base's slots NOWHERE or a version for which to keep it is a change.
     */
    guint32 *keepers;
} Slots;

Slots slots_new(Lists *lists, Item *base, const Version *versions, guint count);
void slots_clear(Slots *slots);
/* The versions that add `slot`, which is not the base's. */
const Version *slots_added(const Slots *slots, guint32 slot, guint *count);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Slots, slots_clear)
