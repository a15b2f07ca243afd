/* The Data page's view of a leader's tech tree. */
#pragma once

#include <adwaita.h>

#define GUI_TYPE_TREE_VIEW (gui_tree_view_get_type())
G_DECLARE_FINAL_TYPE(GuiTreeView, gui_tree_view, GUI, TREE_VIEW, AdwBin)
