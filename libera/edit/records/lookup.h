/* The records that an edit is about. */
#pragma once

#include "data/tables.h"

#include <era/changes.h>

/* The tables with the changes so far. */
static inline EraData *lookup_data(EraChanges *changes, EraTask *task, GError **error)
{
    const EraGame *game = era_changes_game(changes, task, error);
    return game ? era_data_load(game, task, error) : NULL;
}

static inline const Record *lookup_record(const EraData *data, const char *kind, const char *name,
                                          GError **error)
{
    return (const Record *)era_data_find(data, kind, name, error);
}
