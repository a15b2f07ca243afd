/* What an element is about: the names in its text, its attributes and its children's text. Amounts
 * and switches are no part of that. */
#pragma once

#include "compare/item.h"

/* Whether `after` has another name in the place of one of those of `before`. */
gboolean subject_changed(const Item *before, const Item *after);
/* Whether that goes for two or more of them, and for at least half. It is another element then,
 * which only stands where the first one stood. */
gboolean subject_replaced(const Item *before, const Item *after);

gboolean subject_same(const Item *a, const Item *b);
