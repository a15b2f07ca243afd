/* Whether a value suits its field, and what a field takes in words. */
#include "base/fail.h"
#include "base/number.h"
#include "schema/private.h"

#include <math.h>
#include <string.h>

/* More values than this are left to the field reference. */
#define MOST_VALUES_LISTED 8

static const char *skip_digits(const char *text)
{
    while (g_ascii_isdigit(*text))
        text++;
    return text;
}

static const char *skip_blanks(const char *text)
{
    while (g_ascii_isspace(*text))
        text++;
    return text;
}

/* Reads a number and the blanks around it. Returns what follows, or NULL. */
static const char *read_number(const char *text, double *number)
{
    const char *start = skip_blanks(text);
    const char *digits = start + (*start == '-' || *start == '+');
    const char *end = skip_digits(digits);
    /* Most numbers are small and whole, and strtod is slow. */
    if (end > digits && end - digits < 10 && (!*end || *end == ',')) {
        int whole = 0;
        for (; digits < end; digits++)
            whole = whole * 10 + (*digits - '0');
        *number = *start == '-' ? -whole : whole;
        return end;
    }
    if ((end == digits && !(*end == '.' && g_ascii_isdigit(end[1]))) || (*end | 0x20) == 'x')
        return NULL;
    *number = g_ascii_strtod(start, (char **)&end);
    return isfinite(*number) ? skip_blanks(end + ((*end | 0x20) == 'f')) : NULL;
}

gboolean schema_number(const char *text, double *number)
{
    const char *end = text ? read_number(text, number) : NULL;
    return end && !*end;
}

/* How many numbers `text` has with commas between them; 0 if it has anything else. */
static guint count_numbers(const char *text)
{
    double number;
    for (guint count = 1; (text = read_number(text, &number)); count++, text++)
        if (*text != ',')
            return *text ? 0 : count;
    return 0;
}

gboolean schema_comma_may_group(const char *text)
{
    const char *comma = strchr(text, ',');
    return comma && strspn(comma + 1, "0123456789") == 3 && g_ascii_strtod(text, NULL) != 0;
}

void schema_advise_on_comma(const char *text, GError **error)
{
    if (count_numbers(text) < 2)
        return;
    if (schema_comma_may_group(text))
        fail_append(error, "; write thousands without a comma, and a fraction with a point");
    else if (count_numbers(text) == 2)
        fail_append(error, "; write a point in place of the comma");
}

static void append_number(GString *words, const char *before, double number)
{
    char digits[NUMBER_TEXT_SIZE];
    number_format_double(digits, number);
    g_string_append_printf(words, "%s%s", before, digits);
}

static void append_range(GString *words, const EraSchemaField *field)
{
    if (isfinite(field->least) && isfinite(field->most)) {
        append_number(words, " from ", field->least);
        append_number(words, " to ", field->most);
    } else if (isfinite(field->least)) {
        append_number(words, " of at least ", field->least);
    } else if (isfinite(field->most)) {
        append_number(words, " of at most ", field->most);
    }
}

static void append_values(GString *words, const EraSchemaField *field)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const EraSchemaValue *const *value = field->values; *value; value++)
        if ((*value)->status != ERA_NAME_NO_EFFECT)
            g_ptr_array_add(names, (char *)(*value)->name);
    if (names->len > MOST_VALUES_LISTED)
        g_string_append_printf(words, "one of %u names", names->len);
    for (guint i = 0; names->len <= MOST_VALUES_LISTED && i < names->len; i++) {
        const char *joint = i + 1 < names->len ? ", " : " or ";
        g_string_append_printf(words, "%s%s", i ? joint : "", (char *)names->pdata[i]);
    }
}

static void append_reference(GString *words, const EraSchemaField *field)
{
    const EraSchemaKind *kind = field->refers;
    if (kind->scope == ERA_SCOPE_PATH)
        g_string_append_printf(words, "the name of a %s file", kind->ending);
    else
        g_string_append_printf(words, "%s %s", strchr("aeiouH", kind->noun[0]) ? "an" : "a",
                               kind->noun);
}

static GString *type_in_words(const EraSchemaField *field)
{
    static const char *const plain[ERA_VALUE_TEXT + 1] = {
        [ERA_VALUE_NONE] = "no value of its own",
        [ERA_VALUE_MARK] = "on by being there",
        [ERA_VALUE_BOOL] = "true or false",
        [ERA_VALUE_INTEGER] = "a whole number",
        [ERA_VALUE_NUMBER] = "a number",
        [ERA_VALUE_VECTOR] = "three numbers, as x,y,z",
        [ERA_VALUE_TEXT] = "text",
    };
    GString *words = g_string_new(plain[field->type]);
    if (field->type == ERA_VALUE_ENUM)
        append_values(words, field);
    else if (field->type == ERA_VALUE_REFERENCE)
        append_reference(words, field);
    append_range(words, field);
    if (field->is_several)
        g_string_append(words, ", or several with commas");
    return words;
}

char *era_schema_describe(const EraSchemaField *field)
{
    static const char *const units[][2] = {
        {"s", "in seconds"}, {"ms", "in milliseconds"},
        {"°", "in degrees"}, {"°/s", "in degrees a second"},
        {"%", "in percent"}, {"×", "as a factor"},
    };
    if (!field)
        return NULL;
    GString *words = type_in_words(field);
    for (gsize i = 0; i < G_N_ELEMENTS(units); i++)
        if (strcmp(units[i][0], field->unit) == 0)
            g_string_append_printf(words, ", %s", units[i][1]);
    if (field->fallback)
        g_string_append_printf(words, "; %s if missing", field->fallback);
    return g_string_free(words, FALSE);
}

static gboolean suits(const EraSchemaField *field, const char *value)
{
    double number;
    switch (field->type) {
    case ERA_VALUE_BOOL:
        return g_ascii_strcasecmp(value, "true") == 0 || g_ascii_strcasecmp(value, "false") == 0;
    case ERA_VALUE_INTEGER:
    case ERA_VALUE_NUMBER:
        if (field->is_several)
            return count_numbers(value) > 0;
        return schema_number(value, &number) && number >= field->least && number <= field->most &&
               (field->type == ERA_VALUE_NUMBER || number == floor(number));
    case ERA_VALUE_VECTOR:
        return count_numbers(value) == 3;
    case ERA_VALUE_ENUM:
        return era_schema_value(field, value) != NULL;
    default:
        return TRUE;
    }
}

gboolean era_schema_accepts(const EraSchemaField *field, const char *value, GError **error)
{
    if (!field || suits(field, value))
        return TRUE;
    if (!error)
        return FALSE;
    g_autoptr(GString) words = type_in_words(field);
    fail_set(error, ERA_ERROR, ERA_ERROR_INVALID, "%s%s takes %s, not \"%.60s\"",
             field->is_attribute ? "@" : "", field->name, words->str, value);
    const char *meant = schema_nearest_value(field, value);
    if (meant)
        fail_append(error, "; did you mean \"%s\"?", meant);
    else if (field->type == ERA_VALUE_NUMBER ||
             (field->type == ERA_VALUE_INTEGER && schema_comma_may_group(value)))
        schema_advise_on_comma(value, error);
    return FALSE;
}
