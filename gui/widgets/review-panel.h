/* A Review as lists to switch between. A click on a row opens its place in the editor. */
#pragma once

#include "core/review.h"

#include <gtk/gtk.h>

#define GUI_TYPE_REVIEW_PANEL (gui_review_panel_get_type())
G_DECLARE_FINAL_TYPE(GuiReviewPanel, gui_review_panel, GUI, REVIEW_PANEL, GtkBox)

/* Drops the list of files, and leaves those of problems and changes. */
void gui_review_panel_hide_files(GuiReviewPanel *self);
/* Empties the lists, which then say `text`. */
void gui_review_panel_clear(GuiReviewPanel *self, const char *text);
/* As a WorkKind's `done` gets them. */
void gui_review_panel_show(GuiReviewPanel *self, const Review *review, const GError *error);
