/* Extracting: each thread takes an entry from the archive to its file. */
#include "archive/extract.h"

#include "archive/budget.h"
#include "archive/file.h"
#include "archive/reader.h"
#include "archive/source.h"
#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "system/folder.h"
#include "system/os.h"
#include <era/file-names.h>

typedef struct {
    Extraction extraction;
    Folder *folder;
    GPtrArray *order; /* of the chosen steps */
    Budget entries;
    Budget documents;
} Extractor;

/* One file on its way to the disk. In a dry run it has no `output`, and maybe no `path`. */
typedef struct {
    char *path;
    Output *output;
    Fingerprinter *hasher;
    EraTask *task;
} Target;

static void target_clear(Target *target)
{
    fingerprinter_free(target->hasher);
    output_free(target->output);
    g_free(target->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Target, target_clear)

gboolean extraction_foresee(const char *path, Fingerprint hash, GError **error)
{
    if (os_kind(path) != OS_FILE || fingerprint_equal(file_fingerprint(path), hash))
        return TRUE;
    return fail(error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                "%s: it is already there with other content", path);
}

static gboolean target_open(const Extractor *extractor, const ExtractStep *step, Target *target,
                            const char *name, GError **error)
{
    const EraExtractOptions *options = extractor->extraction.options;
    gboolean replace = options->existing == ERA_EXISTING_REPLACE || step->replace;
    if (options->listing_only)
        return TRUE;
    if (options->dry_run) {
        target->path = replace ? NULL : folder_find(extractor->folder, name, NULL);
        return TRUE;
    }
    target->path = folder_place(extractor->folder, name, NULL, error);
    if (target->path)
        target->output =
            output_open(target->path, replace ? OUTPUT_REPLACE : OUTPUT_DEFAULT, error);
    return target->output != NULL;
}

static gboolean target_commit(Target *target, Fingerprint hash, GError **error)
{
    if (target->output)
        return output_commit(target->output, error);
    return !target->path || extraction_foresee(target->path, hash, error);
}

static gboolean save_bytes(const Extractor *extractor, const ExtractStep *step, const char *name,
                           GBytes *bytes, Fingerprint *hash, GError **error)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    *hash = fingerprint_of(data, size);
    g_auto(Target) target = {0};
    return target_open(extractor, step, &target, name, error) &&
           (!target.output || output_write(target.output, data, size, error)) &&
           target_commit(&target, *hash, error);
}

static gboolean take_piece(const guint8 *bytes, gsize size, gpointer data, GError **error)
{
    Target *target = data;
    fingerprinter_add(target->hasher, bytes, size);
    return (!target->output || output_write(target->output, bytes, size, error)) &&
           task_advance(target->task, size, error);
}

static gboolean extract_in_pieces(const Extractor *extractor, ExtractStep *step, GError **error)
{
    const Extraction *extraction = &extractor->extraction;
    gint64 start = g_get_monotonic_time();
    g_auto(Target) target = {.hasher = fingerprinter_new(), .task = extraction->task};
    if (!target_open(extractor, step, &target, step->name, error) ||
        !archive_send_entry(extraction->archive, step->entry, !extraction->options->skip_verify,
                            take_piece, &target, error))
        return FALSE;
    task_time(extraction->task, "stream", start);
    step->hash = fingerprinter_finish(target.hasher);
    step->size = step->entry->size;
    return step->on_disk = target_commit(&target, step->hash, error);
}

/* The XML, or NULL. `failure` is set unless the entry is simply no XMB. */
static GBytes *convert(const Extraction *extraction, ExtractStep *step, GBytes *bytes,
                       GError **failure)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    XmbFormat format = XMB_FORMAT_XML;
    GBytes *xml = NULL;
    if (xmb_is_binary(data, size))
        xml = archive_entry_to_xml(extraction->archive, step->entry, bytes, &format, failure);
    else if (name_has_ending(step->name, ".xmb") && era_bytes_kind(data, size) != ERA_KIND_XML)
        fail_set(failure, ERA_ERROR, ERA_ERROR_CORRUPT, "%s: %s: it is not an XMB",
                 extraction->archive->info.path, step->entry->name);
    step->format = xml ? format : XMB_FORMAT_XML;
    return xml;
}

