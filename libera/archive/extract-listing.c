/* The listing that an extraction leaves. Extracting more of the same archive into the same folder
 * adds to the listing there, so that `--only` can be used again and again. */
#include "archive/attributes.h"
#include "archive/extract.h"
#include "archive/listing.h"
#include "archive/reader.h"
#include "base/name.h"
#include "system/input.h"
#include "system/os.h"

static void describe_file(Listing *listing, ListingLine *line, XmbFormat format, Fingerprint hash)
{
    line->omitted = FALSE;
    line->format = format;
    line->hash = hash;
    if (format != XMB_FORMAT_XML) {
        g_autofree char *name = name_without_ending(line->entry, ".xmb");
        line->name = arena_strdup(&listing->arena, name);
    }
}

/* `earlier`, which may be NULL, speaks for each entry that this run has not put on disk. Without
 * `with_run` it speaks for all. */
static GBytes *compose(const Extraction *extraction, const char *source, const Listing *earlier,
                       gboolean with_run, GError **error)
{
    const EraArchive *archive = extraction->archive;
    g_autoptr(Listing) listing = listing_new();
    listing->source = source;
    listing->source_hash = archive->fingerprint;

    g_autofree const ListingLine **known = g_new0(const ListingLine *, archive->count + 1);
    for (guint i = 0; earlier && i < earlier->lines->len; i++) {
        const ListingLine *line = listing_line(earlier, i);
        const EraEntry *entry = archive_lookup(archive, line->entry);
        if (entry && !line->omitted)
            known[entry->index] = line;
    }

    for (guint i = 0; i < archive->count; i++) {
        const ExtractStep *step = &extraction->steps[i];
        if (!step->name)
            continue;
        ListingLine line = {
            .name = step->entry->name,
            .entry = step->entry->name,
            .chunk = chunk_as_listed(&archive_item(step->entry)->record.chunk),
            .time = step->entry->time,
            .omitted = TRUE,
        };
        if (with_run && step->on_disk)
            describe_file(listing, &line, step->format, step->hash);
        else if (known[i])
            describe_file(listing, &line, known[i]->format, known[i]->hash);
        g_array_append_val(listing->lines, line);
    }
    return listing_write(listing, error);
}

/* The listing at `path`, if it came from this archive. `untouched` tells whether it is still just
 * what we wrote. */
static Listing *load_earlier(const Extraction *extraction, const char *path, gboolean *untouched)
{
    g_autoptr(GBytes) bytes =
        os_kind(path) == OS_FILE ? input_read(path, XMB_MAX_DOCUMENT_SIZE, NULL) : NULL;
    g_autoptr(Listing) earlier = bytes ? listing_parse(bytes, path, NULL) : NULL;
    if (!earlier || !fingerprint_equal(earlier->source_hash, extraction->archive->fingerprint))
        return NULL;
    g_autoptr(GBytes) again = compose(extraction, earlier->source, earlier, FALSE, NULL);
    *untouched = again && g_bytes_equal(again, bytes);
    return g_steal_pointer(&earlier);
}

gboolean extraction_save_listing(const Extraction *extraction, const char *path, GError **error)
{
    const EraArchive *archive = extraction->archive;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(OsLock) lock = os_lock_folder(folder);
    gboolean replace = FALSE;
    g_autoptr(Listing) earlier = load_earlier(extraction, path, &replace);
    replace |= extraction->options->existing == ERA_EXISTING_REPLACE;

    g_autofree char *source = archive->owns_fd ? os_real_path(archive->info.path) : NULL;
    g_autoptr(GBytes) bytes = compose(extraction, source, earlier, TRUE, error);
    if (!bytes) {
        g_prefix_error(error, "%s: ", path);
        return FALSE;
    }
    if (extraction->options->dry_run)
        return replace || extraction_foresee(path, fingerprint_of_bytes(bytes), error);
    return output_save_bytes(path, bytes, replace ? OUTPUT_REPLACE : OUTPUT_DEFAULT, error);
}
