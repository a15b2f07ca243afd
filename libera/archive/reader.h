/* The inside of an open archive, for the code that extracts and builds. */
#pragma once

#include "archive/format.h"
#include "base/arena.h"
#include "system/output.h"

#include <era/archive.h>

typedef struct {
    EraEntry entry; /* first, so that an EraEntry leads to its item */
    ArchiveRecord record;
    const char *fault; /* what the table alone shows to be wrong with it, or NULL */
} ArchiveItem;

struct EraArchive {
    EraArchiveInfo info;
    int fd;
    gboolean owns_fd;
    Output *spool;    /* holds what came from a pipe */
    guint64 readable; /* the size, less a last block that is cut and so cannot be decrypted */
    gboolean header_intact;
    Fingerprint fingerprint; /* of the header and table, and so of all that the archive holds */
    Fingerprint signature;   /* of the header's extension, which holds that */
    GBytes *footer;          /* see footer.h; or NULL */
    ArchiveItem names;
    ArchiveItem *items;
    guint count;
    char *name_text;
    Arena arena;
    GHashTable *by_name; /* made on first use */
};

static inline const ArchiveItem *archive_item(const EraEntry *entry)
{
    return (const ArchiveItem *)entry;
}

/* The Rust phxtool writes an Adler-32 of 0 and one id in every record. Its Tiger hashes hold. */
static inline gboolean archive_item_has_checksums(const ArchiveItem *item)
{
    return item->record.chunk.adler != 0;
}

/* The entry's id, or where that tells nothing, the hash of its stored bytes. */
static inline guint64 archive_entry_id(const EraEntry *entry)
{
    const ArchiveItem *item = archive_item(entry);
    return archive_item_has_checksums(item) ? entry->id : item->record.tiger[0];
}

/* table.c */

/* Fills in the rest of an archive that has its file, path and size. */
gboolean archive_read_table(EraArchive *archive, GError **error);

/* archive.c */

/* NULL unless `path`, which may be NULL, is an ordinary file and an archive. */
EraArchive *archive_open_if_file(const char *path);
/* The first entry of exactly this name, but for case and slashes; or NULL. */
const EraEntry *archive_lookup(const EraArchive *archive, const char *name);
/* Whether an earlier entry has the same name, so that this one does not count. */
gboolean archive_entry_is_repeat(const EraArchive *archive, const EraEntry *entry);
/* The file's name without its folder, and without the `.orig` of a backup. */
char *archive_own_name(const char *path);
/* The file's name without its folder and without `.era`, `.era.bin` or `.era.orig`. */
char *archive_stem(const char *path);

/* entry.c */

/* Decrypted bytes from anywhere below `readable`. Messages here do not name the file. */
GBytes *archive_read_range(const EraArchive *archive, guint64 offset, gsize size, GError **error);
/* The same for any size, in pieces. */
gboolean archive_send_range(const EraArchive *archive, guint64 offset, guint64 size,
                            EraSinkFunc sink, gpointer data, GError **error);

/* These four are the public calls' kin. Their messages start with `ARCHIVE: NAME: `. */
GBytes *archive_read_stored(const EraArchive *archive, const EraEntry *entry, gboolean verify,
                            GError **error);
gboolean archive_send_stored(const EraArchive *archive, const EraEntry *entry, gboolean verify,
                             EraSinkFunc sink, gpointer data, GError **error);
GBytes *archive_read_entry(const EraArchive *archive, const EraEntry *entry, gboolean verify,
                           GError **error);
gboolean archive_send_entry(const EraArchive *archive, const EraEntry *entry, gboolean verify,
                            EraSinkFunc sink, gpointer data, GError **error);

/* Whether the entry is small enough to be read in one piece. */
gboolean archive_entry_is_whole(const EraEntry *entry);
/* Looks at the first bytes alone, for an entry that is too large to read on the off chance. */
gboolean archive_entry_is_xmb(const EraArchive *archive, const EraEntry *entry);
/* `ARCHIVE: NAME`, to be freed with g_free. */
char *archive_entry_label(const EraArchive *archive, const EraEntry *entry);
/* Parses `bytes`, the content of `entry`, and writes them as XML. `format` may be NULL. */
GBytes *archive_entry_to_xml(const EraArchive *archive, const EraEntry *entry, GBytes *bytes,
                             XmbFormat *format, GError **error);

/* verify.c */

/* The hashes of its stored bytes, or with `unpacked` of its content. It takes little memory. */
gboolean archive_digest_entry(const EraArchive *archive, const EraEntry *entry, gboolean unpacked,
                              Digest *digest, EraTask *task, GError **error);
/* Notes what is wrong outside the entries: the header, the names, the size. Returns how many. */
guint archive_note_frame(const EraArchive *archive, EraSeverity severity, EraTask *task);

/* save.c */

/* An EraSinkFunc for an Output. */
gboolean archive_write_piece(const guint8 *bytes, gsize size, gpointer output, GError **error);
