/* A ModReport as lists to switch between. A click on a row opens its place in the editor. */
#pragma once

#include "core/mod-report.h"

#include <gtk/gtk.h>

#define GUI_TYPE_REPORT_PANEL (gui_report_panel_get_type())
G_DECLARE_FINAL_TYPE(GuiReportPanel, gui_report_panel, GUI, REPORT_PANEL, GtkBox)

/* Drops the list of files, and leaves those of problems and changes. */
void gui_report_panel_hide_files(GuiReportPanel *self);
/* Empties the lists, which then say `text`. */
void gui_report_panel_clear(GuiReportPanel *self, const char *text);
/* As a WorkKind's `done` gets them. */
void gui_report_panel_show(GuiReportPanel *self, const ModReport *report, const GError *error);
