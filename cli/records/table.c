/* erakit table, and erakit mod import */
#include "edit/changes.h"
#include "records/records.h"
#include "system/output.h"

#include <era/table.h>
#include <string.h>

/* On a terminal. */
#define WIDEST_CELL 48

/* At the commas outside brackets. */
static char **split_columns(const char *const *lists)
{
    g_autoptr(GStrvBuilder) columns = g_strv_builder_new();
    for (; lists && *lists; lists++) {
        g_autoptr(GString) column = g_string_new(NULL);
        gboolean in_key = FALSE;
        for (const char *c = *lists; c == *lists || c[-1]; c++) {
            in_key = *c == '[' || (in_key && *c != ']');
            if (*c && (in_key || *c != ',')) {
                g_string_append_c(column, *c);
            } else if (column->len) {
                g_strv_builder_add(columns, column->str);
                g_string_truncate(column, 0);
            }
        }
    }
    return g_strv_builder_end(columns);
}

/* Row 0 is the header, and column 0 holds the names. */
static char *cell_at(const EraTable *table, guint row, guint column)
{
    const char *text = NULL;
    if (row == 0)
        text = column ? table->columns[column - 1].heading : table->kind;
    else
        text = column ? table->rows[row - 1].cells[column - 1] : table->rows[row - 1].record->name;
    if (!row || !column || g_utf8_strlen(text, -1) <= WIDEST_CELL)
        return g_strdup(text);
    g_autofree char *start = g_utf8_substring(text, 0, WIDEST_CELL - 3);
    return g_strconcat(start, "...", NULL);
}

static void print_table(Cli *cli, const EraTable *table)
{
    g_autofree guint *widths = g_new0(guint, table->n_columns + 1);
    for (guint row = 0; row <= table->n_rows; row++) {
        for (guint i = 0; i <= table->n_columns; i++) {
            g_autofree char *cell = cell_at(table, row, i);
            widths[i] = MAX(widths[i], MIN(text_width(cell), 2 * WIDEST_CELL));
        }
    }
    for (guint row = 0; row <= table->n_rows; row++) {
        g_autoptr(GString) line = g_string_new(NULL);
        for (guint i = 0; i <= table->n_columns; i++) {
            g_autofree char *cell = cell_at(table, row, i);
            int gap = MAX(0, (int)widths[i] - (int)text_width(cell));
            gboolean is_number = i && table->columns[i - 1].is_number;
            g_string_append_printf(line, "%*s%s%*s  ", is_number ? gap : 0, "", cell,
                                   is_number ? 0 : gap, "");
        }
        cli_print(cli, "%s", g_strchomp(line->str));
    }
}

static void report_cell(Cli *cli, const EraColumn *column, const char *cell)
{
    char *end = NULL;
    double number = g_ascii_strtod(cell, &end);
    if (column->is_number && *cell && !*end)
        cli_json_real(cli, column->heading, number);
    else
        cli_json_text(cli, column->heading, *cell ? cell : NULL);
}

static void report_table(Cli *cli, const EraTable *table)
{
    cli_json_text(cli, "kind", table->kind);
    cli_json_array(cli, "columns");
    for (guint i = 0; i < table->n_columns; i++) {
        cli_json_object(cli, NULL);
        cli_json_text(cli, "heading", table->columns[i].heading);
        cli_json_text(cli, "label", table->columns[i].label);
        cli_json_flag(cli, "computed", !table->columns[i].path);
        cli_json_end(cli);
    }
    cli_json_end(cli);
    cli_json_array(cli, "rows");
    for (guint row = 0; row < table->n_rows; row++) {
        cli_json_object(cli, NULL);
        cli_json_text(cli, "name", table->rows[row].record->name);
        for (guint i = 0; i < table->n_columns; i++)
            report_cell(cli, &table->columns[i], table->rows[row].cells[i]);
        cli_json_end(cli);
    }
    cli_json_end(cli);
}

static gboolean save_table(Cli *cli, const EraTable *table, const char *path, GError **error)
{
    g_autoptr(GBytes) csv = era_table_csv(table);
    if (strcmp(path, "-") == 0)
        return cli_write(cli, g_bytes_get_data(csv, NULL), g_bytes_get_size(csv), error);
    if (!output_save_bytes(path, csv, cli_flag(cli, "force") ? OUTPUT_REPLACE : OUTPUT_DEFAULT,
                           error))
        return FALSE;
    cli_json_text(cli, "output", path);
    cli_say(cli, "Wrote %u row%s to %s.", table->n_rows, cli_plural(table->n_rows), path);
    return TRUE;
}

int run_table(Cli *cli)
{
    const char *output = cli_text(cli, "output");
    if (output && cli_text(cli, "language"))
        return cli_usage(cli, "a CSV file has the English texts, so --language cannot go with it");
    if (g_strcmp0(output, "-") == 0 && cli_flag(cli, "json"))
        return cli_usage(cli, "standard output cannot take both CSV and JSON");
    g_autoptr(GError) error = NULL;
    g_auto(View) view = {0};
    if (!view_load(&view, cli, !output && !cli_flag(cli, "json"), &error))
        return cli_fail(cli, error);
    g_auto(GStrv) columns = split_columns(cli_texts(cli, "columns"));
    const char *leader = cli_text(cli, "leader");
    const EraTableOptions options = {
        .name = cli_argument(cli, 1),
        .where = cli_texts(cli, "where"),
        .columns = (const char *const *)columns,
        .leader = leader ? era_data_lookup(view.data, "leader", leader, &error) : NULL};
    g_autoptr(EraTable) table =
        error ? NULL : era_table_new(view.data, cli_argument(cli, 0), &options, &error);
    if (!table || (output && !save_table(cli, table, output, &error)))
        return cli_fail(cli, error);
    report_table(cli, table);
    if (!output)
        print_table(cli, table);
    for (guint i = 0; i < table->n_columns; i++) {
        if (!table->columns[i].path && g_str_has_prefix(table->columns[i].heading, "dps")) {
            cli_say(cli, "%s", ERA_STATS_CAVEAT);
            break;
        }
    }
    return CLI_OK;
}

int run_mod_import(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    const char *path = cli_argument(cli, 1);
    g_autoptr(GBytes) csv = cli_read(path, ERA_CSV_MAX_SIZE, &error);
    g_autoptr(EraChanges) changes =
        csv ? cli_changes_begin(cli, cli_argument(cli, 0), &error) : NULL;
    if (!changes || !era_changes_import(changes, csv, path, cli_task(cli), &error))
        return cli_fail(cli, error);
    return cli_changes_finish(cli, changes);
}
