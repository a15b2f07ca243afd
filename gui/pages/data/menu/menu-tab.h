/* A record's tab for the menu of a building. */
#pragma once

#include <adwaita.h>

#define GUI_TYPE_MENU_TAB (gui_menu_tab_get_type())
G_DECLARE_FINAL_TYPE(GuiMenuTab, gui_menu_tab, GUI, MENU_TAB, AdwBin)