static gboolean extract_whole(Extractor *extractor, ExtractStep *step, GError **error)
{
    const Extraction *extraction = &extractor->extraction;
    const EraEntry *entry = step->entry;
    g_auto(BudgetShare) share =
        budget_take(&extractor->entries, (guint64)entry->size + entry->stored_size);
    gint64 start = g_get_monotonic_time();
    g_autoptr(GBytes) bytes =
        archive_read_entry(extraction->archive, entry, !extraction->options->skip_verify, error);
    start = task_time(extraction->task, "unpack", start);
    if (!bytes)
        return FALSE;

    g_auto(BudgetShare) room = {0};
    g_autoptr(GError) failure = NULL;
    g_autoptr(GBytes) xml = NULL;
    if (step->convert) {
        room = budget_take_document(&extractor->documents, bytes);
        xml = convert(extraction, step, bytes, &failure);
        start = task_time(extraction->task, "convert", start);
    }
    g_autofree char *xml_name = xml ? name_without_ending(step->name, ".xmb") : NULL;
    step->size = g_bytes_get_size(xml ? xml : bytes);
    step->on_disk = save_bytes(extractor, step, xml ? xml_name : step->name, xml ? xml : bytes,
                               &step->hash, error);
    Fingerprint unlisted;
    gboolean saved =
        step->on_disk &&
        (!xml || !extraction->options->keep_xmb || !name_has_ending(step->name, ".xmb") ||
         save_bytes(extractor, step, step->name, bytes, &unlisted, error));
    task_time(extraction->task, "write", start);
    if (!saved || !failure)
        return saved;
    g_propagate_error(error, g_steal_pointer(&failure));
    fail_append(error, "; it was extracted as it is");
    return FALSE;
}

static gboolean extract_step(gsize index, guint worker, gpointer data, GError **error)
{
    Extractor *extractor = data;
    const Extraction *extraction = &extractor->extraction;
    ExtractStep *step = extractor->order->pdata[index];
    const EraEntry *entry = step->entry;
    gboolean whole =
        archive_entry_is_whole(entry) ||
        (step->convert && MAX(entry->size, entry->stored_size) <= XMB_MAX_DOCUMENT_SIZE &&
         archive_entry_is_xmb(extraction->archive, entry));
    if (!task_advance(extraction->task, whole ? entry->size : 0, error))
        return FALSE;
    if (whole ? extract_whole(extractor, step, error) : extract_in_pieces(extractor, step, error)) {
        step->outcome = OUTCOME_WRITTEN;
        return TRUE;
    }

    step->outcome = OUTCOME_FAILED;
    if (!g_error_matches(*error, G_FILE_ERROR, G_FILE_ERROR_EXIST))
        return FALSE;
    /* The file there is somebody's edit of this entry, and a build will take it for one. */
    step->on_disk = TRUE;
    gboolean keep = extraction->options->existing == ERA_EXISTING_KEEP || step->earlier;
    step->outcome = keep ? OUTCOME_KEPT : OUTCOME_CONFLICT;
    if (step->earlier && !era_name_is_data(entry->name) && !source_entry_fits(entry, step->earlier))
        task_note(extraction->task, ERA_SEVERITY_WARNING,
                  "%s: %s: the update changed this file, but you replaced it, so yours stays",
                  extraction->archive->info.path, entry->name);
    if (keep)
        g_clear_error(error);
    return keep;
}

/* An XMB unpacks to many times its size. */
static guint64 work_of(const ExtractStep *step)
{
    return (guint64)step->entry->size * (step->convert ? 8 : 1);
}

/* In the archive's order, but the few longest first, so that no thread is left alone with one. */
static guint64 order_steps(Extractor *extractor)
{
    const Extraction *extraction = &extractor->extraction;
    guint64 size = 0;
    guint64 work = 0;
    for (guint i = 0; i < extraction->archive->count; i++) {
        const ExtractStep *step = &extraction->steps[i];
        size += step->chosen ? step->entry->size : 0;
        work += step->chosen ? work_of(step) : 0;
    }
    for (int long_ones = TRUE; long_ones >= FALSE; long_ones--) {
        for (guint i = 0; i < extraction->archive->count; i++) {
            ExtractStep *step = &extraction->steps[i];
            if (step->chosen && (work_of(step) > MAX(work / 64, ARCHIVE_PIECE_SIZE)) == long_ones)
                g_ptr_array_add(extractor->order, step);
        }
    }
    return size;
}

static gboolean extract_files(Extractor *extractor, GError **error)
{
    const Extraction *extraction = &extractor->extraction;
    guint64 total = order_steps(extractor);
    guint failed = 0;
    return task_begin(extraction->task, "extracting", total, error) &&
           task_run_all(extraction->task, extractor->order->len, extract_step, extractor, &failed,
                        error);
}

