/* Changing several files of one folder as one step.
 *
 * The new files are written aside, in `.erakit-staging.tmp`. One rename makes that
 * `.erakit-commit`, and from then on the step counts: whoever opens the folder next moves the files
 * that are still there into their places. */
#pragma once

#include "system/output.h"

#include <era/core.h>

typedef struct Journal Journal;

/* Waits for the lock of `folder`, which need not exist yet, and finishes a step that was cut short.
 * The lock is not recursive: do not begin two for one folder. */
Journal *journal_begin(const char *folder, GError **error);
/* Drops what was not committed, and gives up the lock. */
void journal_free(Journal *journal);

/* Each `path` is absolute, lies below the folder and is given once. A file that is read-only or in
 * use is refused here, before anything has changed. */

/* Where to write the file's new content. Call output_commit and output_free on it. `flags` is
 * OUTPUT_FLUSH or OUTPUT_DEFAULT. */
Output *journal_open(Journal *journal, const char *path, OutputFlags flags, GError **error);
gboolean journal_write(Journal *journal, const char *path, GBytes *bytes, OutputFlags flags,
                       GError **error);
/* The folders that this leaves empty go too, short of the mod's levels. */
gboolean journal_remove(Journal *journal, const char *path, GError **error);

/* Fails with ERA_ERROR_CONFLICT, and changes nothing, if a file has changed since it was given. */
gboolean journal_commit(Journal *journal, GError **error);

/* Finishes a step that was cut short in `folder`, if there is one. */
gboolean journal_recover(const char *folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Journal, journal_free)
