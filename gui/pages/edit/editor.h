/* One file in the editor. It follows the file on disk, and never overwrites unseen changes. */
#pragma once

#include "core/job.h"
#include "pages/edit/fix-bar.h"
#include "pages/edit/search-bar.h"
#include "pages/edit/text-copy.h"

#define GUI_TYPE_EDITOR (gui_editor_get_type())
G_DECLARE_FINAL_TYPE(GuiEditor, gui_editor, GUI, EDITOR, GtkBox)

/* Signal "changed": the text is another, or it was saved. */
GuiEditor *gui_editor_new(const char *path);
const char *gui_editor_path(GuiEditor *self);
GuiCodeView *gui_editor_code(GuiEditor *self);
GuiSearchBar *gui_editor_search_bar(GuiEditor *self);
GuiFixBar *gui_editor_fix_bar(GuiEditor *self);

/* Whether the text is all there. */
gboolean gui_editor_is_ready(GuiEditor *self);
gboolean gui_editor_is_xml(GuiEditor *self);
gboolean gui_editor_is_unsaved(GuiEditor *self);
TextCopy *gui_editor_copy(GuiEditor *self);
GBytes *gui_editor_copy_text(GuiEditor *self);
/* Puts the cursor on a line, once the text is there. */
void gui_editor_go_to(GuiEditor *self, guint line);

/* A job that saves the text as it is now, for gui_session_submit. */
GuiJob *gui_editor_save(GuiEditor *self);
