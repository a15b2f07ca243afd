/* The cards of a tech tree, with a line from each tech to those that need it. */
#pragma once

#include "pages/data/tree/tree-layout.h"

#include <gtk/gtk.h>

#define GUI_TYPE_TREE_CHART (gui_tree_chart_get_type())
G_DECLARE_FINAL_TYPE(GuiTreeChart, gui_tree_chart, GUI, TREE_CHART, GtkGrid)

/* It keeps `layout`, and makes the cards a few at a time. */
void gui_tree_chart_show(GuiTreeChart *self, TreeLayout *layout);
