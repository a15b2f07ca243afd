/* A mod's banner, which is read in a worker. It is hidden while there is none. */
#pragma once

#include <adwaita.h>

#define GUI_TYPE_BANNER (gui_banner_get_type())
G_DECLARE_FINAL_TYPE(GuiBanner, gui_banner, GUI, BANNER, AdwBin)

/* `path` may be NULL. The picture fills the size that is requested of the widget, and is scaled
 * down to `most_width` first. */
void gui_banner_show(GuiBanner *self, const char *path, int most_width);
