/* The game's records under the mod that is worked on, and searches in them. */
#pragma once

#include "core/game-state.h"

#include <era/data.h>

/* It never changes, so workers may share it. */
typedef struct {
    EraGame *game;
    EraData *data;
} Tables;

Tables *tables_ref(Tables *tables);
/* Safe for NULL. */
void tables_unref(gpointer tables);

/* These two are each the data of a WorkKind. */

typedef struct {
    GameState *state;
    Tables *tables;
} TablesLoad;

TablesLoad *tables_load_new(GameState *state);
gboolean tables_load_run(gpointer data, EraTask *task, GError **error);
void tables_load_free(gpointer data);

typedef struct {
    Tables *tables;
    const char *kind;
    char *text;
    GPtrArray *items; /* GuiItems whose key is a record's name */
} TablesSearch;

/* `kind` is static, and as era_data_list takes it. */
TablesSearch *tables_search_new(Tables *tables, const char *kind, const char *text);
gboolean tables_search_run(gpointer data, EraTask *task, GError **error);
void tables_search_free(gpointer data);
