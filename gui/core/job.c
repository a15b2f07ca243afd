#include "core/job.h"

#include "core/object.h"
#include "core/words.h"
#include "system/os.h"

#include <era/mod.h>
#include <string.h>

#define PROGRESS_INTERVAL_MS 100

G_DEFINE_FINAL_TYPE(GuiJob, gui_job, G_TYPE_OBJECT)

static guint changed_signal;
static guint finished_signal;

G_GNUC_PRINTF(1, 0) static char *format_valid(const char *format, va_list arguments)
{
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    return g_utf8_make_valid(text, -1);
}

GuiJob *gui_job_new(JobFunc run, JobFlags flags, const char *const *paths, const char *format, ...)
{
    GuiJob *self = g_object_new(GUI_TYPE_JOB, NULL);
    self->run = run;
    self->flags = flags;
    self->paths = g_strdupv((char **)paths);
    va_list arguments;
    va_start(arguments, format);
    self->title = format_valid(format, arguments);
    va_end(arguments);
    return self;
}

GuiJob *gui_job_repeat(GuiJob *job, gboolean force)
{
    GuiJob *self =
        gui_job_new(job->run, job->flags, (const char *const *)job->paths, "%s", job->title);
    self->output = g_strdup(job->output);
    self->number = job->number;
    self->callback = job->callback;
    self->force = force;
    self->data = job->data;
    g_object_set_data_full(G_OBJECT(self), "owner-of-data", g_object_ref(job), g_object_unref);
    return self;
}

void gui_job_summarize(GuiJob *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *summary = format_valid(format, arguments);
    va_end(arguments);
    g_free(self->summary);
    self->summary = summary;
}

void gui_job_set_result(GuiJob *self, const char *path)
{
    g_free(self->result);
    self->result = path ? g_canonicalize_filename(path, NULL) : NULL;
}

void gui_job_pick_mod(GuiJob *self, const char *folder)
{
    text_set(&self->settings->mod, folder);
    self->picked_mod = TRUE;
}

/* A note names its file as the call knew it, which can be relative to the job's input. */
static char *find_file(const GuiJob *self, const char *name)
{
    if (g_path_is_absolute(name))
        return os_kind(name) == OS_FILE ? g_strdup(name) : NULL;
    g_autofree char *relative = g_strdelimit(g_strdup(name), "\\", '/');
    for (char **input = self->paths; input && *input; input++) {
        /* Some jobs have names there, and no paths. */
        if (!g_path_is_absolute(*input))
            continue;
        g_autofree char *folder =
            os_kind(*input) == OS_FOLDER ? g_strdup(*input) : g_path_get_dirname(*input);
        g_autofree char *path = g_canonicalize_filename(relative, folder);
        if (os_kind(path) == OS_FILE)
            return g_steal_pointer(&path);
    }
    return NULL;
}

const char *gui_job_shorten(const GuiJob *self, const char *message)
{
    g_autofree char *mods = self->manifest ? era_mod_default_parent(self->manifest) : NULL;
    gboolean inside =
        mods && g_str_has_prefix(message, mods) && G_IS_DIR_SEPARATOR(message[strlen(mods)]);
    return inside ? message + strlen(mods) + 1 : message;
}

void gui_job_note(GuiJob *self, const EraNote *note)
{
    if (note->domain == G_FILE_ERROR && note->code == G_FILE_ERROR_EXIST && !self->force) {
        g_ptr_array_add(self->in_way, g_strdup(note->file ? note->file : note->message));
        return;
    }
    g_autofree char *path = note->file ? find_file(self, note->file) : NULL;
    GuiItem *item = items_add(self->notes, path, gui_job_shorten(self, note->message), NULL);
    item->number = note->line;
    gui_item_set_severity(item, note->severity);
    if (note->severity > self->worst) {
        self->worst = note->severity;
        self->worst_kind = g_intern_string(note->kind);
        text_set(&self->worst_file, path ? path : note->file);
    }
}

static void note_error(GuiJob *self, const GError *error)
{
    g_autoptr(EraNote) note = era_note_new(ERA_SEVERITY_ERROR, error);
    gui_job_note(self, note);
}

gboolean gui_job_go_on_after(GuiJob *self, GError *failure, GError **error)
{
    if (g_error_matches(failure, ERA_ERROR, ERA_ERROR_CANCELLED)) {
        g_propagate_error(error, failure);
        return FALSE;
    }
    if (failure->domain != ERA_ERROR || failure->code != ERA_ERROR_INCOMPLETE)
        note_error(self, failure);
    g_error_free(failure);
    return TRUE;
}

static gboolean hear_progress(const char *phase, guint64 done, guint64 total, gpointer data)
{
    GuiJob *self = data;
    g_mutex_lock(&self->lock);
    text_set(&self->phase, phase);
    self->fraction = total ? (double)done / (double)total : -1;
    g_mutex_unlock(&self->lock);
    return !g_atomic_int_get(&self->cancelled);
}

