#include "archive/source.h"

#include "archive/file.h"
#include "archive/reader.h"
#include "archive/writer.h"
#include "base/name.h"
#include "system/folder.h"
#include "system/original.h"
#include "system/os.h"
#include <era/file-names.h>

ListingSource source_classify(const EraArchive *archive)
{
    if (!archive->owns_fd)
        return LISTING_SOURCE_UNKNOWN;
    g_auto(Slot) slot = {0};
    slot_load(&slot, archive->info.path);
    if (slot_is_publishers(&slot, archive))
        return LISTING_SOURCE_SIGNED;
    return slot_has_original(&slot, archive) ? LISTING_SOURCE_UNSIGNED : LISTING_SOURCE_INSTALLED;
}

static gboolean is_on_network(const char *path)
{
    return G_IS_DIR_SEPARATOR(path[0]) && G_IS_DIR_SEPARATOR(path[1]) &&
           !(path[2] == '?' && path[3] && path[4] && path[5] == ':');
}

/* A stranger's listing must not make Windows sign in to a server of their choosing. */
const char *source_recorded(const Listing *listing, const char *folder)
{
    if (!listing->source || !is_on_network(listing->source))
        return listing->source;
    g_autofree char *real = os_real_path(folder);
    return real && is_on_network(real) ? listing->source : NULL;
}

/* At `path`, or as one of its backups. */
static EraArchive *open_exact(const Listing *listing, const char *path)
{
    for (guint number = 0;; number++) {
        g_autofree char *candidate = number ? original_path(path, number) : g_strdup(path);
        if (number && os_kind(candidate) == OS_MISSING)
            return NULL;
        g_autoptr(EraArchive) archive = archive_open_if_file(candidate);
        if (archive && fingerprint_equal(archive->fingerprint, listing->source_hash))
            return g_steal_pointer(&archive);
    }
}

EraArchive *source_open_exact(const Listing *listing, const char *folder)
{
    if (!listing->source)
        return NULL;
    const char *recorded = source_recorded(listing, folder);
    EraArchive *archive = recorded ? open_exact(listing, recorded) : NULL;

    /* The archive and the folder may have moved together. */
    static const char *const NEARBY[] = {"..", "."};
    for (gsize i = 0; !archive && i < G_N_ELEMENTS(NEARBY); i++) {
        g_autofree char *path =
            g_build_filename(folder, NEARBY[i], name_last_part(listing->source), NULL);
        archive = open_exact(listing, path);
    }
    return archive;
}

/* A listing of 1.0.0 does not say, and most come from the game's own archives. */
static ListingSource source_kind(const Listing *listing, const char *folder)
{
    if (listing->source_kind != LISTING_SOURCE_UNKNOWN)
        return listing->source_kind;
    g_autoptr(EraArchive) source = source_open_exact(listing, folder);
    return source ? source_classify(source) : LISTING_SOURCE_SIGNED;
}

EraArchive *source_open_update(const Listing *listing, const char *folder)
{
    const char *recorded = source_recorded(listing, folder);
    if (!recorded || !fingerprint_known(listing->source_hash))
        return NULL;
    g_auto(Slot) slot = {0};
    slot_load(&slot, recorded);
    g_autoptr(EraArchive) now = archive_open_if_file(slot_original(&slot));
    if (!now || fingerprint_equal(now->fingerprint, listing->source_hash))
        return NULL;
    /* An unsigned archive in a signed one's place is a build that was copied there by hand, and the
     * other way round Steam has put the original back. */
    ListingSource kind =
        slot_is_publishers(&slot, now) ? LISTING_SOURCE_SIGNED : LISTING_SOURCE_UNSIGNED;
    return kind == source_kind(listing, folder) ? g_steal_pointer(&now) : NULL;
}

gboolean source_is_other_release(const EraArchive *source, const Slot *slot)
{
    g_autoptr(EraArchive) now = source ? archive_open_if_file(slot_original(slot)) : NULL;
    return now && slot_is_publishers(slot, now) && slot_is_publishers(slot, source) &&
           !fingerprint_equal(now->signature, source->signature);
}

static gboolean came_from(const Listing *listing, const char *folder, const Slot *slot)
{
    const char *recorded = source_recorded(listing, folder);
    if (!recorded)
        return FALSE;
    g_auto(Slot) own = {0};
    slot_load(&own, recorded);
    return os_same_file(own.path, slot->path);
}

gboolean source_was_original(const Listing *listing, const char *folder, const Slot *slot,
                             gboolean *updated)
{
    g_autoptr(EraArchive) now = archive_open_if_file(slot_original(slot));
    *updated = now && !fingerprint_equal(now->fingerprint, listing->source_hash);
    if (!*updated)
        return now != NULL;
    g_autoptr(EraArchive) source = source_open_exact(listing, folder);
    if (source_is_other_release(source, slot) ||
        (source && slot_is_publishers(slot, source) && slot_has_original(slot, source)))
        return TRUE;
    if (!came_from(listing, folder, slot))
        return FALSE;
    g_autoptr(EraArchive) update = source_open_update(listing, folder);
    *updated = update != NULL;
    return update || listing->source_kind == LISTING_SOURCE_SIGNED;
}

