/* One slot of the ring. */
#pragma once

#include <gtk/gtk.h>

#define GUI_TYPE_SLOT_BUTTON (gui_slot_button_get_type())
G_DECLARE_FINAL_TYPE(GuiSlotButton, gui_slot_button, GUI, SLOT_BUTTON, GtkToggleButton)

GuiSlotButton *gui_slot_button_new(guint position);
/* `others` counts the further commands in the slot. `style` is a CSS class, or NULL. */
void gui_slot_button_show(GuiSlotButton *self, const char *icon, const char *label, guint others,
                          const char *style);
