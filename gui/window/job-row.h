/* One job: its progress while it runs, and then its result and notes. */
#pragma once

#include "core/job.h"

#include <gtk/gtk.h>

#define GUI_TYPE_JOB_ROW (gui_job_row_get_type())
G_DECLARE_FINAL_TYPE(GuiJobRow, gui_job_row, GUI, JOB_ROW, GtkBox)

GtkWidget *gui_job_row_new(GuiJob *job);
GuiJob *gui_job_row_job(GuiJobRow *self);
