/* Results go to standard output, all else to standard error. */
#include "run.h"

#include "base/fail.h"
#include "base/text.h"
#include "system/input.h"
#include "system/os.h"

#include <string.h>

#define BUFFER_SIZE ((gsize)64 * 1024)

#define FORMAT_ARGUMENTS(text, format)                                                             \
    G_STMT_START                                                                                   \
    {                                                                                              \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        (text) = g_strdup_vprintf(format, arguments);                                              \
        va_end(arguments);                                                                         \
    }                                                                                              \
    G_STMT_END

static void write_out(Cli *cli, const void *data, gsize size)
{
    if (size == 0 || cli->out_error)
        return;
    progress_erase(cli);
    if (!os_write(STANDARD_OUTPUT, data, size))
        os_set_error(&cli->out_error, "standard output", "write it");
}

void print_flush(Cli *cli)
{
    write_out(cli, cli->out->str, cli->out->len);
    g_string_truncate(cli->out, 0);
}

void print_text(Cli *cli, const GString *text)
{
    print_flush(cli);
    write_out(cli, text->str, text->len);
}

static void print_message(Cli *cli, EraSeverity severity, const char *message)
{
    static const char *const PREFIXES[] = {"", "erakit: warning: ", "erakit: "};
    cli->failed |= severity == ERA_SEVERITY_ERROR;
    if (severity == ERA_SEVERITY_INFO && cli->quiet)
        return;
    print_flush(cli);
    progress_erase(cli);
    g_autofree char *printable = text_printable(message, TRUE);
    g_autofree char *line = g_strconcat(PREFIXES[severity], printable, "\n", NULL);
    os_write(STANDARD_ERROR, line, strlen(line));
}

static void print_note(Cli *cli, const EraNote *note)
{
    const char *advice = advice_find(cli, note);
    if (advice && !g_ptr_array_find(cli->advice, advice, NULL))
        g_ptr_array_add(cli->advice, (gpointer)advice);
    json_add_note(cli, note);
    print_message(cli, note->severity, note->message);
}

void print_notes(Cli *cli)
{
    for (const EraNote *note; (note = era_task_note(cli->task, cli->notes_shown));
         cli->notes_shown++)
        print_note(cli, note);
}

static void print_result(Cli *cli, const char *printable)
{
    print_notes(cli);
    if (cli->json)
        return;
    g_string_append(cli->out, printable);
    if (!g_str_has_suffix(printable, "\n") || g_str_equal(printable, "\n"))
        g_string_append_c(cli->out, '\n');
    if (cli->out->len >= BUFFER_SIZE || cli->bar_width)
        print_flush(cli);
}

void cli_print(Cli *cli, const char *format, ...)
{
    g_autofree char *text = NULL;
    FORMAT_ARGUMENTS(text, format);
    g_auto(GStrv) fields = g_strsplit(text, "\t", -1);
    for (char **field = fields; *field; field++) {
        g_autofree char *raw = *field;
        *field = text_printable(raw, FALSE);
    }
    g_autofree char *line = g_strjoinv("\t", fields);
    print_result(cli, line);
}

void cli_print_lines(Cli *cli, const char *text)
{
    g_autofree char *printable = text_printable(text, TRUE);
    print_result(cli, printable);
}

void cli_say(Cli *cli, const char *format, ...)
{
    g_autofree char *text = NULL;
    FORMAT_ARGUMENTS(text, format);
    print_notes(cli);
    print_message(cli, ERA_SEVERITY_INFO, text);
}

void cli_warn(Cli *cli, const char *format, ...)
{
    FailFields place = {0};
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = fail_make_message(&place, format, arguments);
    va_end(arguments);
    g_autofree char *file = place.file;
    print_notes(cli);
    print_note(cli, &(EraNote){ERA_SEVERITY_WARNING, text, .file = file, .line = place.line,
                               .column = place.column});
}

void cli_note_error(Cli *cli, EraSeverity severity, const GError *error)
{
    g_autoptr(EraNote) note = era_note_new(severity, error);
    print_notes(cli);
    print_note(cli, note);
}

int cli_fail(Cli *cli, const GError *error)
{
    print_notes(cli);
    /* Whoever closed the pipe, as `head` does, has all that they wanted. */
    if (!g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_PIPE))
        cli_note_error(cli, ERA_SEVERITY_ERROR, error);
    cli->failed = TRUE;
    return cli->failure;
}

int cli_usage(Cli *cli, const char *format, ...)
{
    g_autofree char *text = NULL;
    FORMAT_ARGUMENTS(text, format);
    print_note(cli, &(EraNote){ERA_SEVERITY_ERROR, text, .kind = "usage"});
    cli_say(cli, "See `erakit %s%s--help`.", cli->command ? cli->command->name : "",
            cli->command ? " " : "");
    return CLI_USAGE;
}

const char *cli_plural(guint64 count)
{
    return count == 1 ? "" : "s";
}

GBytes *cli_read(const char *path, gsize limit, GError **error)
{
    return g_str_equal(path, "-") ? input_read_fd(STANDARD_INPUT, "standard input", limit, error)
                                  : input_read(path, limit, error);
}

static void write_to_terminal(Cli *cli, const char *data, gsize size)
{
    for (gsize at = 0; at < size; at++) {
        g_autofree char *piece = g_strndup(data + at, strnlen(data + at, size - at));
        g_autofree char *printable = text_printable(piece, TRUE);
        at += strlen(piece);
        g_string_append(cli->out, printable);
        if (at < size)
            g_string_append(cli->out, "\\x00");
    }
    print_flush(cli);
}

gboolean cli_write(Cli *cli, const void *data, gsize size, GError **error)
{
    cli->wrote_bytes = TRUE;
    print_flush(cli);
    if (os_terminal_width(STANDARD_OUTPUT))
        write_to_terminal(cli, data, size);
    else
        write_out(cli, data, size);
    if (cli->out_error)
        g_propagate_error(error, g_error_copy(cli->out_error));
    return cli->out_error == NULL;
}
