/* Completion of names and values from the schema. */
#pragma once

#include <gtksourceview/gtksource.h>

/* For the view of a GuiEditor. */
void completion_attach(GtkSourceView *view);
