#include "core/work.h"

typedef struct {
    const WorkKind *kind;
    GCancellable **slot;
    gpointer owner;
    gpointer data;
    GError *error;
} Work;

typedef struct {
    gpointer data;
    GDestroyNotify destroy;
} Discard;

static gint pending;

static gboolean go_on(const char *phase, guint64 done, guint64 total, gpointer cancellable)
{
    return !g_cancellable_is_cancelled(cancellable);
}

static void run(GTask *thread, gpointer source, gpointer data, GCancellable *cancellable)
{
    Work *work = data;
    if (!g_cancellable_is_cancelled(cancellable)) {
        g_autoptr(EraTask) task = era_task_new(go_on, cancellable);
        work->kind->run(work->data, task, &work->error);
    }
    g_task_return_boolean(thread, TRUE);
}

static void finish(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree Work *work = data;
    if (!g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result)))) {
        g_clear_object(work->slot);
        work->kind->done(work->owner, work->data, work->error);
    }
    g_clear_error(&work->error);
    work_discard(work->data, work->kind->free);
    g_atomic_int_add(&pending, -1);
}

void work_start(GCancellable **slot, const WorkKind *kind, gpointer owner, gpointer data)
{
    work_cancel(slot);
    *slot = g_cancellable_new();
    Work *work = g_new(Work, 1);
    *work = (Work){.kind = kind, .slot = slot, .owner = owner, .data = data};
    g_atomic_int_inc(&pending);
    g_autoptr(GTask) thread = g_task_new(NULL, *slot, finish, work);
    g_task_set_task_data(thread, work, NULL);
    g_task_run_in_thread(thread, run);
}

void work_cancel(GCancellable **slot)
{
    g_cancellable_cancel(*slot);
    g_clear_object(slot);
}

static void discard(GTask *thread, gpointer source, gpointer data, GCancellable *cancellable)
{
    Discard *item = data;
    item->destroy(item->data);
    g_task_return_boolean(thread, TRUE);
}

static void discarded(GObject *source, GAsyncResult *result, gpointer data)
{
    g_atomic_int_add(&pending, -1);
}

void work_discard(gpointer data, GDestroyNotify destroy)
{
    if (!data)
        return;
    Discard *item = g_new(Discard, 1);
    *item = (Discard){data, destroy};
    g_atomic_int_inc(&pending);
    g_autoptr(GTask) thread = g_task_new(NULL, NULL, discarded, NULL);
    g_task_set_task_data(thread, item, g_free);
    g_task_run_in_thread(thread, discard);
}

gboolean work_is_pending(void)
{
    return g_atomic_int_get(&pending) > 0;
}
