/* A spreadsheet's file. Its headings are read as paths and its cells as numbers, and whatever it
 * holds comes back the same from the file that we would write for it. */
#include "fuzz.h"

#include "data/fields/path.h"
#include "data/fields/sheet.h"

#include <string.h>

static void try_cell(const char *cell)
{
    for (SchemaKind kind = SCHEMA_OBJECT; kind <= SCHEMA_POWER; kind++)
        path_free(path_parse(kind, cell, NULL));
    g_auto(Readings) readings = readings_of(cell);
    g_assert_true(!readings.decimal || !strchr(readings.decimal, ','));

    GString *text = g_string_new("\xEF\xBB\xBFsquad,a\r\nx,");
    sheet_append_cell(text, cell);
    g_autoptr(GBytes) written = g_string_free_to_bytes(text);
    g_autoptr(Sheet) again = sheet_parse(written, "written", NULL);
    g_assert_nonnull(again);
    /* A cell can hold a header of its own, with another delimiter and more columns. */
    if (again->delimiter == ',')
        g_assert_cmpstr(((const SheetRow *)again->rows->pdata[1])->cells->pdata[1], ==, cell);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(Sheet) sheet = sheet_parse(bytes, "input", &error);
    g_assert_true(!sheet != !error);
    for (guint i = 0; sheet && i < MIN(sheet->rows->len, 3); i++) {
        const GPtrArray *cells = ((const SheetRow *)sheet->rows->pdata[i])->cells;
        for (guint j = 0; j < MIN(cells->len, 4); j++)
            try_cell(cells->pdata[j]);
    }
    return 0;
}
