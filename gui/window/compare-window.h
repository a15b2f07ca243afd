/* The differences between two documents, folders or archives. */
#pragma once

#include <adwaita.h>

#define GUI_TYPE_COMPARE_WINDOW (gui_compare_window_get_type())
G_DECLARE_FINAL_TYPE(GuiCompareWindow, gui_compare_window, GUI, COMPARE_WINDOW, AdwWindow)

GtkWindow *gui_compare_window_new(GtkWindow *parent);
