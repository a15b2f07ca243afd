/* The records that a clone is made of, and their new names. */
#pragma once

#include "data/renames.h"
#include "data/tables.h"

/* `source` first, then its members and all that they are upgraded to; for a leader, its tech and
 * the shadow techs that follow from that. Each gets its name in `renames`. Fails if `new_name` is
 * taken, or cannot be a record's name. */
GPtrArray *family_plan(const Tables *tables, const Record *source, const char *new_name,
                       Renames *renames, GError **error);
