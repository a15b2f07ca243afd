/* The tab of a unit's page that shows it in 3D. */
#pragma once

#include <adwaita.h>

#define GUI_TYPE_MODEL_TAB (gui_model_tab_get_type())
G_DECLARE_FINAL_TYPE(GuiModelTab, gui_model_tab, GUI, MODEL_TAB, GtkBox)
