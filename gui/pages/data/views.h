/* Which GuiDataViews there are, beside the forms. */
#pragma once

#include <gtk/gtk.h>

/* The views of the Data page. */
void views_add_to_page(GtkStack *stack);
/* The tabs of a record. */
void views_add_to_record(GtkStack *stack);
