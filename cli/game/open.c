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

void cli_warn_of_replaced(Cli *cli, const EraGame *game)
{
    g_auto(GStrv) replaced = era_game_replaced(era_game_info(game)->path);
    for (char **name = replaced; *name; name++)
        cli_warn(cli,
                 "%s is a rebuilt archive, so a change that it has too counts as none. To compare "
                 "with the "
                 "original, first run: erakit game restore %s",
                 *name, *name);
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
