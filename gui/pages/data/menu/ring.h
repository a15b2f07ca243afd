/* A building's eight slots around its name, clockwise from the top. */
#pragma once

#include "pages/data/menu/overview.h"

#include <gtk/gtk.h>

#define GUI_TYPE_RING (gui_ring_get_type())
G_DECLARE_FINAL_TYPE(GuiRing, gui_ring, GUI, RING, GtkWidget)

typedef struct {
    const char *name; /* of one command; NULL to swap the slots */
    guint from;
    guint to;
} RingMove;

/* Signal "selected": another slot is selected. One always is.
 * Signal "moved", with a RingMove: the user has dropped something on a slot, or pressed Ctrl and an
 * arrow. */
guint gui_ring_selected(GuiRing *self);
void gui_ring_select(GuiRing *self, guint position);

/* It keeps nothing of `overview`. */
void gui_ring_show(GuiRing *self, const MenuOverview *overview);

/* "Slot 3: Medics". Free with g_free. */
char *ring_slot_name(guint position, const GPtrArray *commands);
/* Lets the user drag a widget that stands for a command, or for NULL a slot, onto the ring. */
void ring_allow_drag(GtkWidget *widget, guint position, const char *name);
