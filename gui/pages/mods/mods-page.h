/* The manifest's mods, and the conflicts between them. */
#pragma once

#include "widgets/page.h"

#define GUI_TYPE_MODS_PAGE (gui_mods_page_get_type())
G_DECLARE_FINAL_TYPE(GuiModsPage, gui_mods_page, GUI, MODS_PAGE, GuiPage)

/* Selects the mod with this top folder, as soon as it is listed. */
void gui_mods_page_show_mod(GuiModsPage *self, const char *folder);
