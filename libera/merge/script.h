/* Merging trigger scripts, whose parts refer to each other by number. */
#pragma once

#include "merge/scope.h"
#include "schema/schema.h"

gboolean script_is_one(const SchemaFile *file);
/* Whether most of the ids that `root` shares with `base` stand for something else in it. It was
 * then written anew, and cannot be merged. */
gboolean script_is_rewritten(const XmbNode *base, const XmbNode *root);

XmbDocument *script_merge(const SchemaFile *file, const Versions *versions, Judge judge,
                          GError **error);
