/* One command of the selected slot. It can be dragged onto the ring, and its button has a menu with
 * the actions "slot.open", "slot.replace", "slot.remove" and "slot.move". */
#pragma once

#include "pages/data/menu/overview.h"

#include <gtk/gtk.h>

GtkWidget *command_row_new(const MenuOverview *overview, guint position, guint index);
