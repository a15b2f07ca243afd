#include "commands.h"
#include "run.h"

#include <string.h>

#define HELP_COLUMNS 80
#define OPTION_COLUMNS 24
#define COMMAND_COLUMNS 20

/* A label, and beside it text that is wrapped at blanks. */
static void print_entry(Cli *cli, const char *label, int columns, const char *text)
{
    gsize room = HELP_COLUMNS - columns - 1;
    if (strlen(label) >= (gsize)columns) {
        cli_print(cli, "%s", label);
        label = "";
    }
    for (; *text; label = "") {
        gsize length = strlen(text);
        if (length > room) {
            const char *blank = g_strrstr_len(text, (gssize)room + 1, " ");
            length = blank ? (gsize)(blank - text) : length;
        }
        cli_print(cli, "%-*s %.*s", columns, label, (int)length, text);
        text += length + (text[length] == ' ');
    }
}

static void print_indented(Cli *cli, const char *indent, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        if (**line || line[1])
            cli_print(cli, "%s%s", **line ? indent : "", *line);
}

void help_print_commands(Cli *cli, const char *group)
{
    g_autofree char *prefix = group ? g_strconcat(group, " ", NULL) : g_strdup("");
    if (!group)
        cli_print_lines(cli, "erakit, the toolkit for modding Halo Wars\n\n");
    cli_print(cli, "Usage: erakit %sCOMMAND [OPTION...] [ARGUMENT...]", prefix);

    const char *last_heading = "";
    const char *heading;
    const CliCommand *command;
    for (guint i = 0; (command = commands_get(i, &heading)); i++) {
        if (!g_str_has_prefix(command->name, prefix))
            continue;
        heading = group ? "Commands" : heading;
        if (!g_str_equal(heading, last_heading)) {
            cli_print_lines(cli, "");
            cli_print(cli, "%s:", heading);
        }
        last_heading = heading;
        g_autofree char *label = g_strconcat("  ", command->name, NULL);
        print_entry(cli, label, COMMAND_COLUMNS, command->summary);
    }
    if (!group)
        cli_print_lines(cli, "\nExample, a first mod:\n"
                             "  erakit mod new MyMod --enable\n"
                             "  erakit mod add MyMod data/leaders.xml\n"
                             "  erakit check");
    cli_print_lines(cli, "");
    cli_print(cli, "`erakit %sCOMMAND --help` shows a command's options and an example.", prefix);
}

static void print_options(Cli *cli, const char *heading, const CliOption *option)
{
    if (!option || !option->name)
        return;
    cli_print_lines(cli, "");
    cli_print(cli, "%s:", heading);
    for (; option->name; option++) {
        const char letter[] = {'-', option->letter, ',', '\0'};
        g_autofree char *label =
            g_strdup_printf("  %3s --%s%s%s", option->letter ? letter : "", option->name,
                            option->value ? " " : "", option->value ? option->value : "");
        print_entry(cli, label, OPTION_COLUMNS, option->help);
    }
}

void help_print_command(Cli *cli, const CliCommand *command)
{
    g_autoptr(GString) usage = g_string_new(command->name);
    if (command->arguments && *command->arguments)
        g_string_append_printf(usage, " %s", command->arguments);
    for (const CliOption *option = command->options; option && option->name; option++)
        if (option->required && !strstr(usage->str, " -"))
            g_string_append_printf(usage, " --%s %s", option->name, option->value);
    gboolean own = (command->flags & CLI_OWN_OPTIONS) != 0;
    cli_print(cli, "Usage: erakit %s%s", usage->str, own ? "" : " [OPTION...]");
    cli_print_lines(cli, "");
    cli_print(cli, "%s.", command->summary);
    if (command->details) {
        cli_print_lines(cli, "");
        print_indented(cli, "", command->details);
    }
    print_options(cli, "Options", command->options);
    print_options(cli, "Finding the game", command->flags & CLI_NEEDS_GAME ? GAME_OPTIONS : NULL);
    print_options(cli, "For every command", own ? NULL : COMMON_OPTIONS);
    cli_print_lines(cli, "\nExample:");
    print_indented(cli, "  ", command->example);
}
