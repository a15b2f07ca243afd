/* What every command that changes a mod does around its own work. */
#pragma once

#include "cli.h"

#include <era/changes.h>

/* For its list of options. It also needs CLI_NEEDS_GAME. */
#define CLI_DRY_RUN                                                                                \
    {                                                                                              \
        "dry-run", 0, CLI_FLAG, NULL, "Show what would change, and write nothing"                  \
    }

/* With --game, --manifest and --map. `mod` may be NULL. */
EraWorkspace *cli_workspace(Cli *cli, const char *mod);
EraChanges *cli_changes_begin(Cli *cli, const char *mod, GError **error);
/* Commits it unless --dry-run is given, and reports the messages and the differences. Returns the
 * exit status. Under --json it adds "dry_run", "title", "paths", "messages" and "differences". */
int cli_changes_finish(Cli *cli, EraChanges *changes);
/* For a command that has a report of its own: it shows the differences only for --dry-run, and adds
 * "dry_run" and then "differences". */
gboolean cli_changes_commit(Cli *cli, EraChanges *changes, GError **error);
