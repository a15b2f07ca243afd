/* The one object that a run with --json prints. It is only ever written, front to back. */
#include "run.h"

#include "base/number.h"

#include <math.h>

static void put_text(GString *json, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_string_append_c(json, '"');
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == '"' || c == '\\')
            g_string_append_printf(json, "\\%c", *at);
        else if (c == '\n')
            g_string_append(json, "\\n");
        else if (g_unichar_iscntrl(c))
            g_string_append_printf(json, "\\u%04x", c);
        else
            g_string_append_unichar(json, c);
    }
    g_string_append_c(json, '"');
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
        put_text(cli->json, name);
        g_string_append(cli->json, ": ");
    }
    return TRUE;
}

void cli_json_text(Cli *cli, const char *name, const char *value)
{
    if (!start_value(cli, name))
        return;
    if (value)
        put_text(cli->json, value);
    else
        g_string_append(cli->json, "null");
}

void cli_json_number(Cli *cli, const char *name, gint64 value)
{
    char text[NUMBER_TEXT_SIZE];
    if (start_value(cli, name))
        g_string_append_len(cli->json, text, (gssize)number_format_integer(text, value));
}

void cli_json_real(Cli *cli, const char *name, double value)
{
    char text[NUMBER_TEXT_SIZE] = "null";
    if (isfinite(value))
        number_format_double(text, value);
    if (start_value(cli, name))
        g_string_append(cli->json, text);
}

void cli_json_flag(Cli *cli, const char *name, gboolean value)
{
    if (start_value(cli, name))
        g_string_append(cli->json, value ? "true" : "false");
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

void json_finish(Cli *cli, gboolean ok)
{
    if (!cli->json)
        return;
    while (cli->json_closers->len > 1)
        cli_json_end(cli);
    cli_json_flag(cli, "ok", ok);
    cli_json_array(cli, "notes");
    for (guint i = 0; i < cli->json_notes->len; i++)
        put_note(cli, cli->json_notes->pdata[i]);
    cli_json_end(cli);
    cli_json_end(cli);
    if (!cli->wrote_bytes)
        g_string_append_printf(cli->out, "%s\n", cli->json->str);

    g_string_free(g_steal_pointer(&cli->json), TRUE);
    g_string_free(cli->json_closers, TRUE);
    g_ptr_array_unref(cli->json_notes);
}
