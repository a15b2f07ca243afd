/* What the files of the Edit page share. */
#pragma once

#include "pages/edit/edit-page.h"
#include "pages/edit/editor.h"
#include "widgets/item-list.h"
#include "widgets/report-panel.h"

struct _GuiEditPage {
    GuiPage parent;
    GCancellable *listing;
    GCancellable *checking;
    guint pause; /* in the typing, after which the text is copied and checked */
    GActionMap *actions;

    GtkWidget *sidebar;
    GtkLabel *mod_title;
    GuiItemList *files;
    GtkStack *stack;
    AdwStatusPage *empty;
    AdwTabView *tabs;
    GuiReportPanel *report;
};

/* The editor of the selected tab, or NULL. */
GuiEditor *edit_current(GuiEditPage *self);
/* The mod that holds its file, or NULL. `editor` may be NULL. */
const EraMod *edit_mod_of(GuiEditPage *self, GuiEditor *editor);
/* Whether that is the mod that is worked on. */
gboolean edit_is_worked_on(GuiEditPage *self, GuiEditor *editor);
/* Lets the other pages see all unsaved text, without waiting for a pause in the typing. */
void edit_share_all_text(GuiEditPage *self);

/* owner.c */
/* Says above the selected editor whose file it has, unless that is the mod that is worked on. */
void edit_show_owner(GuiEditPage *self);
/* If `path` is a file of a merge, which is not for editing, offers its sources and returns TRUE. */
gboolean edit_lead_to_sources(GuiEditPage *self, const char *path);

/* edit-actions.c */
void edit_add_actions(GuiEditPage *self);
void edit_update_actions(GuiEditPage *self);
/* For AdwTabView's "close-page". */
gboolean edit_on_close_tab(GuiEditPage *self, AdwTabPage *tab);
