/* The first page: where to drop files, and the ways into a first mod. */
#pragma once

#include "widgets/page.h"

#define GUI_TYPE_HOME_PAGE (gui_home_page_get_type())
G_DECLARE_FINAL_TYPE(GuiHomePage, gui_home_page, GUI, HOME_PAGE, GuiPage)
