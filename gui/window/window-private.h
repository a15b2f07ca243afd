/* What the files of the window share. */
#pragma once

#include "pages/browse/browse-page.h"
#include "pages/data/data-page.h"
#include "pages/edit/edit-page.h"
#include "pages/mods/mods-page.h"
#include "widgets/drop-site.h"
#include "window/drop-overlay.h"
#include "window/job-panel.h"
#include "window/window.h"

struct _GuiWindow {
    AdwApplicationWindow parent;
    GuiSession *session;
    AdwToast *toast; /* the one on screen; a weak pointer */

    GCancellable *drag_planning; /* what a drag would do */
    GCancellable *planning;      /* for the first of `opened` */
    GQueue opened;               /* lists of paths */
    GPtrArray *plan;             /* the one that is being carried out */
    guint plan_step;

    GCancellable *checking_merge;
    gboolean just_merged; /* so the next GameState needs no check */
    gboolean mod_waited;  /* in the last state */

    gboolean closing;       /* as soon as the jobs are over */
    gboolean drops_unsaved; /* the user said so */

    AdwViewStack *pages;
    AdwViewStackPage *mods_tab;
    AdwToastOverlay *toasts;
    AdwFlap *flap;
    GuiJobPanel *job_panel;
    GtkStack *jobs_icon;
    GuiDropOverlay *drop_overlay;
    GuiDropSite *drop_site; /* that files hover over, or NULL */
    GtkMenuButton *mod_button;
    GtkLabel *mod_label;
    GMenu *mod_menu;
    GtkWidget *undo_button;
    GtkWidget *redo_button;
    GtkInfoBar *off_bar;
    GtkLabel *off_label;
    GuiBrowsePage *browse_page;
    GuiDataPage *data_page;
    GuiEditPage *edit_page;
    GuiModsPage *mods_page;
};

void window_show_page(GuiWindow *self, const char *name);

/* window-actions.c */
void window_add_actions(GuiWindow *self);
/* `failure` is a literal, which is told if no program opens the address. */
void window_show_uri(GuiWindow *self, const char *uri, const char *failure);
/* window-drop.c */
void window_accept_drops(GuiWindow *self);
void window_forget_drops(GuiWindow *self);
/* window-history.c: Undo and Redo. */
void window_follow_history(GuiWindow *self);
/* window-jobs.c, which also decides when the window may close. */
void window_follow_jobs(GuiWindow *self);
/* window-menu-entry.c */
void window_offer_menu_entry(GuiWindow *self);
/* window-play.c: Play, and keeping the mods merged. */
void window_follow_mods(GuiWindow *self);
