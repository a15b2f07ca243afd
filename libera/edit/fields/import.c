/* Applying the cells of a spreadsheet that differ. */
#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "base/number.h"
#include "core/task.h"
#include "data/fields/columns.h"
#include "data/fields/sheet.h"
#include "data/fields/values.h"
#include "edit/changes.h"
#include "edit/fields/job.h"

#include <string.h>

typedef struct {
    Job *job;
    const Sheet *sheet;
    SchemaKind kind;
    guint name_column;
    GPtrArray *paths;   /* by column; NULL for the names and for a computed one */
    gboolean has_point; /* a number shows that this is the file's decimal mark */
    gboolean has_comma;
    GHashTable *written; /* each value, by record and column */
    GHashTable *kept;    /* likewise, a SheetRow whose cell is what the mod has */
    const char *name;
    const SheetRow *row; /* the current one */
    guint column;        /* the current one */
    guint changed;
} Import;

static const char *heading_at(const Sheet *sheet, guint column)
{
    const GPtrArray *headings = ((const SheetRow *)sheet->rows->pdata[0])->cells;
    return column < headings->len ? headings->pdata[column] : "";
}

static guint width_of(const Sheet *sheet)
{
    return ((const SheetRow *)sheet->rows->pdata[0])->cells->len;
}

/* A leader has fields that are called `Civ` and `Tech`, so the kind is the one whose fields most of
 * the other headings are. */
static void choose_kind(Import *import)
{
    int best = -1;
    gboolean tried[SCHEMA_KINDS] = {TRUE};
    for (guint i = 0; i < width_of(import->sheet); i++) {
        SchemaKind kind = kind_parse(heading_at(import->sheet, i), NULL);
        int fields = 0;
        for (guint j = 0; !tried[kind] && j < width_of(import->sheet); j++) {
            g_autoptr(Path) path = path_parse(kind, heading_at(import->sheet, j), NULL);
            fields += j != i && path && !path->doubt;
        }
        if (!tried[kind] && fields > best) {
            best = fields;
            import->kind = kind;
            import->name_column = i;
        }
        tried[kind] = TRUE;
    }
}

static gboolean is_known(const Import *import, const Path *path)
{
    const GPtrArray *records = import->job->tables->in_order[import->kind];
    for (guint i = 0; path->doubt && i < records->len; i++) {
        g_autoptr(GPtrArray) values =
            path_values(path, import->job->tables, records->pdata[i], MATCH_ALL, NULL);
        if (values && values->len)
            return TRUE;
    }
    return !path->doubt;
}

/* People keep remarks beside the table. Numbers under an unknown heading are meant to count. */
static gboolean is_remarks(const Import *import, const Path *path)
{
    for (guint i = 1; i < import->sheet->rows->len; i++) {
        const GPtrArray *cells = ((const SheetRow *)import->sheet->rows->pdata[i])->cells;
        g_auto(Readings) readings =
            readings_of(import->column < cells->len ? cells->pdata[import->column] : "");
        if (readings.decimal)
            return FALSE;
    }
    return !path->is_slip && path->n_steps == 1;
}

static gboolean read_header(Import *import, GError **error)
{
    if (width_of(import->sheet) > ERA_TABLE_MAX_COLUMNS + 1)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT, "the header has more than %d columns",
                    ERA_TABLE_MAX_COLUMNS);
    choose_kind(import);
    for (import->column = 0; import->column < width_of(import->sheet); import->column++) {
        const char *heading = heading_at(import->sheet, import->column);
        gboolean is_field = import->column != import->name_column && *heading &&
                            !name_has_ending(heading, &COMPUTED_MARK[1]);
        g_autoptr(Path) path = is_field ? path_parse(import->kind, heading, error) : NULL;
        if (is_field && !path)
            return FALSE;
        gboolean is_unknown = path && !is_known(import, path);
        if (is_unknown && is_remarks(import, path)) {
            task_note(import->job->task, ERA_SEVERITY_WARNING,
                      "%s: the column \"%.60s\" is no field, and was skipped", import->name,
                      heading);
        } else if (is_unknown) {
            g_propagate_error(error, g_error_copy(path->doubt));
            fail_append(error, " (to have a column skipped, end its heading with \"%s\")",
                        &COMPUTED_MARK[1]);
            return FALSE;
        }
        g_ptr_array_add(import->paths, is_unknown ? NULL : g_steal_pointer(&path));
    }
    return TRUE;
}

