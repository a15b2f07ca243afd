/* The order in which the game loads its archives. */
#pragma once

#include <glib.h>

/* The rank of every archive that the game does not always load: it belongs to a map. */
#define ORDER_MAP 100

/* Of two archives, the one of the higher rank wins. `name` is a path or a name, in any case, with
 * or without `.era`. */
int order_rank(const char *name);
/* Orders two such names, in a GPtrArray, by rank and then by name. */
int order_compare(gconstpointer a, gconstpointer b);
/* The last part of `name` without `.era`, `.era.bin`, `.era.orig` or `.eradef`. */
char *order_stem(const char *name);
