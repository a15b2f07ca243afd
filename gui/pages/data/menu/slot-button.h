/* One slot of the ring. */
#pragma once

#include <gtk/gtk.h>

#define GUI_TYPE_SLOT_BUTTON (gui_slot_button_get_type())
G_DECLARE_FINAL_TYPE(GuiSlotButton, gui_slot_button, GUI, SLOT_BUTTON, GtkToggleButton)

/* `commands` are GuiItems. It shows the first and counts the others. */
void gui_slot_button_show(GuiSlotButton *self, const char *name, const GPtrArray *commands);
