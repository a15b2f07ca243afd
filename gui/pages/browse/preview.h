/* One file of the game: its name, the layers that have it, and its content. */
#pragma once

#include "core/game-state.h"

#include <adwaita.h>

#define GUI_TYPE_PREVIEW (gui_preview_get_type())
G_DECLARE_FINAL_TYPE(GuiPreview, gui_preview, GUI, PREVIEW, GtkBox)

/* Its buttons activate the actions of the Browse page. */

/* `file` belongs to the state's game. At `line`, unless that is 0. */
void gui_preview_show_file(GuiPreview *self, GameState *state, const EraFile *file, guint line);
/* For a folder, or several files. */
void gui_preview_show_group(GuiPreview *self, const char *title);
void gui_preview_show_nothing(GuiPreview *self);
/* The ending of the form that "Save as" offers, or NULL. */
const char *gui_preview_export_ending(GuiPreview *self);
/* Whether the file is text, or an XMB. */
gboolean gui_preview_is_editable(GuiPreview *self);
/* The line that the cursor is on, or 0. */
guint gui_preview_line(GuiPreview *self);
