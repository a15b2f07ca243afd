/* The right side of the view of conflicts. Its buttons activate "conflict.choose" with a mod and a
 * pattern, "conflict.forget" with a pattern, and "conflict.more". */
#pragma once

#include <era/merge.h>
#include <gtk/gtk.h>

/* The first `most` conflicts of a record or file, with the game's and each mod's value. */
void conflict_cards_add_group(GtkBox *box, const EraMerge *merge, const EraConflictGroup *group,
                              guint most);
/* How each mod fares, and the first `most` choices that were made. */
void conflict_cards_add_overview(GtkBox *box, const EraMerge *merge, guint most);
