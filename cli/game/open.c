#include "game/open.h"

static EraGame *open_with(Cli *cli, EraGameOptions options, GError **error)
{
    options.folder = cli_text(cli, "game");
    options.manifest = cli_text(cli, "manifest");
    options.map = cli_text(cli, "map");
    return era_game_open(&options, cli_task(cli), error);
}

EraGame *cli_open_archives(Cli *cli, GError **error)
{
    return open_with(cli, (EraGameOptions){0}, error);
}

EraGame *cli_open_game(Cli *cli, const char *const *mods, GError **error)
{
    return open_with(cli, (EraGameOptions){.enabled_mods = !mods || !*mods, .mods = mods}, error);
}

char *cli_game_folder(Cli *cli, GError **error)
{
    return era_game_locate(cli_text(cli, "game"), error);
}

char *cli_game_executable(Cli *cli, GError **error)
{
    g_autofree char *folder = cli_game_folder(cli, error);
    return folder ? era_game_executable(folder, error) : NULL;
}

char *cli_manifest_path(Cli *cli, GError **error)
{
    /* The game only helps to choose among manifests, so one can do without it. */
    g_autofree char *folder = cli_game_folder(cli, NULL);
    return era_manifest_locate(cli_text(cli, "manifest"), folder, cli_task(cli), error);
}
