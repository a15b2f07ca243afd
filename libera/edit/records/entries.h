/* An entry is an element that stands outside a record and is there only for it: an effect on it,
 * its icon, another unit's boarding move against it. A clone gets copies of its source's entries,
 * and they go when it is deleted. */
#pragma once

#include "edit/changes.h"
#include "edit/records/renames.h"

/* Whether the reference in the text of `node`, or in its `attribute`, says whose entry `node` is.
 * An effect has several: each of its targets is an entry, and so is the effect itself. */
gboolean entry_is_about(const XmbNode *node, const char *attribute);
gboolean entry_is_target(const XmbNode *node);

typedef struct {
    guint effects;
    guint icons;
    guint others;
} EntryCounts;

/* Adds after each entry of a renamed record a copy for the new name. `by_type` holds the old names
 * of the objects that an effect reaches through an object type of the same name. */
gboolean entries_copy(EraChanges *changes, Renames *renames, Renames *by_type, EntryCounts *counts,
                      EraTask *task, GError **error);
