/* The app's one window. */
#pragma once

#include "core/session.h"

#include <adwaita.h>

#define GUI_TYPE_WINDOW (gui_window_get_type())
G_DECLARE_FINAL_TYPE(GuiWindow, gui_window, GUI, WINDOW, AdwApplicationWindow)

GuiWindow *gui_window_new(GtkApplication *application);
GuiSession *gui_window_session(GuiWindow *self);
/* Does with the files what a drop does. `paths` ends with NULL. */
void gui_window_open(GuiWindow *self, const char *const *paths);
/* Shows the game's file `name` on the Browse page. */
void gui_window_show_file(GuiWindow *self, const char *name);
