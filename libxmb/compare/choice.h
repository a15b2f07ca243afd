/* Asking the caller of a merge which version wins a conflict. */
#pragma once

#include "compare/slots.h"

typedef struct {
    XmbChoiceFunc func; /* NULL lets the last win */
    gpointer data;
} Chooser;

/* These two return the index of the winner among `sides`, at least one. They ask only if some
 * differ. `base` may be NULL. */

/* For the sides' `value`: the text or the `attribute` of an element. `path` is NULL for that of the
 * element. */
guint choose_value(const Chooser *chooser, Version base, const Version *sides, guint count,
                   const char *attribute, const char *path);
/* For whole elements. For XMB_CONFLICT_REMOVED, all that are there count as alike. */
guint choose_element(const Chooser *chooser, XmbConflictKind kind, Item *base, const Version *sides,
                     guint count);

/* An OrderChoiceFunc whose data is a Chooser. */
gboolean choose_order(const Slots *slots, guint32 slot, guint earlier, guint later,
                      gpointer chooser);
