/* How a command with CLI_NEEDS_GAME reaches the game: by --game, --manifest and --map, else the
 * environment, else the settings, else by looking for it. */
#pragma once

#include "cli.h"

#include <era/game.h>

/* The archives alone. */
EraGame *cli_open_archives(Cli *cli, GError **error);
/* The archives with `mods` on top, a list that ends with NULL. If that is NULL or empty, with the
 * manifest's enabled folders on top instead. */
EraGame *cli_open_game(Cli *cli, const char *const *mods, GError **error);

/* The paths alone, to be freed with g_free. */
char *cli_game_folder(Cli *cli, GError **error);
char *cli_game_executable(Cli *cli, GError **error);
char *cli_manifest_path(Cli *cli, GError **error);
