#include "data/fields/sheet.h"

#include "base/fail.h"
#include "base/text.h"
#include "data/fields/path.h"

#include <csv.h>
#include <string.h>

#define FORMULA_STARTS "=+-@\t\r"

/* Apostrophes in front are passed over, so that a text that has its own keeps them. */
static gboolean looks_like_formula(const char *text)
{
    text += strspn(text, "'");
    return *text && strchr(FORMULA_STARTS, *text);
}

void sheet_append_cell(GString *out, const char *text)
{
    char *end = NULL;
    g_ascii_strtod(text, &end);
    gboolean is_number = !*end && text[strspn(text, "+-0123456789.eE")] == '\0';
    g_autofree char *cell =
        g_strconcat(looks_like_formula(text) && !is_number ? "'" : "", text, NULL);
    if (!strpbrk(cell, ",;\t\"\r\n")) {
        g_string_append(out, cell);
        return;
    }
    gsize start = out->len;
    gsize size = csv_write(NULL, 0, cell, strlen(cell));
    g_string_set_size(out, start + size);
    csv_write(out->str + start, size, cell, strlen(cell));
}

static void row_free(gpointer data)
{
    SheetRow *row = data;
    g_ptr_array_unref(row->cells);
    g_free(row);
}

void sheet_free(Sheet *sheet)
{
    if (sheet)
        g_ptr_array_unref(sheet->rows);
    g_free(sheet);
}

typedef struct {
    GPtrArray *rows;
    GPtrArray *cells; /* of the current row */
    guint filled;     /* those of them that are not empty */
    gboolean has_kind;
    guint narrowest; /* header */
    guint number;
    guint line;
    guint breaks; /* inside the current row's cells */
    gsize n_cells;
} Reader;

/* Also the no-break spaces that come with pasted text. */
static char *trimmed(const char *text, gsize length)
{
    const char *end = text + length;
    while (text < end && g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    while (text < end && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    return g_strndup(text, (gsize)(end - text));
}

static void end_cell(void *text, size_t length, void *data)
{
    Reader *reader = data;
    if (++reader->n_cells > ERA_TABLE_MAX_CELLS)
        return;
    char *cell = trimmed(text ? text : "", length);
    for (gsize i = 0; text && i < length; i++)
        reader->breaks += ((const char *)text)[i] == '\n';
    if (*cell == '\'' && looks_like_formula(cell))
        memmove(cell, cell + 1, strlen(cell));
    reader->filled += *cell != '\0';
    reader->has_kind |= !reader->rows->len && *cell && kind_parse(cell, NULL);
    g_ptr_array_add(reader->cells, cell);
}

static void end_row(int terminator, void *data)
{
    Reader *reader = data;
    if (reader->rows->len ? reader->filled > 0
                          : reader->has_kind && reader->filled >= reader->narrowest) {
        const SheetRow row = {reader->cells, reader->number, reader->line};
        g_ptr_array_add(reader->rows, g_memdup2(&row, sizeof row));
        reader->cells = g_ptr_array_new_with_free_func(g_free);
    }
    g_ptr_array_set_size(reader->cells, 0);
    reader->number++;
    reader->line += 1 + reader->breaks;
    reader->filled = reader->breaks = 0;
    reader->has_kind = FALSE;
}

static GPtrArray *read_rows(const GString *text, char delimiter, guint narrowest, const char *name,
                            GError **error)
{
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(row_free);
    Reader reader = {rows, g_ptr_array_new_with_free_func(g_free), .narrowest = narrowest,
                     .number = 1, .line = 1};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_set_blk_size(&parser, text->len + 1);
    csv_parse(&parser, text->str, text->len, end_cell, end_row, &reader);
    /* A quote inside a cell is taken as it stands, but one that never closes is a mistake. */
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    gboolean is_closed = csv_fini(&parser, end_cell, end_row, &reader) == 0;
    csv_free(&parser);
    g_ptr_array_unref(reader.cells);
    if (reader.n_cells > ERA_TABLE_MAX_CELLS)
        return fail_null(error, ERA_ERROR, ERA_ERROR_LIMIT, "%s: it has more than %d cells", name,
                         ERA_TABLE_MAX_CELLS);
    if (!is_closed)
        return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                         "%s:%u: a quote opens in this row and is never closed", name, reader.line);
    return g_steal_pointer(&rows);
}

/* Each of CRLF and CR becomes LF. */
static void unify_line_ends(GString *text)
{
    gsize kept = 0;
    for (gsize i = 0; i < text->len; i++)
        if (text->str[i] != '\r' || text->str[i + 1] != '\n')
            text->str[kept++] = text->str[i] == '\r' ? '\n' : text->str[i];
    g_string_truncate(text, kept);
}

static GString *decode(GBytes *bytes, const char *name, gboolean *is_narrow, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size > ERA_CSV_MAX_SIZE)
        return fail_null(error, ERA_ERROR, ERA_ERROR_LIMIT, "%s: it is larger than %u MiB", name,
                         (guint)(ERA_CSV_MAX_SIZE >> 20));
    TextForm form;
    g_autoptr(GString) text = text_decode(data ? data : "", size, &form, error);
    if (!text) {
        fail_prefix(error, "%s: ", name);
        return NULL;
    }
    if (strlen(text->str) != text->len)
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                         "%s: it is not text; in the spreadsheet program, save it as CSV", name);
    *is_narrow = form.encoding == TEXT_WINDOWS_1252 || (!form.bom && text_is_ascii(data, size));
    unify_line_ends(text);
    return g_steal_pointer(&text);
}

