/* Offers the correction of a finding while the cursor is on its line. */
#pragma once

#include "core/mod-report.h"

#include <adwaita.h>

#define GUI_TYPE_FIX_BAR (gui_fix_bar_get_type())
G_DECLARE_FINAL_TYPE(GuiFixBar, gui_fix_bar, GUI, FIX_BAR, AdwBin)

void gui_fix_bar_attach(GuiFixBar *self, GtkTextBuffer *buffer);
/* `report` is on the buffer's text as it is now. The bar takes its check. */
void gui_fix_bar_offer(GuiFixBar *self, ModReport *report);
/* Makes the offered correction in the buffer, as one step for Undo. */
void gui_fix_bar_apply(GuiFixBar *self);
