#include "core/task.h"

#include <era/documents.h>
#include <xmb/end-tags.h>

#include "base/fail.h"

#include <string.h>

/* Each thread holds buffers, so memory stays flat only if their number does. */
#define MOST_JOBS 64
#define MOST_DEFAULT_JOBS 16

typedef struct {
    EraNote *note;
    gsize item; /* of the run that made it */
} Note;

struct EraTask {
    EraProgressFunc progress;
    gpointer data;
    guint jobs;
    GMutex mutex;
    const char *phase;
    guint64 done;
    guint64 total;
    gboolean cancelled;
    GPtrArray *notes;
    GArray *timings;
};

/* One more than the item that this thread works on, or 0 outside a run. */
static GPrivate current_item;

static void note_free(gpointer note)
{
    era_note_free(((Note *)note)->note);
    g_free(note);
}

EraTask *era_task_new(EraProgressFunc progress, gpointer data)
{
    EraTask *task = g_new0(EraTask, 1);
    task->progress = progress;
    task->data = data;
    g_mutex_init(&task->mutex);
    task->notes = g_ptr_array_new_with_free_func(note_free);
    task->timings = g_array_new(FALSE, FALSE, sizeof(EraTiming));
    return task;
}

void era_task_free(EraTask *task)
{
    if (!task)
        return;
    g_array_unref(task->timings);
    g_ptr_array_unref(task->notes);
    g_mutex_clear(&task->mutex);
    g_free(task);
}

void era_task_set_jobs(EraTask *task, guint jobs)
{
    task->jobs = jobs;
}

guint task_jobs(const EraTask *task)
{
    return task && task->jobs ? MIN(task->jobs, MOST_JOBS)
                              : MIN(g_get_num_processors(), MOST_DEFAULT_JOBS);
}

const EraNote *era_task_note(const EraTask *task, guint index)
{
    return index < task->notes->len ? ((Note *)task->notes->pdata[index])->note : NULL;
}

const EraTiming *era_task_timing(const EraTask *task, guint index)
{
    return index < task->timings->len ? &g_array_index(task->timings, EraTiming, index) : NULL;
}

gboolean task_begin(EraTask *task, const char *phase, guint64 total, GError **error)
{
    if (!task)
        return TRUE;
    g_mutex_lock(&task->mutex);
    task->phase = phase;
    task->done = 0;
    task->total = total;
    g_mutex_unlock(&task->mutex);
    return task_advance(task, 0, error);
}

gboolean task_advance(EraTask *task, guint64 units, GError **error)
{
    if (!task || !task->progress)
        return TRUE;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&task->mutex);
    task->done += units;
    task->cancelled =
        task->cancelled || !task->progress(task->phase ? task->phase : "working",
                                           task->total ? MIN(task->done, task->total) : task->done,
                                           task->total, task->data);
    return !task->cancelled || fail(error, ERA_ERROR, ERA_ERROR_CANCELLED, "cancelled");
}

static void add_note(EraTask *task, EraNote *note)
{
    Note *kept = g_new(Note, 1);
    *kept = (Note){note, GPOINTER_TO_SIZE(g_private_get(&current_item))};
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&task->mutex);
    g_ptr_array_add(task->notes, kept);
}

void task_note_kind(EraTask *task, EraSeverity severity, const char *kind, const char *format, ...)
{
    if (!task)
        return;
    FailFields place = {0};
    va_list arguments;
    va_start(arguments, format);
    char *message = fail_make_message(&place, format, arguments);
    va_end(arguments);
    EraNote *note = g_new(EraNote, 1);
    *note = (EraNote){severity,
                      message,
                      .file = place.file,
                      .line = place.line,
                      .column = place.column,
                      .kind = kind,
                      .cause = message + place.cause};
    add_note(task, note);
}

void task_note_error(EraTask *task, EraSeverity severity, const GError *error)
{
    if (task)
        add_note(task, era_note_new(severity, error));
}

void era_task_note_document(EraTask *task, const char *name, const XmbDocument *document)
{
    guint line;
    const char *warning = xmb_document_warning(document, &line);
    if (warning)
        task_note_kind(task, ERA_SEVERITY_WARNING, "encoding", "%s:%u: %s", name, line, warning);
    const XmbEndTag *tag = xmb_document_misnamed_end_tag(document, 0);
    if (tag)
        task_note_kind(task, ERA_SEVERITY_WARNING, "misnamed-end-tag",
                       "%s:%u:%u: </%.60s> was taken to close <%.60s>; give it that name%s", name,
                       tag->line, tag->column, tag->name, tag->node->name,
                       xmb_document_misnamed_end_tag(document, 1) ? ". More such tags follow" : "");
}

