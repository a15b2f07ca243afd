/* What the table view writes. Each job is for gui_session_submit. */
#pragma once

#include "core/job.h"
#include "pages/data/table/grid.h"

/* Each is for the grid's selection, and NULL if that has no cell that it could change. */
GuiJob *table_job_scale(GuiGrid *grid, const TableContent *content, double factor);
GuiJob *table_job_reset(GuiGrid *grid, const TableContent *content);

/* Writes the TableRows `rows` to a CSV file, and replaces one that is there. */
GuiJob *table_job_export(const TableContent *content, const GPtrArray *rows, const char *path);
GuiJob *table_job_import(const char *path);
