/* A record's figures for a leader and upgrades, beside the game's and another unit's. */
#pragma once

#include "core/game-data.h"

#include <adwaita.h>

#define GUI_TYPE_STATS_PANEL (gui_stats_panel_get_type())
G_DECLARE_FINAL_TYPE(GuiStatsPanel, gui_stats_panel, GUI, STATS_PANEL, AdwBin)

/* `record` is one that sheet_suits. */
void gui_stats_panel_show(GuiStatsPanel *self, GameData *data, const EraRecord *record);
