/* Aligning two lists of elements that have one name and no keys to tell them apart. */
#pragma once

#include "compare/item.h"

/* For each of `after`, the index of the one of `before` that it is, perhaps changed or moved, or
 * NOWHERE. With `all_alike`, elements may be paired however little they share. Free with g_free. */
guint32 *align_lists(Item *const *before, guint32 n_before, Item *const *after, guint32 n_after,
                     gboolean all_alike);

/* Sets to NOWHERE as few of `indexes` as leaves the others rising. */
void align_keep_rising(guint32 *indexes, guint32 count);
