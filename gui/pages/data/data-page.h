/* The Data page: the game's units, techs and other records, in forms and other views. */
#pragma once

#include "widgets/page.h"

#define GUI_TYPE_DATA_PAGE (gui_data_page_get_type())
G_DECLARE_FINAL_TYPE(GuiDataPage, gui_data_page, GUI, DATA_PAGE, GuiPage)

/* Opens a record's form, once the record is there. `name` may be "" for only the list of that kind,
 * which may then be "building". `field` is a path, or "". */
void gui_data_page_open(GuiDataPage *self, const char *kind, const char *name, const char *field);
