/* One record: its name, its tabs, which are GuiDataViews, and its figures beside them. */
#pragma once

#include "widgets/data-view.h"

#include <adwaita.h>

#define GUI_TYPE_RECORD_PAGE (gui_record_page_get_type())
G_DECLARE_FINAL_TYPE(GuiRecordPage, gui_record_page, GUI, RECORD_PAGE, AdwBin)

/* `place` has a record. */
void gui_record_page_show(GuiRecordPage *self, const DataPlace *place);
