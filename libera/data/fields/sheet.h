/* CSV files as spreadsheets save them: cells in, and cells out. */
#pragma once

#include <era/table.h>

typedef struct {
    GPtrArray *cells; /* trimmed */
    guint number;     /* as the spreadsheet counts rows */
    guint line;
} SheetRow;

typedef struct {
    GPtrArray *rows; /* those that are not empty; the header is the first */
    char delimiter;
    gboolean is_narrow; /* it is in Windows-1252, which has `?` for the letters that it lacks */
} Sheet;

/* The header is the first row in which a cell names a kind of record and another is not empty. */
Sheet *sheet_parse(GBytes *bytes, const char *name, GError **error);
void sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)

/* Quoted if need be, and so that it is no formula. sheet_parse gives the same text back. */
void sheet_append_cell(GString *out, const char *text);

/* The ways to read a number as people write it. */
typedef struct {
    char mark;     /* the point or comma that is, or may be, the decimal mark; or 0 */
    char *decimal; /* with it as that, in the game's form; NULL if it is no number */
    char *grouped; /* with it between thousands; NULL if it cannot be that */
} Readings;

Readings readings_of(const char *text);
void readings_clear(Readings *readings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Readings, readings_clear)