static void find_decimal_mark(Import *import)
{
    for (guint i = 1; i < import->sheet->rows->len; i++) {
        const GPtrArray *cells = ((const SheetRow *)import->sheet->rows->pdata[i])->cells;
        for (guint j = 0; j < MIN(cells->len, import->paths->len); j++) {
            const Path *path = import->paths->pdata[j];
            if (!path || !field_is_number(path_field(path)) || !strpbrk(cells->pdata[j], ".,"))
                continue;
            g_auto(Readings) readings = readings_of(cells->pdata[j]);
            import->has_point |= readings.mark == '.' && !readings.grouped;
            import->has_comma |= readings.mark == ',' && !readings.grouped;
        }
    }
    /* That is the form in which tables are written. */
    import->has_point |= import->sheet->delimiter == ',' && !import->has_comma;
}

/* Without what the cell's format has added, as in 2.50 or 1E+03. */
static char *shortest_form(const char *text)
{
    double number = 0;
    char digits[NUMBER_TEXT_SIZE];
    if (!schema_number(text, &number))
        return g_strdup(text);
    number_format_double(digits, number);
    return g_strdup(digits);
}

/* "1,250" is taken for a fraction only where the file's other numbers show that it is one. */
static char *read_number_cell(const Import *import, const EraSchemaField *field, const char *cell,
                              const char *current, GError **error)
{
    g_auto(Readings) readings = readings_of(cell);
    if (!readings.grouped)
        return shortest_form(readings.decimal ? readings.decimal : cell);
    if (value_same(field, readings.decimal, current) ||
        value_same(field, readings.grouped, current))
        return g_strdup(current);
    if (import->has_point != import->has_comma && import->has_point == (readings.mark == '.'))
        return shortest_form(readings.decimal);
    return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                     "\"%s\" could mean %s or %s; write the first without the separator, or the "
                     "second with another number of decimals",
                     cell, readings.grouped, readings.decimal);
}

/* Spreadsheets save true and false in the user's language. */
static const char *read_truth(const char *cell)
{
    static const char *const WORDS[][2] = {
        {"FALSCH", "WAHR"}, {"FAUX", "VRAI"}, {"FALSO", "VERDADERO"}, {"FALSO", "VERO"}, {"0", "1"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(WORDS); i++)
        for (int truth = 0; truth < 2; truth++)
            if (caseless_equal(cell, WORDS[i][truth]))
                return truth ? "true" : "false";
    return cell;
}

/* Whether `cell` is what saving made of `current`: other line ends and blanks around it, and in a
 * narrow encoding `?` for some letters. */
static gboolean is_saved_form(const Sheet *sheet, const char *cell, const char *current)
{
    while (g_unichar_isspace(g_utf8_get_char(current)))
        current = g_utf8_next_char(current);
    for (; *cell && *current; cell = g_utf8_next_char(cell), current = g_utf8_next_char(current)) {
        current += current[0] == '\r' && current[1] == '\n';
        gunichar letter = *current == '\r' ? '\n' : g_utf8_get_char(current);
        if (g_utf8_get_char(cell) != letter && !(sheet->is_narrow && *cell == '?' && letter > 0x7F))
            return FALSE;
    }
    while (g_unichar_isspace(g_utf8_get_char(current)))
        current = g_utf8_next_char(current);
    return !*cell && !*current;
}

static char *cell_key(const Record *owner, const Path *path)
{
    g_autofree char *field = g_ascii_strdown(path->text, -1);
    return g_strdup_printf("%p %s", (const void *)owner, field);
}

static gboolean claim(Import *import, const Record *record, const Path *path, const char *value,
                      GError **error)
{
    g_autoptr(GPtrArray) owners = path_owners(path, record);
    for (guint i = 0; i < owners->len; i++) {
        const Record *owner = owners->pdata[i];
        g_autofree char *key = cell_key(owner, path);
        const char *earlier = g_hash_table_lookup(import->written, key);
        if (earlier && !value_same(path_field(path), earlier, value))
            return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                        "an earlier cell sets %s of %.100s to \"%.60s\"", path->text,
                        owner->shown.name, earlier);
        g_hash_table_insert(import->written, g_steal_pointer(&key), g_strdup(value));
    }
    return TRUE;
}

