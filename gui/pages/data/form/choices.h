/* What a row offers to pick. */
#pragma once

#include "pages/data/form/rows.h"
#include "widgets/picker.h"

/* Opens a picker with the values and names that the row's field takes. In a set, the `number` of an
 * item is 1 if the set has it. `row` is one of `rows`. */
void choices_open(GtkWidget *anchor, FormRows *rows, const FormRow *row,
                  void (*picked)(gpointer owner, const GuiItem *item), gpointer owner);
