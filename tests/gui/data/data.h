/* Using the Data page as a person does. */
#pragma once

#include "fixtures.h"
#include "usable.h"

/* Finds a record by name in the list of a kind, such as "Units", and opens it. */
void open_record(const char *kind, const char *search);
/* Scrolls to the form's first row with this label, and returns it. */
GtkWidget *field_row(const char *label);
/* Replaces that row's text, and presses Enter. */
void enter_field(const char *label, const char *text);
/* Clicks the button of a picker, which shows `button`, and picks the first that fits `search`. */
void pick(const char *button, const char *search);
void pick_with(GtkWidget *button, const char *search);
/* The same for the picker of a row. */
void pick_field(const char *label, const char *search);
/* Whether a label of the panel of figures holds exactly this text. */
gboolean figures_show(const char *text);