/* Sets `value` to what the cell asks for, unless the mod has that. */
static gboolean read_cell(const Import *import, const Record *record, const Path *path,
                          const char *cell, char **value, GError **error)
{
    g_autofree char *current = path_get(path, import->job->tables, record, error);
    if (!current || is_saved_form(import->sheet, cell, current))
        return current != NULL;
    const EraSchemaField *field = path->is_text ? NULL : path_field(path);
    if (field && (field->type == ERA_VALUE_BOOL || field->type == ERA_VALUE_MARK))
        cell = !*cell && field->type == ERA_VALUE_MARK ? "false" : read_truth(cell);
    g_autofree char *read = field_is_number(field)
                                ? read_number_cell(import, field, cell, current, error)
                                : g_strdup(cell);
    if (!read)
        return FALSE;
    *value = value_same(field, read, current) ? NULL : g_steal_pointer(&read);
    return TRUE;
}

/* Does one cell of the current row. */
typedef gboolean (*CellFunc)(Import *import, const Record *record, const Path *path,
                             const char *cell, GError **error);

static gboolean note_if_kept(Import *import, const Record *record, const Path *path,
                             const char *cell, GError **error)
{
    g_autofree char *value = NULL;
    if (!path->in_members)
        return TRUE;
    if (!read_cell(import, record, path, cell, &value, error))
        return FALSE;
    g_autoptr(GPtrArray) owners = path_owners(path, record);
    for (guint i = 0; !value && i < owners->len; i++)
        g_hash_table_insert(import->kept, cell_key(owners->pdata[i], path), (gpointer)import->row);
    return TRUE;
}

/* Squads share members, so another row may still have the value that this cell would replace. Which
 * of the two was edited must come out the same when the file is imported again: the game's value
 * gives way, and else the row of the squad that is named like the member counts. */
static gboolean weigh_other_rows(Import *import, const Record *record, const Path *path,
                                 const char *value, gboolean *counts, GError **error)
{
    g_autoptr(GPtrArray) owners = path_owners(path, record);
    const SheetRow *other = NULL;
    const Record *member = NULL;
    for (guint i = 0; !other && i < owners->len; i++) {
        member = owners->pdata[i];
        g_autofree char *key = cell_key(member, path);
        other = g_hash_table_lookup(import->kept, key);
    }
    const Tables *base = other ? job_base(import->job, error) : NULL;
    if (!base)
        return !other;
    const Record *original = tables_find(base, record->kind, record->shown.name);
    g_autofree char *before = original ? path_get(path, base, original, NULL) : NULL;
    g_autofree char *current = path_get(path, import->job->tables, record, NULL);
    *counts = !before || !value_same(path_field(path), before, value);
    if (!*counts)
        task_note(import->job->task, ERA_SEVERITY_WARNING,
                  "%s:%u: %.60s was skipped, since row %u has another value for the same member, "
                  "%.100s; to go back to \"%.60s\", write it into both rows",
                  import->name, import->row->line, path->text, other->number, member->shown.name,
                  value);
    return !*counts || (before && value_same(path_field(path), before, current)) ||
           caseless_equal(record->shown.name, member->shown.name) ||
           fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                "row %u has another value for the same member, %.100s; write the one that should "
                "count into both rows",
                other->number, member->shown.name);
}

