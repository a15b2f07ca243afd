/* Figures in columns, with or without a bar for each. */
#pragma once

#include "pages/data/stats/sheet.h"

#include <gtk/gtk.h>

#define GUI_TYPE_FIGURE_TABLE (gui_figure_table_get_type())
G_DECLARE_FINAL_TYPE(GuiFigureTable, gui_figure_table, GUI, FIGURE_TABLE, GtkGrid)

/* `titles` are those of a Sheet. With `bars` they are left out. */
void gui_figure_table_show(GuiFigureTable *self, const GArray *figures, const char *const *titles,
                           gboolean bars);
