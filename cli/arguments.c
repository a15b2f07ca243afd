/* The arguments and options of a run, as a command asks for them. */
#include "run.h"

const char *const *cli_arguments(const Cli *cli)
{
    return (const char *const *)cli->arguments->pdata;
}

const char *cli_argument(const Cli *cli, guint index)
{
    return index < cli->arguments->len ? cli->arguments->pdata[index] : NULL;
}

const char *const *cli_texts(const Cli *cli, const char *name)
{
    g_assert((cli->command->flags & CLI_OWN_OPTIONS) || g_hash_table_contains(cli->options, name));
    const GPtrArray *values = g_hash_table_lookup(cli->options, name);
    return values && values->len ? (const char *const *)values->pdata : NULL;
}

gboolean cli_flag(const Cli *cli, const char *name)
{
    return cli_texts(cli, name) != NULL;
}

const char *cli_text(const Cli *cli, const char *name)
{
    const char *const *values = cli_texts(cli, name);
    return values ? values[0] : NULL;
}

int cli_number(const Cli *cli, const char *name, int fallback)
{
    const char *text = cli_text(cli, name);
    return text ? (int)g_ascii_strtoll(text, NULL, 10) : fallback;
}