static gboolean import_cell(Import *import, const Record *record, const Path *path,
                            const char *cell, GError **error)
{
    g_autofree char *value = NULL;
    gboolean counts = TRUE;
    if (!read_cell(import, record, path, cell, &value, error) ||
        (value && !weigh_other_rows(import, record, path, value, &counts, error)))
        return FALSE;
    if (!value || !counts)
        return TRUE;
    import->changed++;
    g_hash_table_remove_all(import->job->reached_by);
    return claim(import, record, path, value, error) &&
           job_edit(import->job, record, ERA_EDIT_SET, path, value, error);
}

static gboolean do_row(Import *import, CellFunc func, GError **error)
{
    const GPtrArray *cells = import->row->cells;
    import->column = import->name_column;
    const char *name = import->column < cells->len ? cells->pdata[import->column] : "";
    if (!*name)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID, "the row names no %s",
                    schema_kind_info(import->kind)->noun);
    const Record *record = (const Record *)era_data_lookup(
        import->job->data, schema_kind_info(import->kind)->word, name, error);
    for (guint i = 0; record && i < cells->len; i++) {
        const char *cell = cells->pdata[i];
        import->column = i;
        if (*cell && !*heading_at(import->sheet, i))
            return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                        "\"%.60s\" stands in a column without a heading", cell);
        const Path *path = i < import->paths->len ? import->paths->pdata[i] : NULL;
        if (path && !func(import, record, path, cell, error))
            return FALSE;
    }
    return record != NULL;
}

static gboolean fail_at_cell(const Import *import, GError **error)
{
    g_autoptr(GString) letters = g_string_new(NULL);
    for (guint rest = import->column + 1; rest; rest = (rest - 1) / 26)
        g_string_prepend_c(letters, (char)('A' + (rest - 1) % 26));
    fail_prefix(error, "%s:%u: cell %s%u: ", import->name, import->row->line, letters->str,
                import->row->number);
    return FALSE;
}

static gboolean do_rows(Import *import, CellFunc func, GError **error)
{
    for (guint i = 1; i < import->sheet->rows->len; i++) {
        import->row = import->sheet->rows->pdata[i];
        if (!do_row(import, func, error))
            return fail_at_cell(import, error);
        if (!task_advance(import->job->task, 0, error))
            return FALSE;
    }
    return TRUE;
}

static void free_path(gpointer path)
{
    path_free(path);
}

gboolean era_changes_import(EraChanges *changes, GBytes *csv, const char *name, EraTask *task,
                            GError **error)
{
    g_autoptr(Sheet) sheet = sheet_parse(csv, name, error);
    g_autoptr(Job) job = sheet ? job_new(changes, task, error) : NULL;
    if (!job)
        return FALSE;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(free_path);
    g_autoptr(GHashTable) written = g_hash_table_new_full(hash_string, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) kept = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    Import import = {.job = job,
                     .sheet = sheet,
                     .paths = paths,
                     .written = written,
                     .kept = kept,
                     .name = name,
                     .row = sheet->rows->pdata[0]};
    if (!read_header(&import, error))
        return fail_at_cell(&import, error);
    find_decimal_mark(&import);
    if ((import.kind == SCHEMA_SQUAD && !do_rows(&import, note_if_kept, error)) ||
        !do_rows(&import, import_cell, error))
        return FALSE;
    changes_suggest_title(changes, "Import %s", name_last_part(name));
    if (import.changed)
        changes_say(changes, "%u cell%s from the mod.", import.changed,
                    import.changed == 1 ? " differed" : "s differed");
    return job_finish(job, error);
}
