/* The records that an edit is about. */
#pragma once

#include "data/tables.h"

#include <era/fields.h>

/* The tables with the changes so far. */
static inline EraData *lookup_data(EraChanges *changes, EraTask *task, GError **error)
{
    const EraGame *game = era_changes_game(changes, task, error);
    return game ? era_data_load(game, task, error) : NULL;
}

/* By its name or its display name. */
static inline const Record *lookup_record(const EraData *data, const char *kind, const char *name,
                                          GError **error)
{
    return (const Record *)era_data_lookup(data, kind, name, error);
}