gint64 task_time(EraTask *task, const char *phase, gint64 start)
{
    gint64 now = g_get_monotonic_time();
    if (!task)
        return now;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&task->mutex);
    for (guint i = 0; i < task->timings->len; i++) {
        EraTiming *timing = &g_array_index(task->timings, EraTiming, i);
        if (strcmp(timing->phase, phase) == 0) {
            timing->microseconds += now - start;
            return now;
        }
    }
    const EraTiming timing = {phase, now - start};
    g_array_append_val(task->timings, timing);
    return now;
}

typedef struct {
    EraTask *task;
    TaskItemFunc func;
    gpointer data;
    gsize count;
    guint *failed; /* NULL if the first failure ends the run */
    GMutex mutex;
    gsize next;
    guint workers;
    GError *error;
    gsize error_index;
} Run;

static gboolean ends_run(const Run *run, const GError *error)
{
    return !run->failed || g_error_matches(error, ERA_ERROR, ERA_ERROR_CANCELLED) ||
           g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOSPC);
}

/* With the run's lock held. */
static void record_failure(Run *run, gsize index, const GError *error)
{
    if (!ends_run(run, error)) {
        task_note_error(run->task, ERA_SEVERITY_ERROR, error);
        ++*run->failed;
    } else if (!run->error || index < run->error_index) {
        g_clear_error(&run->error);
        run->error = g_error_copy(error);
        run->error_index = index;
    }
}

static gpointer work(gpointer data)
{
    Run *run = data;
    gpointer outer_item = g_private_get(&current_item);
    g_mutex_lock(&run->mutex);
    guint worker = run->workers++;
    while (!run->error && run->next < run->count) {
        gsize index = run->next++;
        g_mutex_unlock(&run->mutex);
        if (!outer_item)
            g_private_set(&current_item, GSIZE_TO_POINTER(index + 1));
        g_autoptr(GError) error = NULL;
        gboolean done = run->func(index, worker, run->data, &error);
        g_mutex_lock(&run->mutex);
        if (!done)
            record_failure(run, index, error);
    }
    g_mutex_unlock(&run->mutex);
    g_private_set(&current_item, outer_item);
    return NULL;
}

static int compare_notes(gconstpointer a, gconstpointer b, gpointer data)
{
    gsize first = (*(Note *const *)a)->item;
    gsize second = (*(Note *const *)b)->item;
    return (first > second) - (first < second);
}

static gboolean run_items(Run *run, GError **error)
{
    /* A run inside an item of another stays on its thread, and its notes with that item. */
    gboolean nested = g_private_get(&current_item) != NULL;
    GPtrArray *notes = run->task && !nested ? run->task->notes : NULL;
    guint first_note = notes ? notes->len : 0;
    guint jobs = nested ? 1 : (guint)MIN(task_jobs(run->task), run->count);

    /* A thread that cannot be had only makes the run slower. */
    GThread *threads[MOST_JOBS] = {0};
    g_mutex_init(&run->mutex);
    for (guint i = 1; i < jobs; i++)
        threads[i] = g_thread_try_new("era-worker", work, run, NULL);
    work(run);
    for (guint i = 1; i < jobs; i++)
        if (threads[i])
            g_thread_join(threads[i]);
    g_mutex_clear(&run->mutex);

    if (notes && notes->len > first_note)
        g_qsort_with_data(notes->pdata + first_note, (gint)(notes->len - first_note),
                          sizeof(gpointer), compare_notes, NULL);
    if (run->error)
        g_propagate_error(error, run->error);
    return run->error == NULL;
}

gboolean task_run(EraTask *task, gsize count, TaskItemFunc func, gpointer data, GError **error)
{
    Run run = {.task = task, .func = func, .data = data, .count = count};
    return run_items(&run, error);
}

gboolean task_run_all(EraTask *task, gsize count, TaskItemFunc func, gpointer data, guint *failed,
                      GError **error)
{
    *failed = 0;
    Run run = {.task = task, .func = func, .data = data, .count = count, .failed = failed};
    return run_items(&run, error);
}
