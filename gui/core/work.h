/* Reading in a worker thread what a widget is to show. Whatever writes is a job instead (job.h). */
#pragma once

#include <era/core.h>
#include <gio/gio.h>

/* `data` carries the question to the worker and the answer back. */
typedef struct {
    /* In a worker: it touches no widget. `task` is cancelled with the work. */
    gboolean (*run)(gpointer data, EraTask *task, GError **error);
    /* In the main loop, unless the work was cancelled. */
    void (*done)(gpointer owner, gpointer data, const GError *error);
    /* In a worker again, since an answer can be large. */
    GDestroyNotify free;
} WorkKind;

/* Cancels the work in `slot`, a field of `owner`, and starts this one, which takes `data`. The slot
 * is NULL again once the work is done. The owner cancels its slots when it is disposed. */
void work_start(GCancellable **slot, const WorkKind *kind, gpointer owner, gpointer data);
void work_cancel(GCancellable **slot);

/* Frees something large away from the main loop. `data` may be NULL. */
void work_discard(gpointer data, GDestroyNotify destroy);

/* Whether any worker of these calls is still at it. */
gboolean work_is_pending(void);
