/* The player's mods and profiles, and the conflicts between the mods. */
#pragma once

#include "widgets/page.h"

#define GUI_TYPE_MODS_PAGE (gui_mods_page_get_type())
G_DECLARE_FINAL_TYPE(GuiModsPage, gui_mods_page, GUI, MODS_PAGE, GuiPage)

/* Selects the mod with this top folder, as soon as it is listed. */
void gui_mods_page_show_mod(GuiModsPage *self, const char *folder);
/* `search` narrows them; NULL leaves the search as it is. */
void gui_mods_page_show_conflicts(GuiModsPage *self, const char *search);
