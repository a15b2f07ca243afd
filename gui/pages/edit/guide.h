/* What the editor tells about a place in its text, and where it leads from there. */
#pragma once

#include "pages/edit/editor.h"

typedef enum {
    GUIDE_HELP,       /* in a popover */
    GUIDE_DEFINITION, /* of what the value names */
    GUIDE_FORM,       /* of the record, at that field */
} GuideAction;

/* Adds help on hover, and Ctrl+click. */
void guide_attach(GuiEditor *editor);
/* Does it for the cursor's place. */
void guide_request(GuiEditor *editor, GuideAction action);