static void count_outcomes(Extraction *extraction, EraExtractResult *result)
{
    guint *const counts[] = {
        [OUTCOME_LEFT_OUT] = &result->left_out, [OUTCOME_WRITTEN] = &result->files,
        [OUTCOME_KEPT] = &result->kept,         [OUTCOME_CONFLICT] = &result->conflicts,
        [OUTCOME_FAILED] = &result->failed,
    };
    for (guint i = 0; i < extraction->archive->count; i++) {
        const ExtractStep *step = &extraction->steps[i];
        Outcome outcome = step->outcome == OUTCOME_WRITTEN && extraction->options->listing_only
                              ? OUTCOME_LEFT_OUT
                              : step->outcome;
        ++*counts[outcome];
        extraction->unfinished |= outcome == OUTCOME_CONFLICT ||
                                  (outcome == OUTCOME_FAILED && step->earlier && !step->on_disk);
        if (outcome == OUTCOME_WRITTEN) {
            result->converted += step->format != XMB_FORMAT_XML;
            result->bytes += step->size;
        }
    }
}

static gboolean finish_listing(const Extraction *extraction, EraExtractResult *result,
                               GError **error)
{
    if (extraction->outdated && extraction->unfinished)
        return TRUE;
    gint64 start = g_get_monotonic_time();
    g_autoptr(GError) failure = NULL;
    gboolean saved = extraction_save_listing(extraction, result->listing, &failure);
    task_time(extraction->task, "listing", start);
    if (!saved && !g_error_matches(failure, G_FILE_ERROR, G_FILE_ERROR_EXIST)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    if (!saved && extraction->options->existing != ERA_EXISTING_KEEP) {
        task_note_error(extraction->task, ERA_SEVERITY_ERROR, failure);
        result->conflicts++;
    }
    return TRUE;
}

/* Finding the listing's place first makes the folder, so that one which cannot be written to fails
 * once, and not for each entry. */
static gboolean place_listing(const Extractor *extractor, EraExtractResult *result, GError **error)
{
    const char *name = extractor->extraction.listing_name;
    if (extractor->extraction.options->dry_run) {
        result->listing = g_build_filename(result->folder, name, NULL);
        return TRUE;
    }
    result->listing = folder_place(extractor->folder, name, NULL, error);
    g_autoptr(Output) trial =
        result->listing ? output_open(result->listing, OUTPUT_DEFAULT, error) : NULL;
    return trial != NULL;
}

static gboolean run(Extractor *extractor, EraExtractResult *result, GError **error)
{
    Extraction *extraction = &extractor->extraction;
    gint64 start = g_get_monotonic_time();
    if (!extraction->options->skip_verify)
        archive_note_frame(extraction->archive, ERA_SEVERITY_WARNING, extraction->task);
    g_autofree char *earlier = g_build_filename(result->folder, extraction->listing_name, NULL);
    refresh_begin(extraction, earlier);
    if (!extraction_plan(extraction, error) || !place_listing(extractor, result, error) ||
        (extraction->outdated &&
         !refresh_files(extraction, extractor->folder, &result->conflicts, error)))
        return FALSE;
    task_time(extraction->task, "plan", start);
    if (!extract_files(extractor, error))
        return FALSE;
    count_outcomes(extraction, result);
    return finish_listing(extraction, result, error);
}

EraExtractResult *archive_extract(const EraArchive *archive, const EraExtractOptions *options,
                                  ExtractCarryFunc carry, EraTask *task, GError **error)
{
    static const EraExtractOptions DEFAULTS = {0};
    options = options ? options : &DEFAULTS;
    g_autofree char *stem = archive_stem(archive->info.path);
    g_autofree char *listing_name =
        g_strconcat(options->listing_name ? options->listing_name : stem, LISTING_ENDING, NULL);
    g_autoptr(EraExtractResult) result = g_new0(EraExtractResult, 1);
    result->folder = options->output   ? g_strdup(options->output)
                     : options->parent ? g_build_filename(options->parent, stem, NULL)
                                       : g_strdup(stem);

    g_autofree ExtractStep *steps = g_new0(ExtractStep, archive->count + 1);
    g_autoptr(Folder) folder = folder_new(result->folder);
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    Extractor extractor = {{archive, options, task, listing_name, steps, carry}, folder, order};
    budget_init(&extractor.entries, BUDGET_ENTRIES);
    budget_init(&extractor.documents, BUDGET_DOCUMENTS);
    gboolean done = run(&extractor, result, error);
    budget_clear(&extractor.documents);
    budget_clear(&extractor.entries);
    arena_clear(&extractor.extraction.arena);
    era_archive_free(extractor.extraction.base);
    listing_free(extractor.extraction.outdated);
    return done ? g_steal_pointer(&result) : NULL;
}

void era_extract_result_free(EraExtractResult *result)
{
    if (!result)
        return;
    g_free(result->folder);
    g_free(result->listing);
    g_free(result);
}
