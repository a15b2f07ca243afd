/* An archive's place in a folder, and the files beside it that tell what is an original there:
 *
 *   NAME.era.orig       the first original
 *   NAME.era.orig.2...  those that came with updates of the game, and sources that a build kept
 *   NAME.era.added      empty: there was no such archive
 *   NAME.era.installed  the signed archives that erakit has put here
 *
 * A signature block alone proves nothing, since a map editor leaves it in what it rebuilds. An
 * unsigned archive beside an original needs no record: nobody but a modder makes one. */
#pragma once

#include <era/archive.h>

#define SLOT_ADDED_ENDING ".added"

typedef struct {
    char *path;           /* of the archive, which need not exist */
    GPtrArray *originals; /* the paths of those that are kept, oldest first */
    char *added;          /* or NULL */
    GPtrArray *installed; /* the hashes of their tables, as text */
    GError *fault;        /* why the record could not be read, or NULL */
} Slot;

/* `path` is that of the archive or of one of its backups, in any case. */
void slot_load(Slot *slot, const char *path);
void slot_clear(Slot *slot);

/* The latest original that is kept, or NULL. */
const char *slot_kept_original(const Slot *slot);
/* Whether the archive that is there now stands in for an original, or for none. */
gboolean slot_is_replaced(const Slot *slot);
/* The path of what would be there without that; NULL if nothing would. */
const char *slot_original(const Slot *slot);

/* Whether nothing shows that somebody other than the publisher made `archive`. */
gboolean slot_is_publishers(const Slot *slot, const EraArchive *archive);
/* Whether `archive` is the original, or one that is kept. */
gboolean slot_has_original(const Slot *slot, const EraArchive *archive);
/* To be called before the archive at `path` takes the place: it is no update of the game. The
 * caller holds the folder's lock. */
gboolean slot_record(Slot *slot, const char *path, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Slot, slot_clear)
