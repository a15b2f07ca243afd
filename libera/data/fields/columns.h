/* The columns of a table: which there are, and the cell that each gives for a record. */
#pragma once

#include "data/fields/path.h"

#include <era/rules.h>
#include <era/table.h>

/* What ends the heading of a column that is not imported. */
#define COMPUTED_MARK " (computed)"

typedef struct Figure Figure;

typedef struct {
    char *heading;
    char *label;
    Path *path; /* or else the next two */
    const Figure *figure;
    const Record *of; /* the resource or the armour that it is for, or NULL */
    gboolean is_number;
} Column;

/* `wanted` is as in EraTableOptions. The array frees its Columns. */
GPtrArray *columns_new(const Tables *tables, SchemaKind kind, const char *const *wanted,
                       const EraRecord *const *rows, GError **error);
gboolean column_needs_stats(const Column *column);
/* The cell of a computed column. */
char *column_compute(const Column *column, const EraRecord *record, const EraStats *stats);
