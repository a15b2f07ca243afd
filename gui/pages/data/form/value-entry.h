/* An entry for a field, which looks like a spin button if it holds a number. Unlike that, it reads
 * and writes numbers as the game does, and keeps a wrong one for the user to mend. */
#pragma once

#include <era/schema.h>
#include <gtk/gtk.h>

#define GUI_TYPE_VALUE_ENTRY (gui_value_entry_get_type())
G_DECLARE_FINAL_TYPE(GuiValueEntry, gui_value_entry, GUI, VALUE_ENTRY, GtkWidget)

/* Signal "entered": the user is done with a change, by Enter, by leaving, or by a pause in
 * stepping. Signal "reverted": Escape has brought back the text that was set. */
GtkWidget *gui_value_entry_new(gboolean is_number);
/* `schema` bounds the steps. A `value` that is only the default is dimmed. */
void gui_value_entry_set(GuiValueEntry *self, const EraSchemaField *schema, const char *name,
                         const char *value, gboolean is_default);
const char *gui_value_entry_text(GuiValueEntry *self);
/* Whether it holds a change that is not entered yet. */
gboolean gui_value_entry_is_changed(GuiValueEntry *self);
/* Enters such a change now. */
void gui_value_entry_finish(GuiValueEntry *self);
