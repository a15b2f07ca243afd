/* The Data page's view of all records of a kind as a table. */
#pragma once

#include <adwaita.h>

#define GUI_TYPE_TABLE_VIEW (gui_table_view_get_type())
G_DECLARE_FINAL_TYPE(GuiTableView, gui_table_view, GUI, TABLE_VIEW, AdwBin)
