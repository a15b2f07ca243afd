/* Options and arguments. GOption would take a value such as `-5` for an option, convert text by the
 * locale and print by itself, so the few forms are read here. */
#include "commands.h"
#include "run.h"

#include "base/name.h"
#include "base/number.h"
#include "system/os.h"

#include <string.h>

static const CliOption *find_option(const CliCommand *command, const char *name, char letter)
{
    const CliOption *option;
    for (guint i = 0; (option = commands_option(command, i)); i++)
        if (name ? g_str_equal(option->name, name) : option->letter == letter)
            break;
    return option;
}

static int refuse_unknown(Cli *cli, const char *word, const char *name)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const CliOption *option;
    for (guint i = 0; (option = commands_option(cli->command, i)); i++)
        g_ptr_array_add(names, (gpointer)option->name);
    const char *nearest = name_nearest(name, (const char *const *)names->pdata, names->len);
    if (nearest)
        return cli_usage(cli, "there is no option %s; did you mean --%s?", word, nearest);
    return cli_usage(cli, "there is no option %s", word);
}

static int add_value(Cli *cli, const CliOption *option, const char *value)
{
    gint64 number = 0;
    if (option->kind == CLI_NUMBER &&
        !number_parse_signed(value, option->least, option->most, &number))
        return cli_usage(cli, "--%s takes a whole number from %d to %d, not \"%s\"", option->name,
                         option->least, option->most, value);
    if (g_str_equal(value, "-") &&
        (g_str_equal(option->value, "DIR") || g_str_equal(option->value, "PARENT")))
        return cli_usage(cli, "--%s takes a folder, so it cannot be -", option->name);
    GPtrArray *values = g_hash_table_lookup(cli->options, option->name);
    if (values->len && option->kind != CLI_TEXTS && option->kind != CLI_FLAG)
        return cli_usage(cli, "--%s is given twice", option->name);
    g_ptr_array_add(values, g_strdup(value));
    return CLI_OK;
}

/* Reads `--name`, `--name=value`, `-n` or `-nvalue` at `**words`, and a value that follows it. */
static int parse_option(Cli *cli, char ***words)
{
    const char *word = **words;
    gboolean is_long = word[1] == '-';
    const char *start = word + 1 + is_long;
    gsize length = strcspn(start, "=");
    g_autofree char *name = g_strndup(start, length);
    const char *value =
        is_long ? (start[length] ? start + length + 1 : NULL) : (start[1] ? start + 1 : NULL);
    const CliOption *option = find_option(cli->command, is_long ? name : NULL, *start);
    /* `-output x` is a slip for --output, not -o with the value "utput". */
    if (!option ||
        (!is_long && value && (option->kind == CLI_FLAG || find_option(cli->command, name, 0))))
        return refuse_unknown(cli, word, name);

    if (option->kind == CLI_FLAG)
        return value ? cli_usage(cli, "--%s takes no value", option->name)
                     : add_value(cli, option, "");
    if (!value && !(*words)[1])
        return cli_usage(cli, "%s needs a value: %s", word, option->value);
    return add_value(cli, option, value ? value : *++*words);
}

static gboolean is_option(const char *word)
{
    return word[0] == '-' && word[1] && !g_ascii_isdigit(word[1]) && word[1] != '.';
}

static void add_argument(Cli *cli, const char *word)
{
    if (!commands_argument_is_path(cli->command, cli->arguments->len)) {
        g_ptr_array_add(cli->arguments, g_strdup(word));
        return;
    }
    g_auto(GStrv) paths = os_expand_wildcards(word);
    for (char **path = paths; *path; path++)
        g_ptr_array_add(cli->arguments, g_strdup(*path));
}

static int check_complete(Cli *cli)
{
    const CliCommand *command = cli->command;
    if (cli->arguments->len < command->least)
        return cli_usage(cli, "%s needs %s", command->name, command->arguments);
    if (cli->arguments->len > command->most)
        return cli_usage(cli, "\"%s\" is one argument too many; put a path with blanks in quotes",
                         cli_argument(cli, command->most));
    for (const CliOption *option = command->options; option && option->name; option++)
        if (option->required && !cli_flag(cli, option->name))
            return cli_usage(cli, "%s needs --%s %s", command->name, option->name, option->value);
    return CLI_OK;
}

int options_parse(Cli *cli, char **words)
{
    const CliOption *option;
    for (guint i = 0; (option = commands_option(cli->command, i)); i++)
        g_hash_table_insert(cli->options, (gpointer)option->name,
                            g_ptr_array_new_null_terminated(1, g_free, TRUE));
    gboolean options_ended = (cli->command->flags & CLI_OWN_OPTIONS) != 0;
    for (; *words; words++) {
        if (options_ended || !is_option(*words))
            add_argument(cli, *words);
        else if (g_str_equal(*words, "--"))
            options_ended = TRUE;
        else if (parse_option(cli, &words) != CLI_OK)
            return CLI_USAGE;
    }
    return check_complete(cli);
}

gboolean options_ask_help(char **words)
{
    for (; *words && !g_str_equal(*words, "--"); words++)
        if (g_str_equal(*words, "--help") || g_str_equal(*words, "-h"))
            return TRUE;
    return FALSE;
}
