/* What an element is about: the names in its text, its attributes and its children's text. Amounts
 * and switches are no part of that. */
#pragma once

#include "compare/item.h"

/* Whether `after` has other names in the place of two or more of those of `before`, and of at least
 * half. It is another element then, which only stands where the first one stood. */
gboolean subject_replaced(const Item *before, const Item *after);

gboolean subject_same(const Item *a, const Item *b);
