/* erakit mod set */
#include "edit/changes.h"
#include "records/records.h"

int run_mod_set(Cli *cli)
{
    const EraSetOptions options = {.where = cli_texts(cli, "where"),
                                   .changes = cli_arguments(cli) + 3,
                                   .resets = cli_texts(cli, "reset")};
    if (!*options.changes && !options.resets)
        return cli_usage(cli, "say what to change, as in Hitpoints=500, or what to --reset");
    g_autoptr(GError) error = NULL;
    g_autoptr(EraChanges) changes = cli_changes_begin(cli, cli_argument(cli, 0), &error);
    if (!changes || !era_changes_set(changes, cli_argument(cli, 1), cli_argument(cli, 2), &options,
                                     cli_task(cli), &error))
        return cli_fail(cli, error);
    return cli_changes_finish(cli, changes);
}
