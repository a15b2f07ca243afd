/* One extraction, as its parts share it: the plan, the refresh, the files and the listing. */
#pragma once

#include "archive/listing.h"
#include "system/folder.h"

/* Gives `current` with the changes that lead from `old` to `edited`, the file at `path`. */
typedef GBytes *(*ExtractCarryFunc)(const char *name, const char *path, GBytes *old, GBytes *edited,
                                    GBytes *current, EraTask *task, GError **error);

/* era_archive_extract, which gets `carry` from the part of the library that merges. */
EraExtractResult *archive_extract(const EraArchive *archive, const EraExtractOptions *options,
                                  ExtractCarryFunc carry, EraTask *task, GError **error);

typedef enum {
    OUTCOME_LEFT_OUT,
    OUTCOME_WRITTEN,
    OUTCOME_KEPT,
    OUTCOME_CONFLICT,
    OUTCOME_FAILED,
} Outcome;

/* What happens to one entry. */
typedef struct {
    const EraEntry *entry;
    const char *name; /* on disk, as stored; NULL keeps it out of the listing too */
    gboolean chosen;
    gboolean convert;           /* if it turns out to be an XMB */
    const ListingLine *earlier; /* its line in the outdated listing, or NULL */
    gboolean replace;           /* the file there is its earlier version, and unedited */
    Outcome outcome;
    gboolean on_disk; /* a file has its name now; the next three are about what that should hold */
    XmbFormat format; /* what it was converted from; XML if it was not */
    Fingerprint hash;
    guint64 size;
} ExtractStep;

typedef struct {
    const EraArchive *archive;
    const EraExtractOptions *options;
    EraTask *task;
    const char *listing_name;
    ExtractStep *steps; /* one for each entry */
    ExtractCarryFunc carry;
    Listing *outdated; /* the folder's, if it is of an earlier version of the archive; else NULL */
    EraArchive *base;  /* of that; see source.h */
    gboolean unfinished; /* a file is still of that version, so that listing must stay */
    Arena arena;
} Extraction;

/* Looks whether the listing at `path` is outdated. The other calls of a refresh need that it is. */
void refresh_begin(Extraction *extraction, const char *path);
/* Whether somebody took the entry's line out of the listing. It is always FALSE outside a refresh.
 */
gboolean refresh_was_dropped(const Extraction *extraction, const ExtractStep *step);
/* Brings edited files up to date, removes those that are gone, and marks those to replace. A file
 * that fails is noted; `conflicts` counts those that have no step. */
gboolean refresh_files(Extraction *extraction, Folder *folder, guint *conflicts, GError **error);
/* Keeps somebody's file as a `.bak` before the refresh rewrites it. */
gboolean refresh_keep_copy(const Extraction *extraction, const char *path, GError **error);

/* Chooses the entries and their names. Those that cannot be extracted are noted. */
gboolean extraction_plan(Extraction *extraction, GError **error);
/* Writes the listing to `path`, once all files are done. */
gboolean extraction_save_listing(const Extraction *extraction, const char *path, GError **error);
/* In a dry run: fails as writing a file with this hash to `path` would. */
gboolean extraction_foresee(const char *path, Fingerprint hash, GError **error);
