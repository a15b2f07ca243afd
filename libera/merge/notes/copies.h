/* A new unit that is a copy of another has all of that one's upgrades, icons and places in lists.
 * They are no news, as long as they are the same. */
#pragma once

#include "data/tables.h"

/* Whether `added`, an element of `file`, is the entry of a record that only `after` has, and but
 * for the names of such records is like one of its siblings. */
gboolean copies_is_entry(const Tables *before, const Tables *after, const char *file,
                         const XmbNode *added);
