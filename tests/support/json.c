/* A strict reader of JSON that keeps each value under its path. */
#include "support.h"

#include <string.h>

typedef struct {
    const char *at;
    GHashTable *values;
} Reader;

static gboolean accept(Reader *reader, char c)
{
    reader->at += strspn(reader->at, " \t\r\n");
    if (*reader->at != c)
        return FALSE;
    reader->at++;
    return TRUE;
}

static void expect(Reader *reader, char c)
{
    if (!accept(reader, c))
        g_error("invalid JSON: expected `%c` before \"%.60s\"", c, reader->at);
}

static gunichar read_escape(Reader *reader)
{
    static const char LETTERS[] = "\"\\/bfnrt";
    char letter = *reader->at++;
    const char *known = letter ? strchr(LETTERS, letter) : NULL;
    if (known)
        return (guchar) "\"\\/\b\f\n\r\t"[known - LETTERS];
    g_assert_cmpint(letter, ==, 'u');
    gunichar c = 0;
    for (int i = 0; i < 4; i++) {
        g_assert_true(g_ascii_isxdigit(*reader->at));
        c = c * 16 + g_ascii_xdigit_value(*reader->at++);
    }
    return c;
}

/* After the opening quote. */
static char *read_string(Reader *reader)
{
    GString *text = g_string_new(NULL);
    for (char c; (c = *reader->at++) != '"';) {
        g_assert_cmpint((guchar)c, >=, ' ');
        if (c == '\\')
            g_string_append_unichar(text, read_escape(reader));
        else
            g_string_append_c(text, c);
    }
    return g_string_free(text, FALSE);
}

static char *read_word(Reader *reader)
{
    char *word = g_strndup(reader->at, strcspn(reader->at, ",]} \r\n"));
    reader->at += strlen(word);
    if (!g_ascii_string_to_signed(word, 10, G_MININT64, G_MAXINT64, NULL, NULL) &&
        !g_strv_contains((const char *const[]){"true", "false", "null", NULL}, word))
        g_error("invalid JSON: \"%s\" is no value", word);
    return word;
}

/* Every path starts with a dot. */
static void read_value(Reader *reader, const char *path)
{
    gboolean object = accept(reader, '{');
    if (!object && !accept(reader, '[')) {
        char *value = accept(reader, '"') ? read_string(reader) : read_word(reader);
        if (!g_hash_table_insert(reader->values, g_strdup(path), value))
            g_error("the JSON has %s twice", path);
        return;
    }
    guint count = 0;
    for (; !accept(reader, object ? '}' : ']'); count++) {
        if (count)
            expect(reader, ',');
        if (object)
            expect(reader, '"');
        g_autofree char *name = object ? read_string(reader) : g_strdup_printf("%u", count);
        if (object)
            expect(reader, ':');
        g_autofree char *inner = g_strconcat(path, ".", name, NULL);
        read_value(reader, inner);
    }
    g_hash_table_insert(reader->values, g_strconcat(path, ".#", NULL),
                        g_strdup_printf("%u", count));
}

const char *test_json(const TestRun *run, const char *path)
{
    g_assert_true(g_utf8_validate(run->out, (gssize)run->out_size, NULL));
    g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Reader reader = {run->out, values};
    read_value(&reader, "");
    expect(&reader, '\0');
    return test_keep(g_strdup(g_hash_table_lookup(values, test_format(".%s", path))), g_free);
}
