/* Wherever a mod's folder is taken, so is the bare name of a listed mod. */
#include "run.h"

#include "edit/changes.h"

#include <string.h>

static gboolean resolve_all(EraWorkspace *workspace, GPtrArray *names, guint count, GError **error)
{
    for (guint i = 0; names && i < MIN(count, names->len); i++) {
        char *folder = era_workspace_find_mod(workspace, names->pdata[i], error);
        if (!folder)
            return FALSE;
        g_free(names->pdata[i]);
        names->pdata[i] = folder;
    }
    return TRUE;
}

/* How many of the arguments, from the first, are mods. */
static guint count_mods(const Cli *cli)
{
    const char *arguments = cli->command->arguments ? cli->command->arguments : "";
    if (g_str_equal(cli->command->name, "mod new"))
        return 0;
    if (strstr(arguments, "[DIR...]") == arguments)
        return CLI_ANY;
    /* `diff --mod` makes its first argument one. */
    const GPtrArray *flag = g_hash_table_lookup(cli->options, "mod");
    return g_str_has_prefix(arguments, "DIR") ||
           (flag && flag->len > 0 && !*(char *)flag->pdata[0]);
}

gboolean mod_names_resolve(Cli *cli, GError **error)
{
    if (!(cli->command->flags & CLI_NEEDS_GAME))
        return TRUE;
    g_autoptr(EraWorkspace) workspace = cli_workspace(cli, NULL);
    return resolve_all(workspace, cli->arguments, count_mods(cli), error) &&
           resolve_all(workspace, g_hash_table_lookup(cli->options, "mod"), CLI_ANY, error) &&
           resolve_all(workspace, g_hash_table_lookup(cli->options, "base"), CLI_ANY, error);
}
