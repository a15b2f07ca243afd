/* What the files of the Browse page share. */
#pragma once

#include "pages/browse/browse-page.h"
#include "pages/browse/preview.h"
#include "widgets/item-list.h"

struct _GuiBrowsePage {
    GuiPage parent;
    GameState *state; /* the one that is shown: the session's, or an archive's; or NULL */
    char *archive;    /* the path of that archive, or NULL */
    GCancellable *opening;
    GCancellable *listing;
    GHashTable *opened; /* keys of folders, while there is no filter */
    GHashTable *closed; /* and while there is one */
    char *shown;        /* the key of the file in the preview, or NULL */
    gboolean reveals;   /* that file is to be selected in the next listing */
    GActionMap *actions;

    GtkStack *stack;
    GtkLabel *source_label;
    GMenu *map_menu;
    GtkSearchEntry *search;
    GtkToggleButton *contents_button;
    GtkToggleButton *uses_button;
    GuiItemList *list;
    GtkSpinner *spinner;
    GtkLabel *summary;
    GuiPreview *preview;
};

/* The file in the preview, or NULL. */
const EraFile *browse_shown_file(GuiBrowsePage *self);
void browse_show_game(GuiBrowsePage *self);

/* browse-actions.c */
void browse_add_actions(GuiBrowsePage *self);
/* These two make the menu and the actions fit what is shown. */
void browse_list_maps(GuiBrowsePage *self);
void browse_update_actions(GuiBrowsePage *self);
