/* Jobs that change the mod that is worked on, each as one step of its history. Each is for
 * gui_session_submit. */
#pragma once

#include "core/job.h"

#include <era/changes.h>

/* Fills the change set, in a worker. It may set the job's summary, which is shown briefly. */
typedef gboolean (*EditFunc)(GuiJob *job, EraChanges *changes, EraTask *task, GError **error);

/* Begins a change set, calls `edit` and commits. It makes a mod if there is none. `title` names the
 * job if it fails. `paths` may be NULL, and `data` becomes the job's; `edit` finds both there. */
GuiJob *job_edit(const char *title, EditFunc edit, const char *const *paths, gpointer data,
                 GDestroyNotify free_data);
/* For such a job's "finished": why the library refused the edit, or NULL if it did not. The window
 * then leaves it to the caller to show that. */
const char *job_take_refusal(GuiJob *job);

GuiJob *job_undo(void);
GuiJob *job_redo(void);
/* Takes the file at `path` out of the mod that holds it. */
GuiJob *job_remove_from_mod(const char *path);
