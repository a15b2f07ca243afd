/* The `.eradef` listing: PhxTool's form, and the attributes that we add to it. */
#pragma once

#include "archive/digest.h"
#include "base/arena.h"

#include <era/archive.h>

#define LISTING_ENDING ".eradef"

typedef struct {
    const char *name;  /* of the file, with backslashes */
    const char *entry; /* in the archive: the same, unless the file is compiled */
    XmbChunk chunk;    /* its id, method, alignment and flags */
    guint64 time;
    XmbFormat format; /* the layout to compile into; XML means that it is packed as it is */
    Fingerprint hash; /* of the file as it was extracted */
    gboolean omitted; /* it was not extracted, and comes from the source */
    GBytes *text;     /* the content, if the listing holds that itself; else NULL */
    guint32 line;     /* 0 if it is in no file */
} ListingLine;

/* What the source was when it was extracted. */
typedef enum {
    LISTING_SOURCE_UNKNOWN,
    LISTING_SOURCE_SIGNED, /* the publisher's, for all that we know */
    LISTING_SOURCE_UNSIGNED,
    LISTING_SOURCE_INSTALLED, /* it stood in for an original */
} ListingSource;

typedef struct {
    const char *source; /* the absolute path of the archive that it came from, or NULL */
    Fingerprint source_hash;
    ListingSource source_kind;
    GBytes *footer; /* the source's (see footer.h), or NULL */
    GArray *lines;  /* of ListingLine */
    Arena arena;    /* for all text */
} Listing;

Listing *listing_new(void);
void listing_free(Listing *listing);

/* Names are checked to be safe. Messages start with `path:LINE`. */
Listing *listing_parse(GBytes *bytes, const char *path, GError **error);
Listing *listing_load(const char *path, GError **error);
GBytes *listing_write(const Listing *listing, GError **error);

/* The time as a listing holds it: in whole seconds, and 0 if it is no date. */
guint64 listing_time(guint64 time);

/* Whether somebody wrote the line, and it is no entry of the source. */
gboolean listing_line_is_added(const ListingLine *line);
/* Whether the file at `path` is, byte for byte, what was extracted for the line. */
gboolean listing_line_is_unedited(const ListingLine *line, const char *path);

static inline ListingLine *listing_line(const Listing *listing, guint index)
{
    return &g_array_index(listing->lines, ListingLine, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Listing, listing_free)

/* listing-texts.c */

/* Gives each line the text that `LocalFiles` holds for it. `bytes` are known to be well-formed. */
gboolean listing_read_texts(Listing *listing, GBytes *bytes, const char *path, GError **error);
/* The name as lines have it, in the listing's arena. */
const char *listing_keep_name(Listing *listing, const char *name);
