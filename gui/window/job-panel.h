/* The list of jobs, the newest first. */
#pragma once

#include "core/job.h"

#include <gtk/gtk.h>

#define GUI_TYPE_JOB_PANEL (gui_job_panel_get_type())
G_DECLARE_FINAL_TYPE(GuiJobPanel, gui_job_panel, GUI, JOB_PANEL, GtkBox)

void gui_job_panel_add(GuiJobPanel *self, GuiJob *job);
