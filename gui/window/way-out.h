/* The button under a job that went wrong: what the user can do next. */
#pragma once

#include "core/job.h"

#include <gtk/gtk.h>

/* NULL if nothing went wrong, or if the job has a next step of its own. */
GtkWidget *way_out_button_new(GuiJob *job);
