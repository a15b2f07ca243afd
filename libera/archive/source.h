/* The archive that a listing came from. A build may replace it, so it lives on as a backup; an
 * update of the game may too, so its data files are kept beside the listing, as its base.
 * `folder` is always that of the listing. */
#pragma once

#include "archive/listing.h"
#include "archive/slot.h"
#include "system/output.h"

ListingSource source_classify(const EraArchive *archive);
/* `listing->source`, unless it is not safe to look there. */
const char *source_recorded(const Listing *listing, const char *folder);
/* The very archive of the listing, or NULL if it is gone. */
EraArchive *source_open_exact(const Listing *listing, const char *folder);
/* The later version that has taken its place, or NULL. A rebuilt archive is no later version. */
EraArchive *source_open_update(const Listing *listing, const char *folder);
/* Whether the source, which may be NULL, and the original of `slot` are different releases of the
 * publisher's. A map editor keeps the signature, so another one is no edit. */
gboolean source_is_other_release(const EraArchive *source, const Slot *slot);
/* Whether the source was an original of the game's archive in `slot`. `updated` tells whether the
 * game has a later one now. */
gboolean source_was_original(const Listing *listing, const char *folder, const Slot *slot,
                             gboolean *updated);

/* Whether an archive may be replaced by an update, so that its extraction needs a base. */
gboolean source_needs_base(const EraArchive *archive, const Listing *listing);
/* The caller commits it. */
Output *source_write_base(const EraArchive *archive, const Listing *listing, const char *folder,
                          GError **error);
void source_remove_base(const Listing *listing, const char *folder);
/* The source, or else its base: an archive with all its names, but maybe only some content. Or
 * NULL. */
EraArchive *source_open_base(const Listing *listing, const char *folder);
/* What the line's entry held when it was extracted; NULL if `base` lacks that, or is NULL. */
GBytes *source_read_line(const EraArchive *base, const ListingLine *line);

/* Whether `entry`, which may be NULL, has the content that the line was extracted from. */
gboolean source_entry_fits(const EraEntry *entry, const ListingLine *line);
