/* Aligning two lists of elements that have one name and no keys to tell them apart. */
#pragma once

#include "compare/item.h"

/* For each of `after`, the index of the one of `before` that it is, perhaps changed or moved, or
 * NOWHERE. Free with g_free. */
guint32 *align_lists(Item *const *before, guint32 n_before, Item *const *after, guint32 n_after);
/* The same for elements that have one key. They are paired however little they share, so only the
 * longer list has any left over. */
guint32 *align_namesakes(Item *const *before, guint32 n_before, Item *const *after,
                         guint32 n_after);

/* Sets to NOWHERE as few of `indexes` as leaves the others rising. */
void align_keep_rising(guint32 *indexes, guint32 count);
