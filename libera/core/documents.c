#include <era/documents.h>
#include <era/file-names.h>

#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "core/documents.h"
#include "core/task.h"
#include "system/folder.h"
#include "system/input.h"
#include "system/os.h"
#include "system/output.h"

typedef struct {
    char *input;
    char *name;     /* of the result, below `folder` */
    Folder *folder; /* NULL if `name` is a path that the caller chose */
} Job;

typedef struct {
    const EraConvertOptions *options;
    EraTask *task;
    GArray *jobs;
    GPtrArray *folders;
    GHashTable *targets; /* the input of each result, by folded path */
} Conversion;

static void job_clear(gpointer data)
{
    Job *job = data;
    g_free(job->input);
    g_free(job->name);
}

static char *converted_name(const char *name, XmbFormat format)
{
    g_autofree char *plain = name_without_ending(name, ".xmb");
    if (format != XMB_FORMAT_XML)
        return g_strconcat(plain, ".xmb", NULL);
    gboolean needs_ending = !name_has_ending(name, ".xmb") || !strchr(name_last_part(plain), '.');
    return g_strconcat(plain, needs_ending ? ".xml" : "", NULL);
}

static Folder *keep_folder(Conversion *conversion, const char *path)
{
    Folder *folder = folder_new(path);
    g_ptr_array_add(conversion->folders, folder);
    return folder;
}

static gboolean add_job(Conversion *conversion, Job job, GError **error)
{
    g_array_append_val(conversion->jobs, job);
    g_autofree char *target =
        g_build_filename(job.folder ? folder_path(job.folder) : "", job.name, NULL);
    g_autofree char *key = name_fold(target);
    const char *other = g_hash_table_lookup(conversion->targets, key);
    if (other && !g_str_equal(other, job.input))
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s and %s would both be written to %s; convert them one at a time", other,
                    job.input, target);
    g_hash_table_insert(conversion->targets, g_steal_pointer(&key), job.input);
    return TRUE;
}

