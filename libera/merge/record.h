/* The file in a merged folder that names its sources and the files that the merge wrote.
 * docs/merging.md has the format. */
#pragma once

#include "system/folder.h"

#define MERGE_RECORD_NAME ".erakit-merge"

typedef struct {
    char *name;
    char *digest;
} WrittenFile;

typedef struct {
    GPtrArray *sources;
    /* While a merge is being written, a name is here with its old and its new digest. */
    GArray *files;
} MergeRecord;

MergeRecord *merge_record_new(void);
void merge_record_free(MergeRecord *record);
void merge_record_add_file(MergeRecord *record, const char *name, const char *digest);

/* `path` is for messages. */
MergeRecord *merge_record_parse(GBytes *bytes, const char *path, GError **error);
/* Fails with ERA_ERROR_NOT_FOUND if the folder has none. */
MergeRecord *merge_record_load(Folder *folder, GError **error);
gboolean merge_record_save(const MergeRecord *record, Folder *folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MergeRecord, merge_record_free)
