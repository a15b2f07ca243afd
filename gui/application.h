/* The app: its command line, its shortcuts and its one window. */
#pragma once

#include <adwaita.h>

#define APP_ID "org.erakit.Erakit"

#define GUI_TYPE_APPLICATION (gui_application_get_type())
G_DECLARE_FINAL_TYPE(GuiApplication, gui_application, GUI, APPLICATION, AdwApplication)

GuiApplication *gui_application_new(void);
