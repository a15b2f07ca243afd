/* One line of the manifest: a switch, and a handle to drag it to another place. */
#pragma once

#include "core/session.h"

#include <gtk/gtk.h>

#define GUI_TYPE_MOD_ROW (gui_mod_row_get_type())
G_DECLARE_FINAL_TYPE(GuiModRow, gui_mod_row, GUI, MOD_ROW, GtkListBoxRow)

/* Its place in its list is that of its line among the manifest's entries. */
GtkWidget *gui_mod_row_new(GuiSession *session);
/* `mod` is NULL if the line's folder is gone. It keeps nothing of either. */
void gui_mod_row_show(GuiModRow *self, const EraManifestEntry *entry, const EraMod *mod,
                      gboolean is_last);
/* The mod's top folder, or NULL. */
const char *gui_mod_row_folder(GuiModRow *self);
