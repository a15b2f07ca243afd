/* What can be typed at a place. For a worker. */
#pragma once

#include "pages/edit/lookup.h"

#define GUI_TYPE_PROPOSAL (gui_proposal_get_type())
G_DECLARE_FINAL_TYPE(GuiProposal, gui_proposal, GUI, PROPOSAL, GObject)

/* A GtkSourceCompletionProposal. */
struct _GuiProposal {
    GObject parent;
    char *word;
    char *label;      /* or NULL */
    const char *help; /* static, or NULL */
    char *before;     /* what is written after the word and before the cursor... */
    char *after;      /* ...and after the cursor */
};

/* The GuiProposals for a lookup that has run. */
GPtrArray *proposals_list(Lookup *lookup, EraTask *task);
