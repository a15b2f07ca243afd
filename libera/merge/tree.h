/* Merging the versions of a file's tree, in the way that its sort needs. */
#pragma once

#include "merge/scope.h"

/* Whether `root` can be merged with other versions of the file `name`. `base` is the version that
 * it was made from, or NULL for a file that mods add. */
gboolean tree_can_merge(const char *name, const XmbNode *base, const XmbNode *root);
/* For a file that is not part of a table in two files. The base may be NULL. */
XmbDocument *tree_merge(const char *name, const Versions *versions, Judge judge, GError **error);

/* The files of a pair in three states. A root is NULL where there is no such file. */
typedef struct {
    const XmbNode *old[PAIR];
    const XmbNode *edited[PAIR];
    const XmbNode *current[PAIR];
} Carrying;

/* For the judge of tree_carry, the numbers of the two sides. */
enum {
    CARRY_CURRENT,
    CARRY_EDITED,
};

/* Sets `carried` to `current` with the changes from `old` to `edited`, for the caller to free.
 * `key` is that of the first file. */
gboolean tree_carry(const char *key, const Carrying *files, Judge judge, XmbDocument *carried[PAIR],
                    GError **error);
