/* The conflicts between the enabled mods, by record or file, and the player's choices. */
#pragma once

#include "core/session.h"
#include "pages/mods/together.h"

#include <gtk/gtk.h>

#define GUI_TYPE_CONFLICTS_VIEW (gui_conflicts_view_get_type())
G_DECLARE_FINAL_TYPE(GuiConflictsView, gui_conflicts_view, GUI, CONFLICTS_VIEW, GtkBox)

/* Takes the merge and the groups out of `together`. Its Back button activates "mods.back". */
void gui_conflicts_view_show(GuiConflictsView *self, GuiSession *session, Together *together);
/* Puts the focus into the search, and `text` too unless that is NULL. */
void gui_conflicts_view_search(GuiConflictsView *self, const char *text);
