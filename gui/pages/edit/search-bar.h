/* Find, replace and go to line, for one GuiCodeView. */
#pragma once

#include "widgets/code-view.h"

#define GUI_TYPE_SEARCH_BAR (gui_search_bar_get_type())
G_DECLARE_FINAL_TYPE(GuiSearchBar, gui_search_bar, GUI, SEARCH_BAR, AdwBin)

typedef enum {
    SEARCH_FIND,
    SEARCH_REPLACE,
    SEARCH_LINE,
} SearchMode;

/* The bar keeps a reference to the view. */
void gui_search_bar_attach(GuiSearchBar *self, GuiCodeView *code);
void gui_search_bar_open(GuiSearchBar *self, SearchMode mode);
void gui_search_bar_step(GuiSearchBar *self, gboolean forward);
