/* Copying the game's files into folders: what extracting, `mod add` and `mod from` share. */
#pragma once

#include "system/folder.h"

#include <era/game.h>

typedef enum {
    COPY_FAILED,
    COPY_DONE, /* also if the file was there already, or XML that means the same */
    COPY_KEPT,
    COPY_CONFLICT,
} CopyOutcome;

typedef struct {
    const EraFile *file;
    Folder *folder;
    gboolean replace; /* what is there, whatever the rules say */
    /* copy_files fills in the rest. */
    CopyOutcome outcome;
    char *path; /* NULL in a dry run, for a file that is not there */
    gboolean converted;
    gboolean is_written; /* or would be, in a dry run */
    guint64 size;
} CopyItem;

typedef struct {
    gboolean raw; /* else an XMB becomes XML */
    gboolean dry_run;
    EraExisting existing;
} CopyRules;

/* An empty array of CopyItem, which frees their paths. */
GArray *copy_list_new(void);
void copy_list_add(GArray *items, const EraFile *file, Folder *folder);
/* A file that fails or is in the way is noted, and the rest go on. */
gboolean copy_files(GArray *items, CopyRules rules, EraTask *task, GError **error);
