/* Asks for the parts of a new item of a list, and adds it as one step. */
#pragma once

#include "pages/data/form/rows.h"

#include <adwaita.h>

#define GUI_TYPE_ITEM_DIALOG (gui_item_dialog_get_type())
G_DECLARE_FINAL_TYPE(GuiItemDialog, gui_item_dialog, GUI, ITEM_DIALOG, AdwWindow)

/* `opener` is a widget on a page. `row` is one of `rows`, and has a `list`. */
GtkWindow *gui_item_dialog_new(GtkWidget *opener, FormRows *rows, const FormRow *row);
