/* Short forms for making and changing GTK's own widgets. */
#pragma once

#include <adwaita.h>

/* Gives a control its name for screen readers. */
void name_control(gpointer widget, const char *name);
/* Adds or removes a CSS class. */
void set_style(gpointer widget, const char *style, gboolean on);

/* A label of plain text that starts at the left and wraps. `style` is a CSS class, or NULL. */
GtkWidget *label_new(const char *text, const char *style);
/* The same on one line, with the whole text as a tooltip where it is cut short. It takes the width
 * that is left, and is much quicker to lay out. */
GtkWidget *short_label_new(const char *text, const char *style);
/* Lets such a label wrap instead, or not. */
void short_label_set_wrap(GtkLabel *label, gboolean wrap);
/* Sets plain text, and hides the label for NULL or "". */
void label_show(GtkLabel *label, const char *text);
/* A flat button whose tooltip and name are `name`. */
GtkWidget *icon_button_new(const char *icon, const char *name);
void box_clear(GtkBox *box);
/* Opens a new popover at `anchor`. It is freed when it closes, or when the anchor goes. */
void popover_show(GtkPopover *popover, GtkWidget *anchor);

/* GTK 4.8 passes the name of a menu button or a split button on to none of the buttons that it is
 * made of, and leaves a few of its own without one. This mends that for every widget to come. */
void name_inner_buttons(void);

/* Puts the children of `box` below each other. GTK's own layout asks how wide each would be at some
 * height, and a wrapped label finds that out by laying its text out a dozen times. */
void box_stack_texts(GtkWidget *box);
