/* The tab of a record that lists what names it. A click opens that place. */
#pragma once

#include <adwaita.h>

#define GUI_TYPE_USES_TAB (gui_uses_tab_get_type())
G_DECLARE_FINAL_TYPE(GuiUsesTab, gui_uses_tab, GUI, USES_TAB, AdwBin)
