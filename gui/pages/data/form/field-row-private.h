/* What the files of a form's row share. */
#pragma once

#include "pages/data/form/field-row.h"

struct _GuiFieldRow {
    GtkBox parent;
    const FormHandler *handler;
    FormRows *rows;
    const FormRow *row;
    GuiJob *job;      /* its latest edit, until that is over */
    char *refusal;    /* why the value on screen is not saved */
    gboolean setting; /* on the program's behalf */

    GtkWidget *texts;
    GtkLabel *label;
    /* Most rows need few of these, and so each is made when it is first needed. */
    GtkLabel *help;
    GtkLabel *note;
    GtkLabel *remark;
    GtkWidget *lead;
    GtkWidget *reset;
    GtkWidget *link;
    GtkWidget *inputs[INPUT_SET + 1];
    GtkWidget *menu;
};

/* field-row.c: shows the row anew. */
void field_row_update(GuiFieldRow *self);

/* field-input.c */
/* Makes the input that the row needs, if it has none yet, and returns it. NULL for INPUT_NONE. */
GtkWidget *field_row_need_input(GuiFieldRow *self);
void field_row_show_input(GuiFieldRow *self);
/* Saves what the user has typed, and forgets the edit under way: the row is to show another field.
 */
void field_row_leave_input(GuiFieldRow *self);
void field_row_edit(GuiFieldRow *self, EraEditAction action, const char *value);

/* field-actions.c: row.lead, row.reset, row.link and row.menu, and those of the menu. */
void field_row_install_actions(GtkWidgetClass *class);