static gboolean plan_folder(Conversion *conversion, const char *path, GError **error)
{
    const EraConvertOptions *options = conversion->options;
    Folder *from = keep_folder(conversion, path);
    Folder *to = options->output ? keep_folder(conversion, options->output) : from;
    g_autoptr(GPtrArray) skipped = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) names = folder_list(from, skipped, error);
    if (!names)
        return FALSE;
    for (guint i = 0; i < skipped->len; i++)
        task_note(conversion->task, ERA_SEVERITY_WARNING,
                  "%s: left out %s, which is a link or differs from another file only in case",
                  path, (const char *)skipped->pdata[i]);

    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        gboolean wanted = options->format == XMB_FORMAT_XML ? name_has_ending(name, ".xmb")
                                                            : era_name_is_compiled(name);
        if (!wanted || era_name_is_clutter(name))
            continue;
        g_autofree char *native = g_strdelimit(g_strdup(name), "\\", G_DIR_SEPARATOR);
        Job job = {g_build_filename(path, native, NULL), converted_name(name, options->format), to};
        if (!add_job(conversion, job, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean plan_file(Conversion *conversion, const char *path, gboolean alone, GError **error)
{
    const char *output = conversion->options->output;
    char *name = converted_name(path, conversion->options->format);
    if (output) {
        g_autofree char *last = g_path_get_basename(name);
        gboolean folder = !alone || os_kind(output) == OS_FOLDER || !*name_last_part(output);
        g_free(name);
        name = folder ? g_build_filename(output, last, NULL) : g_strdup(output);
    }
    return add_job(conversion, (Job){g_strdup(path), name}, error);
}

/* Whether the file is XML that says what the document says, perhaps with someone's comments. */
static gboolean holds_same_xml(const char *path, const XmbDocument *document)
{
    g_autoptr(XmbDocument) there = os_kind(path) == OS_FILE ? xmb_document_load(path, NULL) : NULL;
    return there && xmb_document_format(there) == XMB_FORMAT_XML &&
           xmb_node_same(xmb_document_root(there), xmb_document_root(document));
}

gboolean document_file_is_xmb(const char *path)
{
    g_autoptr(GBytes) head = os_kind(path) == OS_FILE ? input_read_head(path, 32, NULL) : NULL;
    return head && xmb_is_binary(g_bytes_get_data(head, NULL), g_bytes_get_size(head));
}

GBytes *document_write_named(const XmbDocument *document, XmbFormat format, const char *name,
                             GError **error)
{
    GBytes *bytes = xmb_document_write(document, format, error);
    if (!bytes)
        fail_prefix(error, "%s: ", name);
    return bytes;
}

gboolean era_document_save(const XmbDocument *document, const EraConvertOptions *options,
                           GError **error)
{
    g_return_val_if_fail(options && options->output, FALSE);
    const char *path = options->output;
    gboolean to_xml = options->format == XMB_FORMAT_XML;
    if (to_xml && !options->force && holds_same_xml(path, document))
        return TRUE;
    g_autoptr(GBytes) bytes = document_write_named(document, options->format, path, error);
    if (!bytes)
        return FALSE;
    /* An XMB is a build product, but no other file is. */
    gboolean replace =
        options->force || (!to_xml && !options->cautious && document_file_is_xmb(path));
    return output_save_bytes(path, bytes, OUTPUT_PARENTS | (replace ? OUTPUT_REPLACE : 0), error);
}

static gboolean convert(const Conversion *conversion, const Job *job, GError **error)
{
    const EraConvertOptions *options = conversion->options;
    gint64 time = g_get_monotonic_time();
    g_autoptr(XmbDocument) document = xmb_document_load(job->input, error);
    time = task_time(conversion->task, "read", time);
    if (!document)
        return FALSE;
    gboolean to_xml = options->format == XMB_FORMAT_XML;
    if (to_xml && !options->output && xmb_document_format(document) == XMB_FORMAT_XML &&
        !name_has_ending(job->input, ".xmb"))
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID, "%s: it is XML already", job->input);
    era_task_note_document(conversion->task, job->input, document);

    EraConvertOptions one = *options;
    g_autofree char *path =
        job->folder ? folder_place(job->folder, job->name, NULL, error) : g_strdup(job->name);
    one.output = path;
    gboolean saved = path && era_document_save(document, &one, error);
    task_time(conversion->task, "write", time);
    return saved;
}

static gboolean convert_item(gsize index, guint worker, gpointer data, GError **error)
{
    const Conversion *conversion = data;
    return task_advance(conversion->task, 1, error) &&
           convert(conversion, &g_array_index(conversion->jobs, Job, index), error);
}

static gboolean run_jobs(Conversion *conversion, guint *converted, GError **error)
{
    guint count = conversion->jobs->len;
    guint failed = 0;
    if (!task_begin(conversion->task, "converting", count, error) ||
        !(count == 1
              ? convert_item(0, 0, conversion, error)
              : task_run_all(conversion->task, count, convert_item, conversion, &failed, error)))
        return FALSE;
    if (converted)
        *converted = count - failed;
    return failed == 0 || fail(error, ERA_ERROR, ERA_ERROR_INCOMPLETE,
                               "%u of %u files were not converted", failed, count);
}

gboolean era_documents_convert(const char *const *paths, const EraConvertOptions *options,
                               guint *converted, EraTask *task, GError **error)
{
    static const EraConvertOptions DEFAULTS;
    g_autoptr(GArray) jobs = g_array_new(FALSE, FALSE, sizeof(Job));
    g_array_set_clear_func(jobs, job_clear);
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func((GDestroyNotify)folder_free);
    g_autoptr(GHashTable) targets = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    Conversion conversion = {options ? options : &DEFAULTS, task, jobs, folders, targets};
    if (converted)
        *converted = 0;

    for (const char *const *path = paths; *path; path++)
        if (!(os_kind(*path) == OS_FOLDER ? plan_folder(&conversion, *path, error)
                                          : plan_file(&conversion, *path, !paths[1], error)))
            return FALSE;
    return run_jobs(&conversion, converted, error);
}
