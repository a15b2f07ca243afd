/* Which children and attributes of one element are which of another version of it. */
#pragma once

#include "compare/item.h"

typedef struct {
    guint32
        *origins;   /* for each child of `after`, its index in `before`, or NOWHERE if it is new */
    guint32 *fates; /* for each child of `before`, its index in `after`, or NOWHERE if it is gone */
    guint32 *anchors; /* like `origins`, but NOWHERE for one that has moved, too */
} Match;

/* `before` may be NULL. */
Match match_children(const Item *before, const Item *after);
void match_clear(Match *match);
/* Takes the child `index` of `after` for a new one, and what it was matched with for gone. */
void match_undo(Match *match, guint32 index);

static inline gboolean match_moved(const Match *match, guint32 index)
{
    return match->origins[index] != match->anchors[index];
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Match, match_clear)

/* Hears of one attribute: `values` has its value in each of the elements, or NULL. */
typedef void (*MatchAttributeFunc)(const char *name, const char *const *values, gpointer data);

/* Calls `func` for each attribute that any of `items` has, in the order in which they first occur.
 * An item may be NULL. */
void match_attributes(Item *const *items, guint count, MatchAttributeFunc func, gpointer data);

/* Whether the elements have the same children, and differ in at most their text or one attribute.
 */
gboolean match_differ_in_one_value(Item *const *items, guint count);

/* Whether the attribute means nothing, so that its absence is no change. */
gboolean match_ignores_attribute(const char *name);