char *gui_job_get_progress(GuiJob *self, double *fraction)
{
    g_mutex_lock(&self->lock);
    char *phase = g_strdup(self->phase);
    *fraction = self->fraction;
    g_mutex_unlock(&self->lock);
    return phase;
}

static void work(GTask *thread, gpointer source, gpointer data, GCancellable *cancellable)
{
    GuiJob *self = source;
    g_autoptr(EraTask) task = era_task_new(hear_progress, self);
    GError *failure = NULL;
    gboolean stopped =
        !self->run(self, task, &failure) && !gui_job_go_on_after(self, failure, NULL);
    for (guint i = 0; era_task_note(task, i); i++)
        gui_job_note(self, era_task_note(task, i));

    JobState state = self->worst == ERA_SEVERITY_ERROR ? JOB_FAILED : JOB_DONE;
    if (self->in_way->len > 0)
        state = JOB_ASKING;
    g_task_return_int(thread, stopped ? JOB_CANCELLED : state);
}

gboolean gui_job_is_over(const GuiJob *self)
{
    return self->state >= JOB_DONE;
}

static void set_state(GuiJob *self, JobState state)
{
    g_autoptr(GuiJob) held = g_object_ref(self);
    held->state = state;
    if (gui_job_is_over(self))
        g_signal_emit(self, finished_signal, 0);
    g_signal_emit(self, changed_signal, 0);
}

static gboolean show_progress(gpointer self)
{
    g_signal_emit(self, changed_signal, 0);
    return G_SOURCE_CONTINUE;
}

static void worked(GObject *source, GAsyncResult *result, gpointer timer)
{
    GuiJob *self = GUI_JOB(source);
    g_source_remove(GPOINTER_TO_UINT(timer));
    JobState state = (JobState)g_task_propagate_int(G_TASK(result), NULL);
    set_state(self, state == JOB_ASKING && self->cancelled ? JOB_CANCELLED : state);
}

void gui_job_start(GuiJob *self)
{
    set_state(self, JOB_RUNNING);
    guint timer = g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, self);
    g_autoptr(GTask) thread = g_task_new(self, NULL, worked, GUINT_TO_POINTER(timer));
    g_task_run_in_thread(thread, work);
}

void gui_job_cancel(GuiJob *self)
{
    g_atomic_int_set(&self->cancelled, TRUE);
    if (self->state == JOB_WAITING || self->state == JOB_ASKING)
        set_state(self, JOB_CANCELLED);
}

void gui_job_answer(GuiJob *self, gboolean replace)
{
    if (self->state != JOB_ASKING)
        return;
    if (replace) {
        self->force = TRUE;
        self->worst = ERA_SEVERITY_INFO;
        g_ptr_array_set_size(self->notes, 0);
        g_ptr_array_set_size(self->in_way, 0);
        set_state(self, JOB_WAITING);
        return;
    }
    g_autofree char *files = words_count(self->in_way->len, "file");
    if (self->summary)
        gui_job_summarize(self, "%s; %s not replaced", self->summary, files);
    else
        gui_job_summarize(self, "Nothing was replaced");
    JobState unharmed = self->result ? JOB_DONE : JOB_CANCELLED;
    set_state(self, self->worst == ERA_SEVERITY_ERROR ? JOB_FAILED : unharmed);
}

char *gui_job_report(const GuiJob *self)
{
    GString *report = g_string_new(self->title);
    if (self->summary)
        g_string_append_printf(report, "\n%s", self->summary);
    for (guint i = 0; i < self->notes->len; i++)
        g_string_append_printf(report, "\n%s", GUI_ITEM(self->notes->pdata[i])->title);
    return g_string_free(report, FALSE);
}

static void gui_job_finalize(GObject *object)
{
    GuiJob *self = GUI_JOB(object);
    g_strfreev(self->paths);
    g_free(self->output);
    if (self->free_data)
        self->free_data(self->data);
    era_workspace_unref(self->workspace);
    g_free(self->game);
    g_free(self->manifest);
    g_clear_pointer(&self->settings, era_settings_free);
    g_free(self->summary);
    g_free(self->report);
    g_free(self->refusal);
    g_free(self->result);
    g_free(self->title);
    g_free(self->worst_file);
    g_ptr_array_unref(self->notes);
    g_ptr_array_unref(self->in_way);
    g_mutex_clear(&self->lock);
    g_free(self->phase);
    G_OBJECT_CLASS(gui_job_parent_class)->finalize(object);
}

static void gui_job_class_init(GuiJobClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gui_job_finalize;
    changed_signal = signal_new("changed", GUI_TYPE_JOB, G_TYPE_NONE);
    finished_signal = signal_new("finished", GUI_TYPE_JOB, G_TYPE_NONE);
}

static void gui_job_init(GuiJob *self)
{
    self->notes = items_new();
    self->in_way = g_ptr_array_new_with_free_func(g_free);
    self->fraction = -1;
    g_mutex_init(&self->lock);
}
