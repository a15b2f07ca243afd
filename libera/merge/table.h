/* Merging the objects, the squads or the techs.
 *
 * A record can stand in either of the table's two files. Merging each file by itself would leave
 * one mod's change behind in a record that another has moved away, or define the record twice. So
 * the records are merged one by one, wherever they stand. Of each version only the records that
 * differ from all earlier ones are kept, so that many mods need little memory. */
#pragma once

#include "merge/scope.h"

typedef struct TableMerge TableMerge;

/* The key of the file that the game appends to the file `key`, or the other way round; NULL for any
 * other file. `is_update`, which may be NULL, tells which of the two `key` is. */
const char *table_partner(const char *key, gboolean *is_update);

/* `key` is either file's. A root is NULL where there is no such file. Those of `base` must outlive
 * the merge. */
TableMerge *table_merge_new(const char *key, const XmbNode *const base[PAIR]);
void table_merge_free(TableMerge *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TableMerge, table_merge_free)

/* Adds what the game would load with `mod`, which is made from the mod `parent` or from NO_MOD.
 * The trees are not needed afterwards. */
void table_merge_add(TableMerge *table, const XmbNode *const roots[PAIR], guint mod, guint parent);
/* Sets `merged` to both files, for the caller to free; one that nobody has is NULL. */
gboolean table_merge_finish(TableMerge *table, Judge judge, XmbDocument *merged[PAIR],
                            GError **error);
