/* Merging the versions of one record of the objects, squads or techs. */
#pragma once

#include "merge/scope.h"
#include "schema/schema.h"

/* `records` has the record itself in place of each root, or NULL where a version or the base lacks
 * it. The result's root holds the merged record, or nothing. */
XmbDocument *record_merge(const SchemaFile *file, const Versions *records, Judge judge,
                          guint file_index, GError **error);
