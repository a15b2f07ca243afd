/* The tab of a record with its form. A unit's form has its members and their weapons, too. */
#pragma once

#include <adwaita.h>

#define GUI_TYPE_FIELDS_TAB (gui_fields_tab_get_type())
G_DECLARE_FINAL_TYPE(GuiFieldsTab, gui_fields_tab, GUI, FIELDS_TAB, AdwBin)
