/* The order of the children in a merged element. */
#pragma once

#include "compare/slots.h"

/* Hears that a move of the base's child `slot` was dropped. Both are indexes into the versions. */
typedef void (*OrderLostFunc)(const Slots *slots, guint32 slot, guint loser, guint winner,
                              gpointer data);

/* All slots, removed ones too, in the merged order. Where the versions' moves do not fit together,
 * only those of the last version that moves anything are made. Free with g_free. */
guint32 *order_slots(const Slots *slots, OrderLostFunc func, gpointer data);
