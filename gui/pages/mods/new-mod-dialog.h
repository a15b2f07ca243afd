/* Asks for a new mod's name, and makes it. */
#pragma once

#include "core/session.h"

#include <adwaita.h>

#define GUI_TYPE_NEW_MOD_DIALOG (gui_new_mod_dialog_get_type())
G_DECLARE_FINAL_TYPE(GuiNewModDialog, gui_new_mod_dialog, GUI, NEW_MOD_DIALOG, AdwMessageDialog)

GtkWindow *gui_new_mod_dialog_new(GtkWindow *parent, GuiSession *session);
