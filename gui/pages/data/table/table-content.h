/* The records of a kind as a table, with what the mod changes in it. Once made it never changes. */
#pragma once

#include "core/game-data.h"

#include <era/table.h>

typedef struct {
    const EraRecord *record;
    const char *const *cells;
    const char **before; /* for each cell that the mod changes the game's value, else NULL */
    char *folded;        /* all its text, for words_match */
    gboolean is_playable;
    gboolean is_changed;
} TableRow;

typedef struct {
    GameData *data;
    char *listed;
    const char *kind;
    char **more_columns;

    EraTable *table;
    EraTable *base;
    GArray *rows; /* TableRows */
    gboolean has_playable;
} TableContent;

/* These three are for a WorkKind. `listed` and `kind` are as in a DataPlace. */
TableContent *table_content_new(GameData *data, const char *listed, const char *kind,
                                const GPtrArray *more_columns);
gboolean table_content_run(gpointer data, EraTask *task, GError **error);
/* Safe for NULL. */
void table_content_unref(gpointer content);
TableContent *table_content_ref(TableContent *content);

/* Columns are counted with the records' titles as column 0. For that one this is NULL. */
const EraColumn *table_column(const TableContent *content, guint column);
const char *table_cell(const TableRow *row, guint column);
/* The game's value, if the mod has another. */
const char *table_cell_before(const TableRow *row, guint column);

typedef struct {
    const char *words;
    gboolean playable_only;
    gboolean changed_only;
    guint column;
    gboolean descending;
    /* Rows of an earlier content whose order to keep, so that none moves while it is edited; or
     * NULL. */
    const GPtrArray *as_before;
} TableOrder;

/* The TableRows to show. The array does not own them. */
GPtrArray *table_content_arrange(const TableContent *content, const TableOrder *order);
