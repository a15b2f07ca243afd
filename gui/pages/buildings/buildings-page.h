/* Changing what a building's menu offers. */
#pragma once

#include "widgets/page.h"

#define GUI_TYPE_BUILDINGS_PAGE (gui_buildings_page_get_type())
G_DECLARE_FINAL_TYPE(GuiBuildingsPage, gui_buildings_page, GUI, BUILDINGS_PAGE, GuiPage)
