/* A mod's files in an editor, with their problems and their changes. */
#pragma once

#include "widgets/page.h"

#define GUI_TYPE_EDIT_PAGE (gui_edit_page_get_type())
G_DECLARE_FINAL_TYPE(GuiEditPage, gui_edit_page, GUI, EDIT_PAGE, GuiPage)

/* Opens any text file or XMB; at `line`, unless that is 0. */
void gui_edit_page_open(GuiEditPage *self, const char *path, guint line);
guint gui_edit_page_count_unsaved(GuiEditPage *self);
/* Queues a job for each file with unsaved changes. */
void gui_edit_page_save_all(GuiEditPage *self);
/* Saves only the files of the mod that is worked on. */
void gui_edit_page_save_mod(GuiEditPage *self);
