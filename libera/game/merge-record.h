/* The file in a merged folder that says what the merge was made from, and what it wrote.
 * docs/programming/stored-files.md has the format. */
#pragma once

#include "game/journal.h"

#include <era/game.h>

#define MERGE_RECORD_NAME ".erakit-merge"

/* A file as a merge found or left it. */
typedef struct {
    char *name;
    char *digest; /* XXH3-128; in version 1, SHA-256 */
    /* The size and the time of a large file that is no document, so that it need not be read again
     * while they stay the same. Otherwise NULL. */
    char *stamp;
    gboolean counts; /* for a source's file: it is no untouched copy */
} RecordedFile;

typedef struct {
    char *path;
    gboolean is_base; /* it is there only as the base of another */
    GPtrArray *files;
} RecordedSource;

typedef struct {
    char *mod;
    char *pattern;
} RecordedChoice;

typedef struct {
    char *game; /* a digest of the game's files that count; NULL in version 1 */
    GPtrArray *sources;
    GPtrArray *choices;
    /* In version 1, a name may be here with several digests after a merge that was cut short. */
    GPtrArray *files;
    /* The folders that were disabled to swap the merge in; NULL if that is not known. */
    GPtrArray *disabled;
} MergeRecord;

MergeRecord *merge_record_new(void);
void merge_record_free(MergeRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MergeRecord, merge_record_free)

/* Each copies its text. `files` is the record's or a source's. */
RecordedSource *merge_record_add_source(MergeRecord *record, const char *path, gboolean is_base);
RecordedFile *merge_record_add_file(GPtrArray *files, const char *name, const char *digest,
                                    const char *stamp);
void merge_record_add_choice(MergeRecord *record, const char *mod, const char *pattern);
/* The source with this path, or NULL. */
const RecordedSource *merge_record_source(const MergeRecord *record, const char *path);

/* `path` is for messages. */
MergeRecord *merge_record_parse(GBytes *bytes, const char *path, GError **error);
/* Fails with ERA_ERROR_NOT_FOUND if the folder has none. */
MergeRecord *merge_record_load(const char *folder, GError **error);
/* Makes it a part of the step of `journal`, which is that of `folder`, unless it is there already.
 */
gboolean merge_record_stage(const MergeRecord *record, const char *folder, Journal *journal,
                            GError **error);
