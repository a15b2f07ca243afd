/* Shows one FormRow, and lets the user change its value. */
#pragma once

#include "core/job.h"
#include "pages/data/form/rows.h"

#include <gtk/gtk.h>

#define GUI_TYPE_FIELD_ROW (gui_field_row_get_type())
G_DECLARE_FINAL_TYPE(GuiFieldRow, gui_field_row, GUI, FIELD_ROW, GtkBox)

/* What becomes of the user's actions. */
typedef struct {
    /* Returns the job of field_edits_job that it queued, or NULL if it needs none. */
    GuiJob *(*edit)(gpointer owner, const FormRow *row, EraEditAction action, const char *value);
    /* These two are NULL in a draft, whose rows then have no menu. */
    void (*toggle)(gpointer owner, const FormRow *row);
    void (*add)(gpointer owner, FormRows *rows, const FormRow *row);
    gpointer owner;
} FormHandler;

/* `handler` outlives it. */
GtkWidget *gui_field_row_new(const FormHandler *handler);
/* `row` is one of `rows`. Both are NULL for a row that is put aside. */
void gui_field_row_set(GuiFieldRow *self, FormRows *rows, const FormRow *row);
const FormRow *gui_field_row_get(GuiFieldRow *self);
/* Why the value on screen is not saved, or NULL. */
const char *gui_field_row_refusal(GuiFieldRow *self);
