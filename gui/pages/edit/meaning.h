/* What a place in the text means. For a worker, and a lookup that has run. */
#pragma once

#include "pages/edit/lookup.h"

/* Help as Pango markup, or NULL if there is none. Free with g_free. */
char *meaning_describe(Lookup *lookup, EraTask *task);
/* The record whose form has the place, or NULL. `path` becomes the field's, or NULL; free it with
 * g_free. */
const EraRecord *meaning_find_record(Lookup *lookup, EraTask *task, char **path);
