#include "pages/data/table/table-content.h"

#include "base/hash.h"
#include "base/name.h"
#include "core/words.h"

#include <era/rules.h>

typedef struct {
    const TableOrder *order;
    gboolean is_number;
    GHashTable *ranks; /* from 1, by name */
} Sorting;

static void row_clear(gpointer data)
{
    TableRow *row = data;
    g_free(row->before);
    g_free(row->folded);
}

TableContent *table_content_new(GameData *data, const char *listed, const char *kind,
                                const GPtrArray *more_columns)
{
    TableContent *content = g_atomic_rc_box_new0(TableContent);
    content->data = game_data_ref(data);
    content->listed = g_strdup(listed);
    content->kind = g_intern_string(kind);
    content->more_columns = g_new0(char *, more_columns->len + 1);
    for (guint i = 0; i < more_columns->len; i++)
        content->more_columns[i] = g_strdup(more_columns->pdata[i]);
    content->rows = g_array_new(FALSE, FALSE, sizeof(TableRow));
    g_array_set_clear_func(content->rows, row_clear);
    return content;
}

/* For each column its index in the base's table, or -1. */
static int *match_columns(const EraTable *table, const EraTable *base)
{
    int *matches = g_new(int, table->n_columns);
    for (guint i = 0; i < table->n_columns; i++) {
        matches[i] = base ? (int)base->n_columns - 1 : -1;
        while (matches[i] >= 0 &&
               !g_str_equal(base->columns[matches[i]].heading, table->columns[i].heading))
            matches[i]--;
    }
    return matches;
}

static void add_row(TableContent *content, const EraRow *source, const EraRow *base,
                    const int *matches)
{
    const GameData *data = content->data;
    const EraRecord *record = source->record;
    TableRow row = {
        .record = record,
        .cells = source->cells,
        .before = g_new0(const char *, content->table->n_columns),
        .is_playable = era_record_is_playable(data->data, record),
        .is_changed = era_record_state(data->data, data->base, record) != ERA_RECORD_SAME,
    };
    g_autoptr(GString) text = g_string_new(record->name);
    g_string_append_printf(text, " %s", record_title(record));
    for (guint i = 0; i < content->table->n_columns; i++) {
        const char *before = base && matches[i] >= 0 ? base->cells[matches[i]] : "";
        row.before[i] = base && !xmb_value_same(before, row.cells[i]) ? before : NULL;
        row.is_changed |= row.before[i] != NULL;
        g_string_append(g_string_append_c(text, ' '), row.cells[i]);
    }
    row.folded = name_fold(text->str);
    /* A new record is not to be lost from sight. */
    content->has_playable |= row.is_playable;
    row.is_playable |= !base;
    g_array_append_val(content->rows, row);
}

gboolean table_content_run(gpointer data, EraTask *task, GError **error)
{
    TableContent *content = data;
    const EraTableOptions options = {.more_columns = (const char *const *)content->more_columns};
    content->table = era_table_new(content->data->data, content->kind, &options, error);
    if (!content->table)
        return FALSE;
    content->base = era_table_new(content->data->base, content->kind, &options, NULL);
    g_autoptr(GHashTable) base_rows = g_hash_table_new(NULL, NULL);
    for (guint i = 0; content->base && i < content->base->n_rows; i++)
        g_hash_table_insert(base_rows, (gpointer)content->base->rows[i].record,
                            &content->base->rows[i]);
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    g_autofree const EraRecord **records =
        era_data_list(content->data->data, content->listed, NULL);
    for (const EraRecord **record = records; *record; record++)
        g_hash_table_add(listed, (gpointer)*record);

    g_autofree int *matches = match_columns(content->table, content->base);
    for (guint i = 0; i < content->table->n_rows; i++) {
        const EraRow *row = &content->table->rows[i];
        const EraRecord *original = record_namesake(content->data->base, row->record);
        if (g_hash_table_contains(listed, row->record))
            add_row(content, row, g_hash_table_lookup(base_rows, original), matches);
    }
    return TRUE;
}

TableContent *table_content_ref(TableContent *content)
{
    return g_atomic_rc_box_acquire(content);
}

static void content_clear(gpointer data)
{
    TableContent *content = data;
    g_array_unref(content->rows);
    era_table_free(content->table);
    era_table_free(content->base);
    g_strfreev(content->more_columns);
    g_free(content->listed);
    game_data_unref(content->data);
}

void table_content_unref(gpointer content)
{
    if (content)
        g_atomic_rc_box_release_full(content, content_clear);
}

const EraColumn *table_column(const TableContent *content, guint column)
{
    return column > 0 ? &content->table->columns[column - 1] : NULL;
}

const char *table_cell(const TableRow *row, guint column)
{
    return column > 0 ? row->cells[column - 1] : record_title(row->record);
}

const char *table_cell_before(const TableRow *row, guint column)
{
    return column > 0 ? row->before[column - 1] : NULL;
}

static guint rank_of(const Sorting *sorting, const TableRow *row)
{
    guint rank = GPOINTER_TO_UINT(g_hash_table_lookup(sorting->ranks, row->record->name));
    return rank ? rank : G_MAXUINT;
}

/* Empty cells come last either way. */
static int compare_rows(gconstpointer a, gconstpointer b, gpointer data)
{
    const Sorting *sorting = data;
    const TableRow *first = *(const TableRow *const *)a;
    const TableRow *second = *(const TableRow *const *)b;
    if (rank_of(sorting, first) != rank_of(sorting, second))
        return rank_of(sorting, first) < rank_of(sorting, second) ? -1 : 1;
    const char *left = table_cell(first, sorting->order->column);
    const char *right = table_cell(second, sorting->order->column);
    if (!left[0] || !right[0])
        return !left[0] - !right[0];
    double excess = sorting->is_number ? g_ascii_strtod(left, NULL) - g_ascii_strtod(right, NULL)
                                       : g_ascii_strcasecmp(left, right);
    return ((excess > 0) - (excess < 0)) * (sorting->order->descending ? -1 : 1);
}

GPtrArray *table_content_arrange(const TableContent *content, const TableOrder *order)
{
    g_autoptr(GHashTable) ranks = g_hash_table_new(hash_string, g_str_equal);
    for (guint i = 0; order->as_before && i < order->as_before->len; i++) {
        const TableRow *row = order->as_before->pdata[i];
        g_hash_table_insert(ranks, (char *)row->record->name, GUINT_TO_POINTER(i + 1));
    }
    g_auto(GStrv) words = words_split(order->words);
    GPtrArray *rows = g_ptr_array_new();
    for (guint i = 0; i < content->rows->len; i++) {
        TableRow *row = &g_array_index(content->rows, TableRow, i);
        if ((row->is_playable || !order->playable_only || !content->has_playable) &&
            (row->is_changed || !order->changed_only) && words_match(words, row->folded))
            g_ptr_array_add(rows, row);
    }
    const EraColumn *column = table_column(content, order->column);
    g_ptr_array_sort_with_data(rows, compare_rows,
                               &(Sorting){order, column && column->is_number, ranks});
    return rows;
}
