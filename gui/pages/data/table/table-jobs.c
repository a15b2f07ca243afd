#include "pages/data/table/table-jobs.h"

#include "base/name.h"
#include "base/number.h"
#include "core/words.h"
#include "pages/data/form/edits.h"
#include "system/input.h"
#include "system/output.h"

/* Adds an edit of the cell, or returns FALSE. */
typedef gboolean (*CellFunc)(FieldEdits *edits, const TableRow *row, const EraColumn *column,
                             guint index, double factor);

static gboolean scale_cell(FieldEdits *edits, const TableRow *row, const EraColumn *column,
                           guint index, double factor)
{
    if (!column->is_number || !table_cell(row, index)[0])
        return FALSE;
    char text[NUMBER_TEXT_SIZE];
    number_format_double(text, factor);
    field_edits_add_for(edits, row->record, ERA_EDIT_SCALE, column->path, text);
    return TRUE;
}

static gboolean reset_cell(FieldEdits *edits, const TableRow *row, const EraColumn *column,
                           guint index, double factor)
{
    if (table_cell_before(row, index))
        field_edits_add_for(edits, row->record, ERA_EDIT_RESET, column->path, NULL);
    return table_cell_before(row, index) != NULL;
}

static GuiJob *edit_selection(GuiGrid *grid, const TableContent *content, CellFunc edit,
                              double factor)
{
    GridCell first;
    GridCell last;
    if (!gui_grid_selection(grid, &first, &last))
        return NULL;
    TableRow **rows = (TableRow **)gui_grid_rows(grid)->pdata;
    FieldEdits *edits = field_edits_new(rows[first.row]->record);
    gboolean any = FALSE;
    /* Column by column: a member of several squads gets a run of equal edits only once. */
    for (guint index = MAX(first.column, 1); index <= last.column; index++) {
        const EraColumn *column = table_column(content, index);
        for (guint row = first.row; column->path && row <= last.row; row++)
            any |= edit(edits, rows[row], column, index, factor);
    }
    if (any)
        return field_edits_job(edits);
    field_edits_free(edits);
    return NULL;
}

GuiJob *table_job_scale(GuiGrid *grid, const TableContent *content, double factor)
{
    return edit_selection(grid, content, scale_cell, factor);
}

GuiJob *table_job_reset(GuiGrid *grid, const TableContent *content)
{
    return edit_selection(grid, content, reset_cell, 1);
}

static gboolean export_csv(GuiJob *job, EraTask *task, GError **error)
{
    const char *path = job->paths[0];
    if (!output_save_bytes(path, job->data, OUTPUT_REPLACE, error))
        return FALSE;
    g_autofree char *rows = words_count((guint)job->number, "row");
    gui_job_summarize(job, "Exported %s to %s", rows, name_last_part(path));
    return TRUE;
}

GuiJob *table_job_export(const TableContent *content, const GPtrArray *rows, const char *path)
{
    g_autofree EraRow *shown = g_new(EraRow, rows->len);
    for (guint i = 0; i < rows->len; i++) {
        const TableRow *row = rows->pdata[i];
        shown[i] = (EraRow){row->record, row->cells};
    }
    EraTable part = *content->table;
    part.rows = shown;
    part.n_rows = rows->len;
    GuiJob *job =
        gui_job_new(export_csv, JOB_QUICK, JOB_PATHS(path), "Export %s", name_last_part(path));
    job->number = (int)rows->len;
    job->data = era_table_csv(&part);
    job->free_data = (GDestroyNotify)g_bytes_unref;
    return job;
}

static gboolean import_csv(GuiJob *job, EraChanges *changes, EraTask *task, GError **error)
{
    const char *path = job->paths[0];
    g_autoptr(GBytes) csv = input_read(path, ERA_CSV_MAX_SIZE, error);
    if (!csv || !era_changes_import(changes, csv, path, task, error))
        return FALSE;
    g_autofree char *remarks = g_strjoinv(" ", (char **)era_changes_remarks(changes));
    if (era_changes_file(changes, 0))
        gui_job_summarize(job, "Imported %s. %s", name_last_part(path), remarks);
    else
        gui_job_summarize(job, "%s has the values that your mod has", name_last_part(path));
    return TRUE;
}

GuiJob *table_job_import(const char *path)
{
    g_autofree char *title = g_strdup_printf("Import %s", name_last_part(path));
    return job_edit(title, import_csv, JOB_PATHS(path), NULL, NULL);
}
