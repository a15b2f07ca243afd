/* All files below the current folder, in memory. */
#pragma once

#include <glib.h>

/* GBytes by path, with forward slashes. */
typedef GHashTable Snapshot;

/* It lives until the test ends. */
Snapshot *snapshot_take(void);
/* Makes the current folder hold exactly these files, and no empty folder. */
void snapshot_restore(Snapshot *snapshot);
/* Whether both hold the same under `path`, or both nothing. */
gboolean snapshot_agree(Snapshot *a, Snapshot *b, const char *path);
/* The sorted paths at which they do not, and then NULL. They live until the test ends. */
const char *const *snapshot_changes(Snapshot *a, Snapshot *b);
/* `what` says what was run, for the message. */
void snapshot_assert_same(Snapshot *found, Snapshot *expected, const char *what);
