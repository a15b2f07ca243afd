/* From a record to its XML. */
#pragma once

#include <era/game.h>
#include <gtk/gtk.h>

/* For any widget in the window: shows a line of a mod's file in the editor, and one of the game's
 * own on the Browse page. */
void request_source(gpointer widget, const EraFile *file, guint line);
