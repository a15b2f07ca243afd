/* Extracting into a folder whose listing came from an earlier version of the archive. Files that
 * nobody edited are replaced, and edits are carried over. The listing changes last, and only once
 * all files have, so a run that is cut short is finished by the next. */
#include "archive/extract.h"
#include "archive/reader.h"
#include "archive/source.h"
#include "base/fail.h"
#include "base/name.h"
#include "core/documents.h"
#include "core/task.h"
#include "system/input.h"
#include "system/os.h"
#include <era/file-names.h>

/* One line whose entry the update has changed or removed. */
typedef struct {
    Extraction *extraction;
    const ListingLine *line;
    ExtractStep *step; /* NULL if the entry is gone */
    GBytes *old;       /* or NULL */
} Renewal;

void refresh_begin(Extraction *extraction, const char *path)
{
    if (extraction->options->listing_only || os_kind(path) != OS_FILE)
        return;
    g_autoptr(Listing) earlier = listing_load(path, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(EraArchive) update = earlier ? source_open_update(earlier, folder) : NULL;
    if (!update || !fingerprint_equal(update->fingerprint, extraction->archive->fingerprint))
        return;
    extraction->base = source_open_base(earlier, folder);
    for (guint i = earlier->lines->len; i-- > 0;) {
        const ListingLine *line = listing_line(earlier, i);
        const EraEntry *entry = archive_lookup(extraction->archive, line->entry);
        if (entry)
            extraction->steps[entry->index].earlier = line;
    }
    extraction->outdated = g_steal_pointer(&earlier);
}

gboolean refresh_was_dropped(const Extraction *extraction, const ExtractStep *step)
{
    return extraction->base && !step->earlier &&
           extraction->options->existing != ERA_EXISTING_REPLACE &&
           archive_lookup(extraction->base, step->entry->name);
}

gboolean refresh_keep_copy(const Extraction *extraction, const char *path, GError **error)
{
    g_autofree char *table = fingerprint_text(extraction->outdated->source_hash);
    g_autofree char *copy = g_strdup_printf("%s.%.8s.bak", path, table);
    OsInfo info;
    return os_lstat(copy, &info) || output_copy(path, copy, OUTPUT_FLUSH, error);
}

/* Whether a file that is there may change. If it must stay, so must the listing. */
static gboolean may_write(Extraction *extraction)
{
    gboolean keep = extraction->options->existing == ERA_EXISTING_KEEP;
    extraction->unfinished |= keep;
    return !keep && !extraction->options->dry_run;
}

static gboolean remove_file(Extraction *extraction, const char *path, GError **error)
{
    return !may_write(extraction) || os_remove(path) || os_fail(error, path, "remove it");
}

/* `content` as XML or as XMB, whichever `like` is. */
static GBytes *in_form_of(GBytes *content, GBytes *like, const char *path, GError **error)
{
    gboolean binary = xmb_is_binary(g_bytes_get_data(like, NULL), g_bytes_get_size(like));
    if (xmb_is_binary(g_bytes_get_data(content, NULL), g_bytes_get_size(content)) == binary)
        return g_bytes_ref(content);
    g_autoptr(XmbDocument) model = binary ? xmb_document_parse(like, path, NULL) : NULL;
    g_autoptr(XmbDocument) document = xmb_document_parse(content, path, error);
    XmbFormat format = model ? xmb_document_format(model) : XMB_FORMAT_XML;
    return document ? document_write_named(document, format, path, error) : NULL;
}

static gboolean save(Extraction *extraction, const char *path, GBytes *content, GBytes *before,
                     gboolean edited, GError **error)
{
    g_autoptr(GBytes) bytes = in_form_of(content, before, path, error);
    return bytes && (!may_write(extraction) ||
                     ((!edited || refresh_keep_copy(extraction, path, error)) &&
                      output_save_bytes(path, bytes, OUTPUT_REPLACE | OUTPUT_FLUSH, error)));
}

static gboolean carry(const Renewal *renewal, const char *path, GBytes *edited, GBytes *current,
                      GError **error)
{
    Extraction *extraction = renewal->extraction;
    if (!renewal->old)
        return extraction->options->existing == ERA_EXISTING_KEEP ||
               fail_kind(error, ERA_ERROR, ERA_ERROR_CONFLICT, "edit-not-carried",
                         "%s: you edited it and the update changed it too, but the version that "
                         "you started from is gone, so the two cannot be told apart. Move the file "
                         "away, extract again, and make your edit in the new one",
                         path);
    g_autoptr(GBytes) carried = extraction->carry(renewal->line->entry, path, renewal->old, edited,
                                                  current, extraction->task, error);
    if (!carried)
        return FALSE;
    if (xmb_bytes_same(carried, edited))
        return TRUE;
    if (!save(extraction, path, carried, edited, TRUE, error))
        return FALSE;
    if (extraction->options->existing != ERA_EXISTING_KEEP)
        task_note_kind(extraction->task, ERA_SEVERITY_INFO, "edit-carried",
                       "%s: your edits were carried over to the updated file", path);
    return TRUE;
}

static gboolean note_edit_stays(const Renewal *renewal, const char *path)
{
    task_note(renewal->extraction->task, ERA_SEVERITY_INFO,
              "%s: the update removed this file, but you edited it, so it stays", path);
    return TRUE;
}

/* For a file that the listing's hash does not show to be unedited. */
static gboolean renew_file(const Renewal *renewal, const char *path, gboolean listed,
                           GError **error)
{
    Extraction *extraction = renewal->extraction;
    if (!era_name_is_data(renewal->line->entry))
        return renewal->step || note_edit_stays(renewal, path);
    g_autoptr(GBytes) bytes = input_read(path, XMB_MAX_DOCUMENT_SIZE, error);
    if (!bytes)
        return FALSE;
    /* In the listed file, comments are an edit too. */
    gboolean edited = listed || !renewal->old || !xmb_bytes_same(renewal->old, bytes);
    if (!renewal->step)
        return edited ? note_edit_stays(renewal, path) : remove_file(extraction, path, error);

    g_autoptr(GBytes) current = era_archive_read(extraction->archive, renewal->step->entry, error);
    if (!current)
        return FALSE;
    if (xmb_bytes_same(current, bytes))
        return TRUE;
    return edited ? carry(renewal, path, bytes, current, error)
                  : save(extraction, path, current, bytes, FALSE, error);
}

static gboolean renew_line(Renewal *renewal, Folder *folder, GError **error)
{
    Extraction *extraction = renewal->extraction;
    const ListingLine *line = renewal->line;
    g_autofree char *path = folder_find(folder, line->name, NULL);
    gboolean unedited = path && listing_line_is_unedited(line, path);
    if (unedited && !renewal->old && era_name_is_data(line->entry))
        renewal->old = input_read(path, XMB_MAX_DOCUMENT_SIZE, NULL);

    /* The XML beside a listed XMB, or the other way round, counts in a build too. */
    g_autofree char *twin_name = name_has_ending(line->name, ".xmb")
                                     ? name_without_ending(line->name, ".xmb")
                                     : g_strconcat(line->name, ".xmb", NULL);
    gboolean own_entry = g_ascii_strcasecmp(twin_name, line->entry) != 0 &&
                         archive_lookup(extraction->archive, twin_name);
    g_autofree char *twin = own_entry ? NULL : folder_find(folder, twin_name, NULL);
    if (twin && !renew_file(renewal, twin, FALSE, error))
        return FALSE;

    if (!path || (renewal->step && extraction->options->existing == ERA_EXISTING_REPLACE))
        return TRUE;
    if (!unedited)
        return renew_file(renewal, path, !line->omitted, error);
    if (!renewal->step)
        return remove_file(extraction, path, error);
    may_write(extraction);
    renewal->step->replace = extraction->options->existing != ERA_EXISTING_KEEP;
    return TRUE;
}

gboolean refresh_files(Extraction *extraction, Folder *folder, guint *conflicts, GError **error)
{
    const GArray *lines = extraction->outdated->lines;
    for (guint i = 0; i < lines->len; i++) {
        const ListingLine *line = listing_line(extraction->outdated, i);
        const EraEntry *entry = archive_lookup(extraction->archive, line->entry);
        ExtractStep *step = entry ? &extraction->steps[entry->index] : NULL;
        if (!task_advance(extraction->task, 0, error))
            return FALSE;
        if (listing_line_is_added(line) || source_entry_fits(entry, line) ||
            (step && step->earlier != line))
            continue;
        Renewal renewal = {extraction, line, step, source_read_line(extraction->base, line)};
        g_autoptr(GError) fault = NULL;
        if (!renew_line(&renewal, folder, &fault)) {
            task_note_error(extraction->task, ERA_SEVERITY_ERROR, fault);
            extraction->unfinished = TRUE;
            *conflicts += step == NULL;
        }
        if (fault && step) {
            step->chosen = FALSE;
            step->outcome = OUTCOME_CONFLICT;
        }
        g_bytes_unref(renewal.old);
    }
    return TRUE;
}
