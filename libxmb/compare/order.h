/* The order of the children in a merged element. */
#pragma once

#include "compare/slots.h"

/* Asked where a move of the base's child `slot` would be dropped for the moves of a later version.
 * Both are indexes into the versions. Returns whether the earlier one shall have its way. */
typedef gboolean (*OrderChoiceFunc)(const Slots *slots, guint32 slot, guint earlier, guint later,
                                    gpointer data);

/* All slots, removed ones too, in the merged order. Where the versions' moves do not fit together,
 * only those of one version are made: by default the last that moves anything. Free with g_free. */
guint32 *order_slots(const Slots *slots, OrderChoiceFunc func, gpointer data);
