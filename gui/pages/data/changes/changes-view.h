/* The Data page's view of what the mod changes: its patch notes. */
#pragma once

#include <adwaita.h>

#define GUI_TYPE_CHANGES_VIEW (gui_changes_view_get_type())
G_DECLARE_FINAL_TYPE(GuiChangesView, gui_changes_view, GUI, CHANGES_VIEW, AdwBin)
