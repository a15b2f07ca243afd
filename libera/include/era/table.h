/* Records as a table, and that table as a CSV file for spreadsheets. */
#pragma once

#include <era/records.h>

G_BEGIN_DECLS

/* The most that a table, and a CSV file, may hold. */
#define ERA_CSV_MAX_SIZE ((gsize)16 * 1024 * 1024)
#define ERA_TABLE_MAX_COLUMNS 2000
#define ERA_TABLE_MAX_CELLS 2000000

typedef struct {
    const char *name; /* this and `where` as era_data_select takes them */
    const char *const *where;
    /* Paths of fields, and names of computed columns: `faction`, `members`, `cost[RESOURCE]`,
     * `seconds`, `pop`, `hitpoints`, `shieldpoints`, `speed`, `range`, `dps` and
     * `dps_against[ARMOUR]`, with `stats.` before one that a field is called, too. `[*]`
     * gives a column for each key that the rows have. NULL or empty means the kind's usual ones. */
    const char *const *columns;
    /* The leader whose start the computed columns count. NULL means each record's usual start. */
    const EraRecord *leader;
    const char *const *more_columns; /* to come before the computed ones at the end; may be NULL */
    gpointer reserved[3];
} EraTableOptions;

typedef struct {
    const char *heading;          /* "Cost[Supplies]"; "dps (computed)" */
    const char *label;            /* for people: "Cost: Supplies" */
    const char *path;             /* to edit its cells by; NULL for a computed column */
    const EraSchemaField *schema; /* or NULL */
    gboolean is_number;
} EraColumn;

typedef struct {
    const EraRecord *record;
    const char *const *cells; /* one a column; "" where the record lacks the field */
} EraRow;

typedef struct {
    const char *kind;
    EraColumn *columns; /* the records' names are not among them */
    guint n_columns;
    EraRow *rows;
    guint n_rows;
} EraTable;

/* The result needs `data` to stay loaded. */
ERA_API EraTable *era_table_new(const EraData *data, const char *kind,
                                const EraTableOptions *options, GError **error);
ERA_API void era_table_free(EraTable *table);

/* UTF-8 with a BOM, commas and CRLF. The first column is headed by the kind and holds the names.
 * Text that a spreadsheet would take for a formula gets a `'` before it. */
ERA_API GBytes *era_table_csv(const EraTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraTable, era_table_free)

G_END_DECLS
