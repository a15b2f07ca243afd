/* A table's cells, as in a spreadsheet: the headings and the records' titles stay in view, and a
 * block of cells is selected. It draws only what is in view, so its size costs nothing. */
#pragma once

#include "pages/data/table/table-content.h"

#include <gtk/gtk.h>

#define GUI_TYPE_GRID (gui_grid_get_type())
G_DECLARE_FINAL_TYPE(GuiGrid, gui_grid, GUI, GRID, GtkWidget)

typedef struct {
    guint row;
    guint column;
} GridCell;

/* Signals:
 *   "moved"    the selection is another
 *   "entered"  with the text that the user typed for the current cell
 *   "opened"   the user asks for the current cell's record
 *   "sort"     with the column whose heading was clicked */

/* It takes `rows`, which are of `content`; that must live until the next call. */
void gui_grid_set(GuiGrid *self, const TableContent *content, GPtrArray *rows,
                  const TableOrder *order);
/* NULL until they are set. */
const GPtrArray *gui_grid_rows(GuiGrid *self);

/* The current cell's row, or NULL if there are no rows. */
const TableRow *gui_grid_current(GuiGrid *self, guint *column);
/* The corners of the selection. FALSE if there are no rows. */
gboolean gui_grid_selection(GuiGrid *self, GridCell *first, GridCell *last);
/* Makes a cell the current one and scrolls to it. With `extends`, the selection grows to it. */
void gui_grid_go_to(GuiGrid *self, GridCell cell, gboolean extends);
/* Where a cell is in the widget. Row -1 is the headings. */
GdkRectangle gui_grid_bounds(GuiGrid *self, int row, guint column);
