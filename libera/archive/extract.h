/* One extraction, as its three parts share it: the plan, the files and the listing. */
#pragma once

#include "archive/digest.h"
#include "base/arena.h"

#include <era/archive.h>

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
    gboolean convert; /* if it turns out to be an XMB */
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
    Arena arena;
} Extraction;

/* Chooses the entries and their names. Those that cannot be extracted are noted. */
gboolean extraction_plan(Extraction *extraction, GError **error);
/* Writes the listing to `path`, once all files are done. */
gboolean extraction_save_listing(const Extraction *extraction, const char *path, GError **error);
/* In a dry run: fails as writing a file with this hash to `path` would. */
gboolean extraction_foresee(const char *path, Fingerprint hash, GError **error);
