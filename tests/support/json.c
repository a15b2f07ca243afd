/* The output of --json, read strictly by Jansson. */
#include "support.h"

#include "base/number.h"

#include <jansson.h>

static char *value_text(const json_t *value)
{
    char text[NUMBER_TEXT_SIZE];
    switch (json_typeof(value)) {
    case JSON_STRING:
        return g_strdup(json_string_value(value));
    case JSON_INTEGER:
        number_format_integer(text, json_integer_value(value));
        return g_strdup(text);
    case JSON_REAL:
        number_format_double(text, json_real_value(value));
        return g_strdup(text);
    case JSON_OBJECT:
    case JSON_ARRAY:
        return NULL;
    default:
        return g_strdup(json_is_null(value) ? "null" : json_is_true(value) ? "true" : "false");
    }
}

static char *find_value(const json_t *value, char **steps)
{
    if (!value || !*steps)
        return value ? value_text(value) : NULL;
    if (g_str_equal(*steps, "#") && (json_is_array(value) || json_is_object(value)))
        return g_strdup_printf("%u", (guint)(json_array_size(value) + json_object_size(value)));
    guint64 index;
    if (json_is_array(value) && number_parse_unsigned(*steps, 10, 0, G_MAXUINT, &index))
        return find_value(json_array_get(value, index), steps + 1);
    return find_value(json_object_get(value, *steps), steps + 1);
}

const char *test_json(const TestRun *run, const char *path)
{
    json_error_t problem;
    json_t *root = json_loadb(run->out, run->out_size, JSON_REJECT_DUPLICATES, &problem);
    if (!root)
        g_error("invalid JSON on line %d: %s", problem.line, problem.text);
    g_auto(GStrv) steps = g_strsplit(path, ".", -1);
    char *text = find_value(root, steps);
    json_decref(root);
    return test_keep(text, g_free);
}
