/* The listing that an extraction leaves. Extracting more of the same archive into the same folder
 * adds to the listing there, so that `--only` can be used again and again. */
#include "archive/attributes.h"
#include "archive/extract.h"
#include "archive/reader.h"
#include "archive/source.h"
#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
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
static Listing *compose(const Extraction *extraction, const Listing *earlier, gboolean with_run)
{
    const EraArchive *archive = extraction->archive;
    Listing *listing = listing_new();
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
        line.chunk.id = archive_entry_id(step->entry);
        if (with_run && step->on_disk)
            describe_file(listing, &line, step->format, step->hash);
        else if (known[i])
            describe_file(listing, &line, known[i]->format, known[i]->hash);
        g_array_append_val(listing->lines, line);
    }
    return listing;
}

static void set_footer(Listing *listing, GBytes *footer)
{
    listing->footer = footer ? g_bytes_ref(footer) : NULL;
}

static gboolean writes_as(const Listing *listing, GBytes *bytes)
{
    g_autoptr(GBytes) written = listing_write(listing, NULL);
    return written && bytes && g_bytes_equal(written, bytes);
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
    g_autoptr(Listing) again = compose(extraction, earlier, FALSE);
    again->source = earlier->source;
    again->source_kind = earlier->source_kind;
    set_footer(again, earlier->footer);
    *untouched = writes_as(again, bytes);
    return g_steal_pointer(&earlier);
}

/* The lines that somebody added go on. A listing with more of theirs in it is kept. */
static gboolean take_over(const Extraction *extraction, Listing *listing, const char *path,
                          GError **error)
{
    const Listing *outdated = extraction->outdated;
    for (guint i = 0; i < outdated->lines->len; i++) {
        ListingLine line = *listing_line(outdated, i);
        line.text = NULL;
        if (listing_line_is_added(&line) && !archive_lookup(extraction->archive, line.entry))
            g_array_append_val(listing->lines, line);
    }
    g_autoptr(GBytes) bytes = input_read(path, XMB_MAX_DOCUMENT_SIZE, NULL);
    return extraction->options->dry_run || writes_as(outdated, bytes) ||
           refresh_keep_copy(extraction, path, error);
}

typedef struct {
    const Extraction *extraction;
    const Listing *listing;
    const char *path;
    const char *folder;
    GBytes *bytes;
    Output *base; /* NULL if there is to be none */
} Saving;

static void saving_clear(Saving *saving)
{
    g_bytes_unref(saving->bytes);
    output_free(saving->base);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Saving, saving_clear)

/* The listing's text and the base take about as long to make, so two threads share them. */
static gboolean prepare_part(gsize index, guint worker, gpointer data, GError **error)
{
    Saving *saving = data;
    if (index == 1) {
        saving->base =
            source_write_base(saving->extraction->archive, saving->listing, saving->folder, error);
        return saving->base != NULL;
    }
    saving->bytes = listing_write(saving->listing, error);
    if (!saving->bytes)
        fail_prefix(error, "%s: ", saving->path);
    return saving->bytes != NULL;
}

static gboolean save(Saving *saving, gboolean replace, GError **error)
{
    const Extraction *extraction = saving->extraction;
    const EraExtractOptions *options = extraction->options;
    gboolean with_base = !options->dry_run && !options->listing_only &&
                         source_needs_base(extraction->archive, saving->listing);
    if (!task_run(extraction->task, with_base ? 2 : 1, prepare_part, saving, error) ||
        (!replace && !extraction_foresee(saving->path, fingerprint_of_bytes(saving->bytes), error)))
        return FALSE;
    if (options->dry_run)
        return TRUE;
    /* The base comes first, since the listing makes it count. */
    if ((saving->base && !output_commit(saving->base, error)) ||
        !output_save_bytes(saving->path, saving->bytes, OUTPUT_REPLACE, error))
        return FALSE;
    if (extraction->outdated)
        source_remove_base(extraction->outdated, saving->folder);
    return TRUE;
}

gboolean extraction_save_listing(const Extraction *extraction, const char *path, GError **error)
{
    const EraArchive *archive = extraction->archive;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(OsLock) lock = os_lock_folder(folder);
    gboolean replace = FALSE;
    g_autoptr(Listing) earlier = load_earlier(extraction, path, &replace);
    replace |= extraction->options->existing == ERA_EXISTING_REPLACE || extraction->outdated;

    g_autofree char *source = archive->owns_fd ? os_real_path(archive->info.path) : NULL;
    g_autoptr(Listing) listing = compose(extraction, earlier, TRUE);
    listing->source = extraction->outdated ? extraction->outdated->source : source;
    listing->source_kind = source_classify(archive);
    set_footer(listing, archive->footer);
    if (extraction->outdated && !take_over(extraction, listing, path, error))
        return FALSE;
    g_auto(Saving) saving = {extraction, listing, path, folder};
    return save(&saving, replace, error);
}
