/* What differs between two versions of one of the game's documents. */
#pragma once

#include <xmb/compare.h>

/* As xmb_node_diff, by the schema of the file `name`. An effect counts once for each target, so the
 * elements that `func` gets may be copies, which have the lines of their originals. */
gboolean diff_trees(const char *name, const XmbNode *before, const XmbNode *after,
                    XmbDifferenceFunc func, gpointer data, GError **error);
