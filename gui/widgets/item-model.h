/* The items of a GuiItemList as a list model.
 *
 * A list view makes some 200 rows at once when its model fills, which takes several frames' time.
 * So this model hands out its first items a few in each frame. */
#pragma once

#include "core/item.h"

#define GUI_TYPE_ITEM_MODEL (gui_item_model_get_type())
G_DECLARE_FINAL_TYPE(GuiItemModel, gui_item_model, GUI, ITEM_MODEL, GObject)

/* Signal "filled": all the items that were set are in the model now. */
GuiItemModel *gui_item_model_new(void);
/* For rows that take long to lay out, as those with wrapped text do. */
void gui_item_model_slow_down(GuiItemModel *self);
/* Shows `items`, and keeps a reference to them. Items at the start and at the end that match those
 * already shown keep their rows, and with that the selection and the scroll position. */
void gui_item_model_set(GuiItemModel *self, GPtrArray *items);
/* While it is paused, it hands out no new items. */
void gui_item_model_pause(GuiItemModel *self, gboolean paused);
gboolean gui_item_model_is_filling(GuiItemModel *self);
