/* One mod: its banner and description, its files, problems and changes. */
#pragma once

#include "core/session.h"

#include <gtk/gtk.h>

#define GUI_TYPE_MOD_DETAILS (gui_mod_details_get_type())
G_DECLARE_FINAL_TYPE(GuiModDetails, gui_mod_details, GUI, MOD_DETAILS, GtkBox)

/* `mod` belongs to the session's GameState. */
void gui_mod_details_show(GuiModDetails *self, GuiSession *session, const EraMod *mod);
