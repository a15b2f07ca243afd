/* One mod of the list: a switch, and a handle to drag it to another place. */
#pragma once

#include "core/session.h"

#include <gtk/gtk.h>

#define GUI_TYPE_MOD_ROW (gui_mod_row_get_type())
G_DECLARE_FINAL_TYPE(GuiModRow, gui_mod_row, GUI, MOD_ROW, GtkListBoxRow)

/* Its place in its list is that of its mod in the EraModList. */
GtkWidget *gui_mod_row_new(GuiSession *session);
/* It keeps nothing of `listed`. */
void gui_mod_row_show(GuiModRow *self, const EraListedMod *listed, gboolean is_last);
/* The mod's top folder. */
const char *gui_mod_row_folder(GuiModRow *self);
