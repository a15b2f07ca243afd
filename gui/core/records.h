/* Records as GuiItems. Any thread may call. */
#pragma once

#include "core/game-data.h"
#include "core/item.h"

/* Adds the records of `listed`, which is as era_data_list takes it, by their display names and
 * under their factions. Those that nobody plays come last. A key is a record's name, and a tag
 * tells what the mod did to it. */
void records_list(const GameData *data, const char *listed, gboolean changed_only,
                  GPtrArray *items);
/* The heading under which it stands there. */
const char *record_heading(const EraRecord *record);
/* Adds one. */
GuiItem *records_add(GPtrArray *items, const EraRecord *record);
