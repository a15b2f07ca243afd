/* The archive that a listing came from. A build may replace it, so it lives on as a backup. */
#include "archive/build.h"
#include "archive/reader.h"
#include "base/name.h"
#include "system/original.h"
#include "system/os.h"

static EraArchive *open_if_there(const char *path)
{
    return os_kind(path) == OS_FILE ? era_archive_open(path, NULL) : NULL;
}

/* The very archive of the listing: at `path`, or as one of its backups. */
static EraArchive *open_exact(const Listing *listing, const char *path)
{
    for (guint number = 0;; number++) {
        g_autofree char *candidate = number ? original_path(path, number) : g_strdup(path);
        if (number && os_kind(candidate) == OS_MISSING)
            return NULL;
        g_autoptr(EraArchive) archive = open_if_there(candidate);
        if (archive && fingerprint_equal(archive->fingerprint, listing->source_hash))
            return g_steal_pointer(&archive);
    }
}

static gboolean is_on_network(const char *path)
{
    return G_IS_DIR_SEPARATOR(path[0]) && G_IS_DIR_SEPARATOR(path[1]) &&
           !(path[2] == '?' && path[3] && path[4] && path[5] == ':');
}

/* A stranger's listing must not make Windows sign in to a server of their choosing. */
static const char *recorded_source(const Build *build)
{
    const char *source = build->listing->source;
    if (!source || !is_on_network(source))
        return source;
    g_autofree char *folder = os_real_path(build->folder);
    return folder && is_on_network(folder) ? source : NULL;
}

EraArchive *build_open_source(const Build *build)
{
    const Listing *listing = build->listing;
    if (!listing->source)
        return NULL;
    const char *recorded = recorded_source(build);
    EraArchive *archive = recorded ? open_exact(listing, recorded) : NULL;

    /* The archive and the folder may have moved together. */
    static const char *const NEARBY[] = {"..", "."};
    for (gsize i = 0; !archive && i < G_N_ELEMENTS(NEARBY); i++) {
        g_autofree char *path =
            g_build_filename(build->folder, NEARBY[i], name_last_part(listing->source), NULL);
        archive = open_exact(listing, path);
    }
    /* Another version still serves for each entry whose id is the same. */
    return archive || !recorded ? archive : open_if_there(recorded);
}

static gboolean is_original(const Build *build)
{
    g_autoptr(EraArchive) archive = open_if_there(build->output);
    if (archive && (archive->info.has_signature ||
                    fingerprint_equal(archive->fingerprint, build->listing->source_hash)))
        return TRUE;
    /* An extraction that was cut short leaves a folder with no listing, beside its archive. */
    if (archive && !build->listing_path && !build->options->output &&
        archive->count > build->items->len)
        return TRUE;
    /* What has taken the source's place is an earlier build if the source was kept, and otherwise
     * something that we know nothing of. */
    const char *source = recorded_source(build);
    g_autofree char *first = original_path(build->output, 1);
    return source && os_same_file(source, build->output) && os_kind(first) == OS_MISSING;
}

gboolean build_keep_original(const Build *build, char **backup, GError **error)
{
    if (!is_original(build) || original_is_kept(build->output))
        return TRUE;
    *backup = original_keep(build->output, error);
    return *backup != NULL;
}
