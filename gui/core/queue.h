/* Runs jobs in their order: one long job at a time, and one quick job beside it. */
#pragma once

#include "core/job.h"

#define GUI_TYPE_QUEUE (gui_queue_get_type())
G_DECLARE_FINAL_TYPE(GuiQueue, gui_queue, GUI, QUEUE, GObject)

/* Signals, each with the job: "added", "asking" and "finished". "changed" has no argument, and
 * follows every change of a job. */
GuiQueue *gui_queue_new(void);
void gui_queue_add(GuiQueue *self, GuiJob *job);

/* The number of jobs that are not over, with or without the quick ones. */
guint gui_queue_count(GuiQueue *self, gboolean quick_too);
/* Quick jobs go on: they save what the user did a moment ago. */
void gui_queue_cancel_long_jobs(GuiQueue *self);
