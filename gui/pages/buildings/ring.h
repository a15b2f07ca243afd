/* A building's eight slots around its name, clockwise from the top. */
#pragma once

#include <era/data.h>
#include <gtk/gtk.h>

#define GUI_TYPE_RING (gui_ring_get_type())
G_DECLARE_FINAL_TYPE(GuiRing, gui_ring, GUI, RING, GtkWidget)

/* Signal "selected": the user picked another slot. One is always selected. */
guint gui_ring_selected(GuiRing *self);
void gui_ring_select(GuiRing *self, guint position);

/* It keeps nothing of `menu`. */
void gui_ring_show(GuiRing *self, const EraMenu *menu);
/* Shows in the selected slot what is not saved yet, until the next gui_ring_show. */
void gui_ring_propose(GuiRing *self, EraSlotAction action, const char *label);

/* The icon for a command of this type, such as "Research". */
const char *ring_icon_for(const char *type);