static guint header_width(const GPtrArray *rows)
{
    return rows && rows->len ? ((const SheetRow *)rows->pdata[0])->cells->len : 0;
}

Sheet *sheet_parse(GBytes *bytes, const char *name, GError **error)
{
    gboolean is_narrow = FALSE;
    g_autoptr(GString) text = decode(bytes, name, &is_narrow, error);
    if (!text)
        return NULL;
    g_autoptr(GPtrArray) best = NULL;
    g_autoptr(GError) failure = NULL;
    char chosen = ',';
    for (const char *delimiter = ",;\t"; *delimiter; delimiter++) {
        g_autoptr(GPtrArray) rows = read_rows(text, *delimiter, 2, name, failure ? NULL : &failure);
        if (header_width(rows) <= header_width(best))
            continue;
        g_clear_pointer(&best, g_ptr_array_unref);
        best = g_steal_pointer(&rows);
        chosen = *delimiter;
    }
    /* The table of a kind that has no fields is a list of names. */
    if (!best && !failure)
        best = read_rows(text, chosen, 1, name, NULL);
    if (!header_width(best))
        g_clear_pointer(&best, g_ptr_array_unref);
    if (!best && failure)
        g_propagate_error(error, g_steal_pointer(&failure));
    else if (!best)
        fail_set(error, ERA_ERROR, ERA_ERROR_INVALID,
                 "%s: it has no header: a row that names a kind of record, such as \"squad\", and "
                 "beside that the fields",
                 name);
    return best ? g_memdup2(&(Sheet){g_steal_pointer(&best), chosen, is_narrow}, sizeof(Sheet))
                : NULL;
}

static GRegex *number_pattern(void)
{
    static GRegex *pattern;
    if (g_once_init_enter(&pattern))
        g_once_init_leave(
            &pattern,
            g_regex_new(
                "^([-+\\x{2212}]?)"
                "([1-9][0-9]{0,2}([.,' \\x{A0}\\x{202F}\\x{2019}])[0-9]{3}(?:\\3[0-9]{3})*|[0-9]*)"
                "(?:(?!\\3)([.,])([0-9]+))?([eE][-+]?[0-9]+)?$",
                0, 0, NULL));
    return pattern;
}

static char *part(const GMatchInfo *match, int index)
{
    char *text = g_match_info_fetch(match, index);
    return text ? text : g_strdup("");
}

Readings readings_of(const char *text)
{
    g_autoptr(GMatchInfo) match = NULL;
    if (is_overlong(text, 64) || !g_regex_match(number_pattern(), text, 0, &match))
        return (Readings){0};
    g_autofree char *sign = part(match, 1);
    g_autofree char *whole = part(match, 2);
    g_autofree char *group = part(match, 3);
    g_autofree char *mark = part(match, 4);
    g_autofree char *fraction = part(match, 5);
    g_autofree char *exponent = part(match, 6);
    if (!*whole && !*fraction)
        return (Readings){0};
    const char *minus = *sign && *sign != '+' ? "-" : "";
    g_auto(GStrv) groups = g_strsplit(*whole ? whole : "0", *group ? group : "|", -1);
    g_autofree char *digits = g_strjoinv("", groups);
    char *plain = g_strconcat(minus, digits, *mark ? "." : "", fraction, exponent, NULL);
    if (*mark || g_strv_length(groups) != 2 || !strchr(".,", *group))
        return (Readings){*mark, plain, NULL};
    char *decimal = g_strconcat(minus, groups[0], ".", groups[1], exponent, NULL);
    return (Readings){*group, decimal, plain};
}

void readings_clear(Readings *readings)
{
    g_free(readings->decimal);
    g_free(readings->grouped);
}
