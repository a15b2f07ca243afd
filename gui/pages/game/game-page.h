/* The game's own files: its patches and its replaced archives. */
#pragma once

#include "widgets/page.h"

#define GUI_TYPE_GAME_PAGE (gui_game_page_get_type())
G_DECLARE_FINAL_TYPE(GuiGamePage, gui_game_page, GUI, GAME_PAGE, GuiPage)
