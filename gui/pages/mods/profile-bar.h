/* The profiles as a row of buttons, with the means to save and remove one. */
#pragma once

#include "core/session.h"

#include <gtk/gtk.h>

#define GUI_TYPE_PROFILE_BAR (gui_profile_bar_get_type())
G_DECLARE_FINAL_TYPE(GuiProfileBar, gui_profile_bar, GUI, PROFILE_BAR, GtkBox)

/* The session's GameState must have a list of mods. */
void gui_profile_bar_show(GuiProfileBar *self, GuiSession *session);
