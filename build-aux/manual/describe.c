/* Usage: describe TEMPLATE OUTPUT
 * Fills the marks in the manual page or the completion from the table of commands. */
#include "commands.h"

#include "system/input.h"
#include "system/output.h"

#include <era/records.h>
#include <string.h>

#define TEMPLATE_LIMIT ((gsize)1024 * 1024)

/* Each line of `text` as a line of roff that shows just that. */
static void add_roff(GString *out, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line && (**line || line[1]); line++) {
        g_autoptr(GString) escaped = g_string_new(*line);
        g_string_replace(escaped, "\\", "\\e", 0);
        g_string_replace(escaped, "-", "\\-", 0);
        g_string_replace(escaped, "'", "\\(aq", 0);
        g_string_replace(escaped, "`", "\\(ga", 0);
        g_string_replace(escaped, "\"", "\\(dq", 0);
        g_string_append_printf(out, "%s%s\n", **line == '.' ? "\\&" : "", escaped->str);
    }
}

static void add_roff_options(GString *out, const CliOption *option)
{
    for (; option && option->name; option++) {
        const char letter[] = {'-', option->letter, ',', ' ', '\0'};
        g_autofree char *label = g_strconcat(option->letter ? letter : "", "--", option->name,
                                             option->value ? " " : NULL, option->value, NULL);
        g_string_append(out, ".TP\n.B ");
        add_roff(out, label);
        add_roff(out, option->help);
    }
}

static void add_roff_command(GString *out, const CliCommand *command)
{
    g_autofree char *usage = g_strjoin(" ", "erakit", command->name, command->arguments, NULL);
    g_autofree char *summary = g_strconcat(command->summary, ".", NULL);
    g_string_append(out, ".SS ");
    add_roff(out, usage);
    add_roff(out, summary);
    if (command->details) {
        /* The details are laid out by hand, tables included. */
        g_string_append(out, ".PP\n.nf\n");
        add_roff(out, command->details);
        g_string_append(out, ".fi\n");
    }
    add_roff_options(out, command->options);
    if (command->flags & CLI_NEEDS_GAME)
        g_string_append(out, ".PP\nTakes the options for finding the game.\n");
    g_string_append(out, ".PP\n.RS 4\n.EX\n");
    add_roff(out, command->example);
    g_string_append(out, ".EE\n.RE\n");
}

static void add_roff_commands(GString *out)
{
    const char *last_heading = "";
    const char *heading;
    const CliCommand *command;
    for (guint i = 0; (command = commands_get(i, &heading)); i++) {
        g_autofree char *upper = g_ascii_strup(heading, -1);
        if (!g_str_equal(heading, last_heading))
            g_string_append_printf(out, ".SH %s\n", upper);
        last_heading = heading;
        add_roff_command(out, command);
    }
}

static void add_roff_common_options(GString *out)
{
    add_roff_options(out, COMMON_OPTIONS);
}

static void add_roff_game_options(GString *out)
{
    add_roff_options(out, GAME_OPTIONS);
}

static void add_version(GString *out)
{
    g_string_append(out, ERAKIT_VERSION);
}

static const char *text_kind(const char *word)
{
    if (strstr(word, "KIND"))
        return "kind";
    return strstr(word, "FIELD") || strstr(word, "CHANGE") ? "field" : "text";
}

/* What follows an option, in the completion's words. */
static const char *value_kind(const CliOption *option)
{
    static const char *const PATHS[] = {"DIR", "FILE", "PATH", "PARENT"};
    if (option->kind == CLI_FLAG)
        return "none";
    for (gsize i = 0; i < G_N_ELEMENTS(PATHS); i++)
        if (g_str_has_prefix(option->value, PATHS[i]))
            return "path";
    return text_kind(option->value);
}

static void add_bash_commands(GString *out)
{
    /* No command tells more arguments apart; the last kind stands for all later ones. */
    const guint arguments = 4;
    const CliCommand *command;
    for (guint i = 0; (command = commands_get(i, NULL)); i++) {
        g_string_append_printf(out, "%s['%s']='", i ? "\n        " : "", command->name);
        for (guint k = 0; k < arguments; k++) {
            gboolean path = commands_argument_is_path(command, k) && k < command->most;
            g_autofree char *word = commands_argument_word(command, k);
            g_string_append_printf(out, "%s%u=%s", k ? " " : "", k,
                                   path ? "path" : text_kind(k < command->most ? word : ""));
        }
        const CliOption *option;
        for (guint k = 0; (option = commands_option(command, k)); k++) {
            g_string_append_printf(out, " --%s=%s", option->name, value_kind(option));
            if (option->letter)
                g_string_append_printf(out, " -%c=%s", option->letter, value_kind(option));
        }
        g_string_append_c(out, '\'');
    }
}

static void add_bash_fields(GString *out)
{
    for (guint i = 0; era_record_kind_at(i); i++) {
        g_auto(GStrv) paths = era_kind_paths(era_record_kind_at(i));
        g_autofree char *words = g_strjoinv(" ", paths);
        g_string_append_printf(out, "%s['%s']='%s'", i ? "\n        " : "", era_record_kind_at(i),
                               words);
    }
}

static const struct {
    const char *mark;
    void (*add)(GString *out);
} MARKS[] = {
    {"@VERSION@", add_version},
    {"@COMMANDS@\n", add_roff_commands},
    {"@COMMON_OPTIONS@\n", add_roff_common_options},
    {"@GAME_OPTIONS@\n", add_roff_game_options},
    {"# @TABLE@", add_bash_commands},
    {"# @FIELDS@", add_bash_fields},
};

static gboolean fill(const char *from, const char *to, GError **error)
{
    g_autoptr(GBytes) template = input_read(from, TEMPLATE_LIMIT, error);
    if (!template)
        return FALSE;
    g_autoptr(GString) text = g_string_new(g_bytes_get_data(template, NULL));
    for (gsize i = 0; i < G_N_ELEMENTS(MARKS); i++) {
        g_autoptr(GString) part = g_string_new(NULL);
        MARKS[i].add(part);
        g_string_replace(text, MARKS[i].mark, part->str, 0);
    }
    return output_save(to, text->str, text->len, OUTPUT_REPLACE, error);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    if (argc == 3 && fill(argv[1], argv[2], &error))
        return 0;
    g_printerr("%s\n", error ? error->message : "usage: describe TEMPLATE OUTPUT");
    return 1;
}