/* The base */

/* Named after the source, so that a new one never spoils that of the listing which is still there.
 */
static char *base_name(const Listing *listing)
{
    g_autofree char *table = fingerprint_text(listing->source_hash);
    return g_strdup_printf(".erakit-base-%.8s", table);
}

static char *find_base(const Listing *listing, const char *folder)
{
    g_autofree char *name = base_name(listing);
    g_autoptr(Folder) inside = folder_new(folder);
    return folder_find(inside, name, NULL);
}

gboolean source_needs_base(const EraArchive *archive, const Listing *listing)
{
    if (listing->source_kind != LISTING_SOURCE_UNSIGNED)
        return listing->source_kind == LISTING_SOURCE_SIGNED;
    g_autofree char *folder = g_path_get_dirname(archive->info.path);
    g_autofree char *root = g_build_filename(folder, "root.era", NULL);
    return os_kind(root) == OS_FILE;
}

static gboolean is_needed(const EraEntry *entry, const ListingLine *line)
{
    return !line->omitted && era_name_is_data(entry->name) && archive_entry_is_whole(entry);
}

/* The stored bytes, which are verified when they are needed. */
static gboolean add_to_base(ArchiveWriter *writer, const EraArchive *archive,
                            const ListingLine *line, GError **error)
{
    const EraEntry *entry = archive_lookup(archive, line->entry);
    g_autoptr(GBytes) stored =
        is_needed(entry, line) ? archive_read_stored(archive, entry, FALSE, NULL) : NULL;
    ArchiveRecord record = {0};
    if (stored)
        record = archive_item(entry)->record;
    else
        archive_record_set_digest(&record, digest_of("", 0));
    record.chunk.align = 0;
    if (!archive_writer_begin(writer, record.chunk.align, error) ||
        (stored && !archive_writer_append(g_bytes_get_data(stored, NULL), g_bytes_get_size(stored),
                                          writer, error)))
        return FALSE;
    archive_writer_end(writer, &record);
    return TRUE;
}

static gboolean write_part(const EraArchive *archive, const GPtrArray *lines, Output *output,
                           const char *path, GError **error)
{
    g_autofree const char **names = g_new(const char *, lines->len + 1);
    for (guint i = 0; i < lines->len; i++)
        names[i] = ((const ListingLine *)lines->pdata[i])->entry;
    g_autoptr(ArchiveWriter) writer =
        archive_writer_new(output, path, FALSE, names, lines->len, error);
    if (!writer)
        return FALSE;
    for (guint i = 0; i < lines->len; i++)
        if (!add_to_base(writer, archive, lines->pdata[i], error))
            return FALSE;
    guint64 size = 0;
    return archive_writer_finish(writer, &size, error);
}

Output *source_write_base(const EraArchive *archive, const Listing *listing, const char *folder,
                          GError **error)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    guint64 needed = 0;
    for (guint i = 0; i < listing->lines->len; i++) {
        ListingLine *line = listing_line(listing, i);
        const EraEntry *entry = archive_lookup(archive, line->entry);
        if (entry)
            g_ptr_array_add(lines, line);
        needed += entry && is_needed(entry, line) ? entry->stored_size : 0;
    }
    g_autofree char *name = base_name(listing);
    g_autoptr(Folder) inside = folder_new(folder);
    g_autofree char *path = folder_place(inside, name, NULL, error);
    g_autoptr(Output) output = path ? output_open(path, OUTPUT_REPLACE, error) : NULL;
    if (!output)
        return NULL;
    /* Where little can be left out, a copy is much quicker, since it needs no decrypting. */
    const OpenFile whole = {archive->info.path, archive->fd, archive->info.size};
    gboolean written = needed >= whole.size / 4 * 3
                           ? open_file_send(&whole, archive_write_piece, output, NULL, error)
                           : write_part(archive, lines, output, path, error);
    return written ? g_steal_pointer(&output) : NULL;
}

void source_remove_base(const Listing *listing, const char *folder)
{
    g_autofree char *path = find_base(listing, folder);
    if (path)
        os_remove(path);
}

EraArchive *source_open_base(const Listing *listing, const char *folder)
{
    EraArchive *source = source_open_exact(listing, folder);
    g_autofree char *path = source ? NULL : find_base(listing, folder);
    return source ? source : archive_open_if_file(path);
}

gboolean source_entry_fits(const EraEntry *entry, const ListingLine *line)
{
    return entry && archive_entry_id(entry) == line->chunk.id;
}

GBytes *source_read_line(const EraArchive *base, const ListingLine *line)
{
    const EraEntry *entry = base ? archive_lookup(base, line->entry) : NULL;
    return line->chunk.id && source_entry_fits(entry, line) ? era_archive_read(base, entry, NULL)
                                                            : NULL;
}
