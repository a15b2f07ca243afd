/* Whether a merged folder is still what its sources and the game make it. */
#pragma once

#include "game/merge-record.h"
#include "system/os.h"

/* As era_merge_find_stale. */
gboolean merge_find_stale(const EraGame *game, const char *folder, char **reason, GError **error);

/* A new reference to `game`, or to its originals if one of its archives was replaced. */
EraGame *merge_originals(const EraGame *game, EraTask *task, GError **error);
/* For MergeRecord.game: a digest of the game's versions of the files with these names. */
char *merge_game_digest(const EraGame *originals, const GPtrArray *names);

/* For RecordedFile.stamp; NULL for a file that gets none. */
char *merge_file_stamp(const char *name, const OsInfo *info);
/* A table of RecordedFiles, which it does not own, by their folded names. `files` may be NULL. */
GHashTable *merge_files_by_name(const GPtrArray *files);
/* For RecordedFile.digest. Free with g_free. */
char *merge_digest(const EraFile *file, GError **error);
/* The same for a file on disk: the one in that table if its stamp is the same. `stamp`, which may
 * be NULL, gets the file's. Free both with g_free. */
char *merge_file_digest(const EraFile *file, GHashTable *known, char **stamp, GError **error);
