/* One build, as its parts share it:
 *
 *   build-plan.c     which entries the archive gets, and from which files
 *   build-entry.c    for one entry: copy it from the source, compile it, or pack it
 *   payload.c        compressing and hashing
 *   build-queue.c    from many threads to one writer, in order
 *   build.c          the whole */
#pragma once

#include "archive/budget.h"
#include "archive/listing.h"
#include "archive/payload.h"

typedef struct {
    ListingLine line;       /* a copy; made up for a file that the listing does not name */
    char *path;             /* of the file that it names, or NULL */
    char *xml_path;         /* of XML that lies beside a listed XMB, or NULL */
    char *twin_path;        /* of an XMB that lies beside XML that was extracted from it, or NULL */
    const EraEntry *origin; /* the source's entry that it was extracted from, or NULL */
    /* What came of it. */
    gboolean copied;
    gboolean compiled;
    gboolean changed;
    GError *error;
} BuildItem;

typedef struct BuildQueue BuildQueue;

/* Judges a finished archive, which lies at `path` and has not got its name yet. `source` is the
 * archive that its listing came from, or NULL. */
typedef gboolean (*BuildCheckFunc)(const EraBuildResult *result, const char *path,
                                   const EraArchive *source, gpointer data, GError **error);

/* era_archive_build, which fails if `check` does. That may be NULL. */
EraBuildResult *archive_build(const char *input, const EraBuildOptions *options,
                              BuildCheckFunc check, gpointer data, EraTask *task, GError **error);

typedef struct {
    const EraBuildOptions *options;
    EraTask *task;
    char *folder;
    char *listing_path; /* NULL for a folder without one */
    char *output;
    Listing *listing;
    EraArchive *source; /* or NULL */
    GArray *items;      /* of BuildItem */
    BuildQueue *queue;
    Budget documents;
    gint sizes_checked;
} Build;

static inline BuildItem *build_item(const Build *build, guint index)
{
    return &g_array_index(build->items, BuildItem, index);
}

/* Fills in all from `folder` to `items`. A listed file that is missing sets its item's `error`. */
gboolean build_plan(Build *build, const char *input, GError **error);
/* Fails if a file, or the stored ones together, pass the limits. */
gboolean build_check_sizes(const Build *build, GError **error);

/* Fills `payload` for the item at `index`. */
gboolean build_entry(Build *build, guint index, Payload *payload, GError **error);

BuildQueue *build_queue_new(ArchiveWriter *writer, guint count, EraTask *task);
void build_queue_free(BuildQueue *queue);
/* Waits until the item may take `size` bytes of memory. At most once for each. */
void build_queue_reserve(BuildQueue *queue, guint index, guint64 size);
/* Takes over the item's payload, and writes all that are next in line. Every item that was started
 * must come here. NULL stands for one that failed: nothing more is written then. */
gboolean build_queue_submit(BuildQueue *queue, guint index, Payload *payload, GError **error);
/* Whether it has stopped writing, so that packing is no use any more. */
gboolean build_queue_stopped(BuildQueue *queue);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BuildQueue, build_queue_free)
