/* The one object that a run with --json prints. Jansson writes each name and value as it comes. A
 * tree of a whole listing would take several times the memory of its text. */
#include "run.h"

#include <jansson.h>

/* The digits that every double can hold, so that 0.1 + 0.2 is 0.3. */
#define REAL_DIGITS 15

/* JSON allows DEL and the controls from U+0080 in a string, but a terminal would obey them. */
static int append(const char *text, size_t size, void *json)
{
    gsize done = 0;
    for (gsize i = 0; i < size; i++) {
        gboolean wide = text[i] == '\xC2' && i + 1 < size && (guchar)text[i + 1] < 0xA0;
        if (!wide && text[i] != '\x7F')
            continue;
        g_string_append_len(json, text + done, (gssize)(i - done));
        i += wide;
        g_string_append_printf(json, "\\u%04x", (guchar)text[i]);
        done = i + 1;
    }
    g_string_append_len(json, text + done, (gssize)(size - done));
    return 0;
}

/* Takes `value`. NULL, which Jansson gives for a number that is not finite, becomes null. */
static void put_value(Cli *cli, json_t *value)
{
    json_dump_callback(value ? value : json_null(), append, cli->json,
                       JSON_ENCODE_ANY | JSON_REAL_PRECISION(REAL_DIGITS));
    json_decref(value);
}

static void put_text(Cli *cli, const char *text)
{
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    put_value(cli, json_string(valid));
}

static gboolean just_opened(const Cli *cli)
{
    char last = cli->json->str[cli->json->len - 1];
    return last == '{' || last == '[';
}

static void put_line(Cli *cli)
{
    g_string_append_printf(cli->json, "\n%*s", 2 * (int)cli->json_closers->len, "");
}

/* Writes all that comes before a value. FALSE without --json. */
static gboolean start_value(Cli *cli, const char *name)
{
    if (!cli->json)
        return FALSE;
    if (!just_opened(cli))
        g_string_append_c(cli->json, ',');
    put_line(cli);
    if (name) {
        put_text(cli, name);
        g_string_append(cli->json, ": ");
    }
    return TRUE;
}

void cli_json_text(Cli *cli, const char *name, const char *value)
{
    if (start_value(cli, name))
        put_text(cli, value);
}

void cli_json_number(Cli *cli, const char *name, gint64 value)
{
    if (start_value(cli, name))
        put_value(cli, json_integer(value));
}

void cli_json_real(Cli *cli, const char *name, double value)
{
    if (start_value(cli, name))
        put_value(cli, json_real(value));
}

void cli_json_flag(Cli *cli, const char *name, gboolean value)
{
    if (start_value(cli, name))
        put_value(cli, json_boolean(value));
}

void cli_json_texts(Cli *cli, const char *name, const char *const *values)
{
    cli_json_array(cli, name);
    for (; values && *values; values++)
        cli_json_text(cli, NULL, *values);
    cli_json_end(cli);
}

static void open_value(Cli *cli, const char *name, const char *brackets)
{
    if (!start_value(cli, name))
        return;
    g_string_append_c(cli->json, brackets[0]);
    g_string_append_c(cli->json_closers, brackets[1]);
}

void cli_json_object(Cli *cli, const char *name)
{
    open_value(cli, name, "{}");
}

void cli_json_array(Cli *cli, const char *name)
{
    open_value(cli, name, "[]");
}

void cli_json_end(Cli *cli)
{
    if (!cli->json)
        return;
    GString *closers = cli->json_closers;
    char closer = closers->str[closers->len - 1];
    g_string_truncate(closers, closers->len - 1);
    if (!just_opened(cli))
        put_line(cli);
    g_string_append_c(cli->json, closer);
}

void json_start(Cli *cli)
{
    cli->json = g_string_new("{");
    cli->json_closers = g_string_new("}");
    cli->json_notes = g_ptr_array_new_with_free_func((GDestroyNotify)era_note_free);
}

void json_add_note(Cli *cli, const EraNote *note)
{
    if (cli->json)
        g_ptr_array_add(cli->json_notes, era_note_copy(note));
}

static void put_note(Cli *cli, const EraNote *note)
{
    static const char *const SEVERITIES[] = {"info", "warning", "error"};
    cli_json_object(cli, NULL);
    cli_json_text(cli, "severity", SEVERITIES[note->severity]);
    cli_json_text(cli, "message", note->message);
    if (note->kind)
        cli_json_text(cli, "kind", note->kind);
    if (note->file)
        cli_json_text(cli, "file", note->file);
    if (note->line)
        cli_json_number(cli, "line", note->line);
    if (note->column)
        cli_json_number(cli, "column", note->column);
    const char *advice = advice_find(cli, note);
    if (advice)
        cli_json_text(cli, "advice", advice);
    cli_json_end(cli);
}

GString *json_finish(Cli *cli, gboolean ok)
{
    if (!cli->json)
        return NULL;
    while (cli->json_closers->len > 1)
        cli_json_end(cli);
    cli_json_flag(cli, "ok", ok);
    cli_json_array(cli, "notes");
    for (guint i = 0; i < cli->json_notes->len; i++)
        put_note(cli, cli->json_notes->pdata[i]);
    cli_json_end(cli);
    cli_json_end(cli);
    g_string_append_c(cli->json, '\n');
    g_string_free(cli->json_closers, TRUE);
    g_ptr_array_unref(cli->json_notes);
    return g_steal_pointer(&cli->json);
}
