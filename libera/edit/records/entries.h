/* A clone gets copies of its source's entries, and they go when it is deleted. */
#pragma once

#include "data/entries.h"
#include "data/renames.h"
#include "edit/changes.h"

typedef struct {
    guint effects;
    guint icons;
    guint others;
} EntryCounts;

/* Adds after each entry of a renamed record a copy for the new name. `by_type` holds the old names
 * of the objects that an effect reaches through an object type of the same name. */
gboolean entries_copy(EraChanges *changes, Renames *renames, Renames *by_type, EntryCounts *counts,
                      EraTask *task, GError **error);
