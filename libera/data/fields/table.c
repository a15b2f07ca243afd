/* Records as a table. */
#include "base/fail.h"
#include "data/fields/columns.h"
#include "data/fields/sheet.h"

typedef struct {
    EraTable shown; /* first, so that one is the other */
    GPtrArray *columns;
    GPtrArray *cells;
} Table;

static void free_player(gpointer player)
{
    era_player_free(player);
}

static EraStats *stats_of(const EraData *data, GHashTable *players, const EraRecord *leader,
                          const EraRecord *record, GError **error)
{
    const EraRecord *start = leader ? leader : era_record_usual_start(data, record);
    if (!g_hash_table_contains(players, start))
        g_hash_table_insert(players, (gpointer)start, era_player_new(data, start));
    return era_player_stats(g_hash_table_lookup(players, start), record, error);
}

static gboolean fill(Table *table, const EraData *data, const EraRecord *const *records,
                     const EraRecord *leader, GError **error)
{
    g_autoptr(GHashTable) players = g_hash_table_new_full(NULL, NULL, NULL, free_player);
    for (; *records; records++) {
        g_autoptr(EraStats) stats = NULL;
        for (guint i = 0; i < table->columns->len; i++) {
            const Column *column = table->columns->pdata[i];
            if (!stats && column_needs_stats(column)) {
                stats = stats_of(data, players, leader, *records, error);
                if (!stats)
                    return FALSE;
            }
            char *cell = column->path
                             ? path_get(column->path, data->tables, (const Record *)*records, error)
                             : column_compute(column, *records, stats);
            if (!cell)
                return FALSE;
            g_ptr_array_add(table->cells, cell);
        }
    }
    return TRUE;
}

static void show(Table *table, const EraRecord *const *records)
{
    EraTable *shown = &table->shown;
    shown->columns = g_new(EraColumn, shown->n_columns);
    for (guint i = 0; i < shown->n_columns; i++) {
        const Column *column = table->columns->pdata[i];
        shown->columns[i] =
            (EraColumn){column->heading, column->label, column->path ? column->heading : NULL,
                        column->path && !column->path->is_text ? path_field(column->path) : NULL,
                        column->is_number};
    }
    g_ptr_array_add(table->cells, NULL);
    shown->rows = g_new(EraRow, shown->n_rows);
    for (guint i = 0; i < shown->n_rows; i++)
        shown->rows[i] =
            (EraRow){records[i], (const char *const *)table->cells->pdata + i * shown->n_columns};
}

EraTable *era_table_new(const EraData *data, const char *kind, const EraTableOptions *options,
                        GError **error)
{
    options = options ? options : &(const EraTableOptions){0};
    g_autofree const EraRecord **records =
        era_data_select(data, kind, options->name, options->where, error);
    SchemaKind known = kind_parse(kind, NULL);
    GPtrArray *columns =
        records ? columns_new(data->tables, known, options->columns, records, error) : NULL;
    if (!columns)
        return NULL;
    if (options->more_columns && *options->more_columns) {
        GPtrArray *more = columns_new(data->tables, known, options->more_columns, records, error);
        if (!more) {
            g_ptr_array_unref(columns);
            return NULL;
        }
        guint place = columns->len;
        while (place > 0 && !((const Column *)columns->pdata[place - 1])->path)
            place--;
        while (more->len > 0)
            g_ptr_array_insert(columns, (int)place++, g_ptr_array_steal_index(more, 0));
        g_ptr_array_unref(more);
    }
    Table *table = g_new(Table, 1);
    *table = (Table){{.kind = schema_kind_info(known)->word,
                      .n_columns = columns->len,
                      .n_rows = g_strv_length((char **)records)},
                     columns,
                     g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(EraTable) shown = &table->shown;
    if ((guint64)(shown->n_columns + 1) * (shown->n_rows + 1) > ERA_TABLE_MAX_CELLS)
        return fail_null(error, ERA_ERROR, ERA_ERROR_LIMIT,
                         "that makes more than %d cells; choose fewer records or fields",
                         ERA_TABLE_MAX_CELLS);
    if (!fill(table, data, records, options->leader, error))
        return NULL;
    show(table, records);
    return g_steal_pointer(&shown);
}

void era_table_free(EraTable *table)
{
    if (!table)
        return;
    g_ptr_array_unref(((Table *)table)->columns);
    g_ptr_array_unref(((Table *)table)->cells);
    g_free(table->columns);
    g_free(table->rows);
    g_free(table);
}

GBytes *era_table_csv(const EraTable *table)
{
    GString *text = g_string_new("\xEF\xBB\xBF");
    sheet_append_cell(text, table->kind);
    for (guint i = 0; i < table->n_columns; i++)
        sheet_append_cell(g_string_append_c(text, ','), table->columns[i].heading);
    g_string_append(text, "\r\n");
    for (guint row = 0; row < table->n_rows; row++) {
        sheet_append_cell(text, table->rows[row].record->name);
        for (guint i = 0; i < table->n_columns; i++)
            sheet_append_cell(g_string_append_c(text, ','), table->rows[row].cells[i]);
        g_string_append(text, "\r\n");
    }
    return g_string_free_to_bytes(text);
}
