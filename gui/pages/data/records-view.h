/* The GuiDataView with the list of records, and the chosen one beside it. */
#pragma once

#include <adwaita.h>

#define GUI_TYPE_RECORDS_VIEW (gui_records_view_get_type())
G_DECLARE_FINAL_TYPE(GuiRecordsView, gui_records_view, GUI, RECORDS_VIEW, AdwBin)
