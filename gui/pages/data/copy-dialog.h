/* New Unit, New Building, New Tech and New Leader: asks for the source, a name and the place. */
#pragma once

#include "core/game-data.h"

#include <adwaita.h>

#define GUI_TYPE_COPY_DIALOG (gui_copy_dialog_get_type())
G_DECLARE_FINAL_TYPE(GuiCopyDialog, gui_copy_dialog, GUI, COPY_DIALOG, AdwWindow)

/* Whether records of this kind can be copied. */
gboolean copy_suits(const char *kind);
/* `opener` is a widget on the Data page. `listed` is as era_data_list takes it. `source` may be
 * NULL. */
GtkWindow *gui_copy_dialog_new(GtkWidget *opener, GameData *data, const char *listed,
                               const EraRecord *source);
