/* Shows FormRows as cards. A row that stays keeps its widget, and with that the focus. */
#pragma once

#include "pages/data/form/field-row.h"

#define GUI_TYPE_FORM (gui_form_get_type())
G_DECLARE_FINAL_TYPE(GuiForm, gui_form, GUI, FORM, GtkBox)

/* It copies `handler`. */
GtkWidget *gui_form_new(const FormHandler *handler);
/* `wanted` is the id of a row to give the focus, or NULL. */
void gui_form_show(GuiForm *self, FormRows *rows, const char *wanted);
/* Why one of its values was refused, or NULL. */
const char *gui_form_refusal(GuiForm *self);
