/* What every screen must be, whatever it shows. */
#pragma once

#include "driver.h"

/* The frontmost window can be as small as 800 by 600, and each control on it has a name for screen
 * readers. Call it on each new screen that a test reaches. */
void assert_usable(void);

/* The window's size from now on, until app_stop. */
void resize_window(int width, int height);
/* Whether the keyboard's focus is in a widget of a type such as "GuiJobPanel". */
gboolean focus_is_in(const char *type);
/* Presses Tab until it is, and returns how often. */
guint tab_to(const char *type);
/* Whether the code view on screen has its cursor on this line, and shows that line. */
gboolean code_shows_line(guint line);
