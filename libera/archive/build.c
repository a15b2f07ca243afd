#include "archive/build.h"

#include "archive/attributes.h"
#include "archive/reader.h"
#include "archive/source.h"
#include "base/fail.h"
#include "core/task.h"
#include "system/original.h"
#include "system/os.h"

#define MOST_LEVEL 12
#define MOST_FAULTS_NOTED 20

static void item_clear(gpointer data)
{
    BuildItem *item = data;
    g_free(item->path);
    g_free(item->xml_path);
    g_free(item->twin_path);
    g_clear_error(&item->error);
}

static void build_clear(Build *build)
{
    budget_clear(&build->documents);
    g_array_unref(build->items);
    era_archive_free(build->source);
    listing_free(build->listing);
    g_free(build->output);
    g_free(build->listing_path);
    g_free(build->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Build, build_clear)

/* One run shows every typo, in the listing's order: all but the last as notes, that as the error.
 */
static gboolean report_faults(const Build *build, GError **error)
{
    const GError *last = NULL;
    guint count = 0;
    for (guint i = 0; i < build->items->len; i++) {
        const GError *fault = build_item(build, i)->error;
        if (!fault || (last && g_str_equal(fault->message, last->message)))
            continue;
        if (last && count <= MOST_FAULTS_NOTED)
            task_note_error(build->task, ERA_SEVERITY_ERROR, last);
        last = fault;
        count++;
    }
    if (count > MOST_FAULTS_NOTED + 1)
        return fail(error, ERA_ERROR, ERA_ERROR_INCOMPLETE, "%s: %u more files are at fault",
                    build->folder, count - MOST_FAULTS_NOTED);
    if (last)
        g_propagate_error(error, g_error_copy(last));
    return last == NULL;
}

static gboolean build_step(gsize position, guint worker, gpointer data, GError **error)
{
    Build *build = data;
    guint index = (guint)position;
    g_autoptr(Payload) payload = g_new0(Payload, 1);
    if (!build_entry(build, index, payload, &build_item(build, index)->error))
        g_clear_pointer(&payload, payload_free);
    return build_queue_submit(build->queue, index, g_steal_pointer(&payload), error) &&
           task_advance(build->task, 1, error);
}

/* A map stays registered, also when its folder has no listing of ours. */
static GBytes *find_footer(const Build *build)
{
    g_autoptr(EraArchive) replaced =
        build->listing->source ? NULL : archive_open_if_file(build->output);
    const EraArchive *model = build->source ? build->source : replaced;
    GBytes *footer = model && model->footer ? model->footer : build->listing->footer;
    return footer ? g_bytes_ref(footer) : NULL;
}

static gboolean write_entries(Build *build, Output *output, guint64 *size, GError **error)
{
    guint count = build->items->len;
    g_autofree const char **names = g_new(const char *, count + 1);
    for (guint i = 0; i < count; i++)
        names[i] = build_item(build, i)->line.entry;
    g_autoptr(ArchiveWriter) writer =
        archive_writer_new(output, build->output, !build->options->plain, names, count, error);
    if (!writer)
        return FALSE;
    g_autoptr(GBytes) footer = find_footer(build);
    archive_writer_set_footer(writer, footer);
    g_autoptr(BuildQueue) queue = build_queue_new(writer, count, build->task);
    build->queue = queue;
    return task_begin(build->task, "building", count, error) &&
           task_run(build->task, count, build_step, build, error) && report_faults(build, error) &&
           archive_writer_finish(writer, size, error);
}

static gboolean is_same_entry(const BuildItem *item, const EraEntry *entry)
{
    return item->copied && item->origin == entry && item->line.time == listing_time(entry->time) &&
           item->line.chunk.align == chunk_as_listed(&archive_item(entry)->record.chunk).align;
}

static gboolean is_source_again(const Build *build)
{
    const EraArchive *source = build->source;
    if (!source || build->options->fresh || !source->header_intact ||
        source->info.size != source->info.stated_size)
        return FALSE;
    guint next = 0;
    for (guint i = 0; i < source->count; i++) {
        const EraEntry *entry = era_archive_entry(source, i);
        if (next < build->items->len && is_same_entry(build_item(build, next), entry))
            next++;
        else if (!archive_entry_is_repeat(source, entry))
            return FALSE;
    }
    return next == build->items->len;
}

static gboolean may_replace(const Build *build)
{
    return build->options->force || !build->options->cautious;
}

static Output *open_output(const Build *build, GError **error)
{
    OutputFlags flags = OUTPUT_FLUSH | OUTPUT_PARENTS | (may_replace(build) ? OUTPUT_REPLACE : 0);
    return output_open(build->output, flags, error);
}

static Output *write_archive(Build *build, EraBuildResult *result, GError **error)
{
    g_autoptr(Output) output = open_output(build, error);
    if (!output || !write_entries(build, output, &result->size, error))
        return NULL;
    if (!is_source_again(build))
        return g_steal_pointer(&output);

    /* Only a copy keeps another tool's layout, and the signature. */
    output_free(output);
    output = open_output(build, error);
    OsInfo info = {0};
    if (!output || !era_archive_send(build->source, !build->options->plain, archive_write_piece,
                                     output, build->task, error))
        return NULL;
    os_fstat(output_fd(output), &info);
    result->size = info.size;
    result->has_signature = build->source->info.has_signature;
    return g_steal_pointer(&output);
}

static void describe(const Build *build, EraBuildResult *result)
{
    g_autoptr(GStrvBuilder) changed = g_strv_builder_new();
    for (guint i = 0; i < build->items->len; i++) {
        const BuildItem *item = build_item(build, i);
        result->copied += item->copied;
        result->compiled += item->compiled;
        if (item->changed)
            g_strv_builder_add(changed, item->line.entry);
    }
    result->changed = g_strv_builder_end(changed);
    result->files = build->items->len;
    result->path = g_strdup(build->output);
    result->source = build->source ? g_strdup(build->source->info.path) : NULL;
}

/* Whether the archive at the output is one that cannot be built again. */
static gboolean is_original(const Build *build)
{
    g_autoptr(EraArchive) archive = archive_open_if_file(build->output);
    if (archive && (archive->info.has_signature ||
                    fingerprint_equal(archive->fingerprint, build->listing->source_hash)))
        return TRUE;
    /* An extraction that was cut short leaves a folder with no listing, beside its archive. */
    if (archive && !build->listing_path && !build->options->output &&
        archive->count > build->items->len)
        return TRUE;
    /* What has taken the source's place is an earlier build if the source was kept, and otherwise
     * something that we know nothing of. */
    const char *source = source_recorded(build->listing, build->folder);
    g_autofree char *first = original_path(build->output, 1);
    return source && os_same_file(source, build->output) && os_kind(first) == OS_MISSING;
}

static gboolean keep_original(const Build *build, const Output *output, EraBuildResult *result,
                              GError **error)
{
    if (is_original(build) && !original_is_kept(build->output)) {
        result->backup = original_keep(build->output, error);
        if (!result->backup)
            return FALSE;
    }
    if (!result->has_signature)
        return TRUE;
    g_auto(Slot) slot = {0};
    slot_load(&slot, build->output);
    return !slot_kept_original(&slot) || slot_record(&slot, output_temporary_path(output), error);
}

EraBuildResult *archive_build(const char *input, const EraBuildOptions *options,
                              BuildCheckFunc check, gpointer data, EraTask *task, GError **error)
{
    static const EraBuildOptions DEFAULTS = {0};
    options = options ? options : &DEFAULTS;
    if (options->level < -1 || options->level > MOST_LEVEL)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "there is no level %d of compression; the highest is %d", options->level,
                         MOST_LEVEL);
    g_auto(Build) build = {.options = options, .task = task};
    budget_init(&build.documents, BUDGET_DOCUMENTS);
    build.items = g_array_new(FALSE, FALSE, sizeof(BuildItem));
    g_array_set_clear_func(build.items, item_clear);

    gint64 start = g_get_monotonic_time();
    if (!build_plan(&build, input, error) || !report_faults(&build, error))
        return NULL;
    task_time(task, "plan", start);
    g_autoptr(EraBuildResult) result = g_new0(EraBuildResult, 1);
    g_autoptr(Output) output = write_archive(&build, result, error);
    if (!output)
        return NULL;
    describe(&build, result);
    if (check && !check(result, output_temporary_path(output), build.source, data, error))
        return NULL;

    start = g_get_monotonic_time();
    g_autofree char *folder = g_path_get_dirname(build.output);
    g_autoptr(OsLock) lock = os_lock_folder(folder);
    g_clear_pointer(&build.source, era_archive_free);
    if ((may_replace(&build) && !keep_original(&build, output, result, error)) ||
        !output_commit(output, error))
        return NULL;
    task_time(task, "flush", start);
    return g_steal_pointer(&result);
}

EraBuildResult *era_archive_build(const char *input, const EraBuildOptions *options, EraTask *task,
                                  GError **error)
{
    return archive_build(input, options, NULL, NULL, task, error);
}

void era_build_result_free(EraBuildResult *result)
{
    if (!result)
        return;
    g_free(result->path);
    g_free(result->backup);
    g_free(result->source);
    g_strfreev(result->changed);
    g_free(result);
}
