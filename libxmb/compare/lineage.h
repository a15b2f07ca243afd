/* The versions of one element in a merge, of which some may be made from others.
 *
 * A list of versions is in the order of their `number`. One that is not on it has what its parent
 * has. `parents` is by `number`, and NULL if all are made from the base. */
#pragma once

#include "compare/item.h"

typedef struct {
    Item *item;        /* NULL if this version removes the element */
    guint number;      /* its index among the caller's versions */
    const char *value; /* where one attribute or the text is merged */
} Version;

/* The nearest version that the version `number` is made from, or NULL for the base. */
const Version *lineage_parent(const guint *parents, const Version *versions, guint count,
                              guint number);
/* The first version on the list that `version` goes back to; perhaps itself. */
const Version *lineage_root(const guint *parents, const Version *versions, guint count,
                            const Version *version);
/* Copies to `latest` the versions from which no other on the list is made. Returns how many. */
guint lineage_latest(const guint *parents, const Version *versions, guint count, Version *latest);
/* Leaves on the list only those of `kept` and those that they are made from, without any that
 * removes the element. Returns how many. */
guint lineage_keep(const guint *parents, Version *versions, guint count, const Version *kept,
                   guint n_kept);
