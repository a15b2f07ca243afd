/* The library's side of EraTask. Every call takes NULL for the task, and any thread may call. */
#pragma once

#include <era/core.h>
#include <xmb/document.h>

/* Starts a phase of `total` units (0 if unknown). `phase` is a literal, such as "extracting".
 * This and task_advance fail with ERA_ERROR_CANCELLED once the caller has cancelled. */
gboolean task_begin(EraTask *task, const char *phase, guint64 total, GError **error);
/* Counts `units` as done. 0 only asks whether to go on. */
gboolean task_advance(EraTask *task, guint64 units, GError **error);

/* The start of `format` gives the note's place, and `kind` is a literal or NULL, as in fail.h. */
void task_note_kind(EraTask *task, EraSeverity severity, const char *kind, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
#define task_note(task, severity, ...) task_note_kind(task, severity, NULL, __VA_ARGS__)
/* Notes an error with all its fields. */
void task_note_error(EraTask *task, EraSeverity severity, const GError *error);

/* Adds the time since `start` (g_get_monotonic_time) to `phase`, a literal such as "inflate", and
 * returns the time now, to start the next phase with. */
gint64 task_time(EraTask *task, const char *phase, gint64 start);

/* How many threads a call should use: at least 1. */
guint task_jobs(const EraTask *task);

/* Does one item. `worker` is below task_jobs, and no two items have the same one at a time. */
typedef gboolean (*TaskItemFunc)(gsize index, guint worker, gpointer data, GError **error);

/* Calls `func` for 0 to `count` - 1 on task_jobs threads, starting them in order. Once an item
 * fails no other starts, and the error is that of the lowest index. Notes come out in the order of
 * their items. `func` calls task_advance itself, in the unit that it likes. */
gboolean task_run(EraTask *task, gsize count, TaskItemFunc func, gpointer data, GError **error);

/* The same, but one bad item does not stop the rest: its error becomes a note, and `failed` counts
 * it. Only cancelling and a full disk end the run and make it fail. */
gboolean task_run_all(EraTask *task, gsize count, TaskItemFunc func, gpointer data, guint *failed,
                      GError **error);
