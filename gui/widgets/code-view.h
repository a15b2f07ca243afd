/* Highlighted text with line numbers. Long text is filled in a piece at a time. */
#pragma once

#include <adwaita.h>
#include <gtksourceview/gtksource.h>

/* A longer line takes GTK too long to lay out. */
#define CODE_MAX_LINE 20000

#define GUI_TYPE_CODE_VIEW (gui_code_view_get_type())
G_DECLARE_FINAL_TYPE(GuiCodeView, gui_code_view, GUI, CODE_VIEW, AdwBin)

/* Signal "filled": all the text is there. It is read-only unless gui_code_view_allow_edits. */

/* `text` is valid UTF-8. The view keeps a reference to it until it is filled. */
void gui_code_view_set_text(GuiCodeView *self, GBytes *text, gboolean xml);
void gui_code_view_allow_edits(GuiCodeView *self);
gboolean gui_code_view_is_filling(GuiCodeView *self);
/* Puts the cursor on a line, from 1, and scrolls there; once the text is in, if need be. Line 0
 * changes nothing. */
void gui_code_view_go_to(GuiCodeView *self, guint line);
void gui_code_view_show_cursor(GuiCodeView *self);
/* The cursor's line, or the one that it will go to once the text is in. */
guint gui_code_view_line(GuiCodeView *self);

GtkSourceView *gui_code_view_view(GuiCodeView *self);
GtkSourceBuffer *gui_code_view_buffer(GuiCodeView *self);

/* The offset of the first byte that makes a line longer than CODE_MAX_LINE, or `length`. */
gsize code_find_long_line(const char *text, gsize length);
