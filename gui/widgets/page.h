/* What the window's pages have in common: each shows the session's GameState, and catches up with
 * it only while it is on screen. */
#pragma once

#include "core/session.h"

#include <adwaita.h>

#define GUI_TYPE_PAGE (gui_page_get_type())
G_DECLARE_DERIVABLE_TYPE(GuiPage, gui_page, GUI, PAGE, AdwBin)

struct _GuiPageClass {
    AdwBinClass parent;
    void (*refresh)(GuiPage *page, GameState *state);
    /* Ctrl+F. May be NULL. */
    void (*find)(GuiPage *page);
};

void gui_page_bind(GuiPage *self, GuiSession *session);
void gui_page_find(GuiPage *self);

/* For the pages themselves: `page` is a GuiPage. */
GuiSession *gui_page_session(gpointer page);
/* The newest GameState, or NULL before the first. */
GameState *gui_page_state(gpointer page);
void gui_page_submit(gpointer page, GuiJob *job);

/* The actions of the window that take a path, for any widget in it. */
void request_with_path(gpointer widget, const char *action, const char *path);
/* Opens a file in the editor; at `line`, unless that is 0. */
void request_edit(gpointer widget, const char *path, guint line);
/* Makes a button activate an action that takes a path. It is hidden while `path` is NULL. */
void button_set_path(gpointer button, const char *action, const char *path);
/* Makes a widget take drops of `type` with this one action, and returns the target, which it owns.
 */
GtkDropTarget *drop_target_attach(gpointer widget, GType type, GdkDragAction action);
/* Gives a widget actions of its own, whose data it is, and returns their group, which it owns. */
GActionMap *actions_attach(gpointer widget, const char *prefix, const GActionEntry *entries,
                           gsize count);
void actions_enable(GActionMap *actions, const char *name, gboolean enabled);
