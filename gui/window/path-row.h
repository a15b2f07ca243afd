/* A preference that is a folder or a file. */
#pragma once

#include "widgets/dialogs.h"

#define GUI_TYPE_PATH_ROW (gui_path_row_get_type())
G_DECLARE_FINAL_TYPE(GuiPathRow, gui_path_row, GUI, PATH_ROW, AdwActionRow)

/* Signal "chosen", with the path, or NULL to go back to the default. */

/* It is CHOOSE_FOLDER at first. */
void gui_path_row_set_kind(GuiPathRow *self, ChooseKind kind);
/* Shows `path`, or for NULL the words `otherwise`. A path that `is_set` can be reset. */
void gui_path_row_show(GuiPathRow *self, const char *path, gboolean is_set, const char *otherwise);
