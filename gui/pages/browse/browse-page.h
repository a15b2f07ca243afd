/* The files of the whole game or of one archive, with a preview. */
#pragma once

#include "widgets/page.h"

#define GUI_TYPE_BROWSE_PAGE (gui_browse_page_get_type())
G_DECLARE_FINAL_TYPE(GuiBrowsePage, gui_browse_page, GUI, BROWSE_PAGE, GuiPage)

void gui_browse_page_open_archive(GuiBrowsePage *self, const char *path);
/* Opens the folders down to a file of the whole game, and previews it. */
void gui_browse_page_show_file(GuiBrowsePage *self, const char *name, guint line);
