/* Says, while files are dragged over the window, what dropping them will do. */
#pragma once

#include <adwaita.h>

#define GUI_TYPE_DROP_OVERLAY (gui_drop_overlay_get_type())
G_DECLARE_FINAL_TYPE(GuiDropOverlay, gui_drop_overlay, GUI, DROP_OVERLAY, AdwBin)

/* `plan` is from plan_make. */
void gui_drop_overlay_show(GuiDropOverlay *self, const GPtrArray *plan);
void gui_drop_overlay_hide(GuiDropOverlay *self);
