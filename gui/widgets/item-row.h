/* Shows one GuiItem. */
#pragma once

#include "core/item.h"

#include <gtk/gtk.h>

#define GUI_TYPE_ITEM_ROW (gui_item_row_get_type())
G_DECLARE_FINAL_TYPE(GuiItemRow, gui_item_row, GUI, ITEM_ROW, GtkBox)

/* With `wrap`, a long title takes several lines instead of being cut short. */
GtkWidget *gui_item_row_new(gboolean wrap);
/* `item` may be NULL. */
void gui_item_row_set(GuiItemRow *self, GuiItem *item);
GuiItem *gui_item_row_get(GuiItemRow *self);

/* Makes `box` hold wrapping rows for the first `limit` items, and a row that counts the rest. It is
 * hidden if there are none. */
void gui_item_rows_fill(GtkBox *box, const GPtrArray *items, guint limit);
