/* Changes to a building's menu. `owner` is a widget on a page. */
#pragma once

#include "core/game-data.h"

#include <era/menus.h>
#include <gtk/gtk.h>

/* Makes the edit. It asks first if something would become unreachable, or if nobody could use the
 * new button. `data` gives the names for that question. */
void menu_request_edit(GtkWidget *owner, GameData *data, const EraSlotEdit *edit);
/* As era_changes_move_command. */
void menu_request_move(GtkWidget *owner, const char *building, const char *name, guint from,
                       guint to, gboolean this_stage);
