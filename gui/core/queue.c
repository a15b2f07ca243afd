#include "core/queue.h"

#include "core/object.h"

struct _GuiQueue {
    GObject parent;
    GPtrArray *jobs; /* those that are not over */
};

G_DEFINE_FINAL_TYPE(GuiQueue, gui_queue, G_TYPE_OBJECT)

static guint added_signal;
static guint asking_signal;
static guint finished_signal;
static guint changed_signal;

GuiQueue *gui_queue_new(void)
{
    return g_object_new(GUI_TYPE_QUEUE, NULL);
}

/* A job that asks keeps its turn, since those behind it may build on what it writes. */
static void advance(GuiQueue *self, JobFlags lane)
{
    for (guint i = 0; i < self->jobs->len; i++) {
        GuiJob *job = self->jobs->pdata[i];
        if ((job->flags & JOB_QUICK) != lane)
            continue;
        if (job->state == JOB_WAITING)
            gui_job_start(job);
        return;
    }
}

static void on_job_changed(GuiQueue *self, GuiJob *job)
{
    if (job->state == JOB_ASKING)
        g_signal_emit(self, asking_signal, 0, job);
    if (gui_job_is_over(job)) {
        g_signal_emit(self, finished_signal, 0, job);
        g_ptr_array_remove(self->jobs, job);
    }
    advance(self, job->flags & JOB_QUICK);
    g_signal_emit(self, changed_signal, 0);
}

void gui_queue_add(GuiQueue *self, GuiJob *job)
{
    g_ptr_array_add(self->jobs, g_object_ref(job));
    signal_follow(job, "changed", on_job_changed, self);
    g_signal_emit(self, added_signal, 0, job);
    on_job_changed(self, job);
}

guint gui_queue_count(GuiQueue *self, gboolean quick_too)
{
    guint count = 0;
    for (guint i = 0; i < self->jobs->len; i++)
        count += quick_too || !(GUI_JOB(self->jobs->pdata[i])->flags & JOB_QUICK);
    return count;
}

void gui_queue_cancel_long_jobs(GuiQueue *self)
{
    /* From the end, so that no job starts because the one before it was cancelled. */
    for (guint i = self->jobs->len; i-- > 0;) {
        GuiJob *job = self->jobs->pdata[i];
        if (!(job->flags & JOB_QUICK))
            gui_job_cancel(job);
    }
}

static void gui_queue_finalize(GObject *object)
{
    g_ptr_array_unref(GUI_QUEUE(object)->jobs);
    G_OBJECT_CLASS(gui_queue_parent_class)->finalize(object);
}

static void gui_queue_class_init(GuiQueueClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gui_queue_finalize;
    added_signal = signal_new("added", GUI_TYPE_QUEUE, GUI_TYPE_JOB);
    asking_signal = signal_new("asking", GUI_TYPE_QUEUE, GUI_TYPE_JOB);
    finished_signal = signal_new("finished", GUI_TYPE_QUEUE, GUI_TYPE_JOB);
    changed_signal = signal_new("changed", GUI_TYPE_QUEUE, G_TYPE_NONE);
}

static void gui_queue_init(GuiQueue *self)
{
    self->jobs = g_ptr_array_new_with_free_func(g_object_unref);
}
