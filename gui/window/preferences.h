/* The settings that the app shares with the command line. Each change is saved at once. */
#pragma once

#include "core/session.h"

#include <adwaita.h>

#define GUI_TYPE_PREFERENCES (gui_preferences_get_type())
G_DECLARE_FINAL_TYPE(GuiPreferences, gui_preferences, GUI, PREFERENCES, AdwPreferencesWindow)

GtkWindow *gui_preferences_new(GtkWindow *parent, GuiSession *session);
