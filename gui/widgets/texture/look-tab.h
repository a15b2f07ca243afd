/* The tab of a record that shows its textures and icons, and takes pictures that are dropped. */
#pragma once

#include <adwaita.h>

#define GUI_TYPE_LOOK_TAB (gui_look_tab_get_type())
G_DECLARE_FINAL_TYPE(GuiLookTab, gui_look_tab, GUI, LOOK_TAB, AdwBin)
