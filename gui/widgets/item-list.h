/* A scrolling list of GuiItems, of any length. */
#pragma once

#include "core/item.h"

#include <adwaita.h>

#define GUI_TYPE_ITEM_LIST (gui_item_list_get_type())
G_DECLARE_FINAL_TYPE(GuiItemList, gui_item_list, GUI, ITEM_LIST, AdwBin)

/* Properties, to be set once:
 *   "label"        its name for screen readers
 *   "placeholder"  what it says while it is empty
 *   "multiple"     several items can be selected
 *   "wrap"         long titles take several lines
 * Signals, each with the item:
 *   "chosen"       a plain click, or Enter
 *   "selected"     the user changed the selection, and this is its first item */

/* Takes `items` as gui_item_model_set does; NULL empties the list. */
void gui_item_list_set(GuiItemList *self, GPtrArray *items);
void gui_item_list_set_placeholder(GuiItemList *self, const char *text);
/* Selects the item with this key and scrolls to it, without a signal. NULL selects nothing. */
void gui_item_list_select(GuiItemList *self, const char *key);
/* Ends each row but the headings with a button, which emits "acted" with the item, as the Delete
 * key does. Call it before the first items are set. Both texts are static. */
void gui_item_list_add_buttons(GuiItemList *self, const char *icon, const char *name);
/* Chooses the first item, if there is one; but rather the first whose title has the words of
 * `text`, which may be NULL. */
void gui_item_list_choose_first(GuiItemList *self, const char *text);
/* A new array of the selected items. */
GPtrArray *gui_item_list_selection(GuiItemList *self);
