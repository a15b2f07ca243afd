/* Holds a GtkListBox, and makes its selected row the only one at which Tab stops. The arrows move
 * between the rows. */
#pragma once

#include <adwaita.h>

#define GUI_TYPE_ONE_STOP (gui_one_stop_get_type())
G_DECLARE_FINAL_TYPE(GuiOneStop, gui_one_stop, GUI, ONE_STOP, AdwBin)
