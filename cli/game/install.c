/* The commands about the install as a whole: info, install and restore. */
#include "game/table.h"

#include "patch/summary.h"

#include <era/report.h>

static void show_list(Cli *cli, const char *heading, const char *field, const char *const *items)
{
    g_autofree char *joined = g_strjoinv(", ", (char **)items);
    cli_print(cli, "%-10s %s", heading, *items ? joined : "none");
    cli_json_texts(cli, field, items);
}

static void show_edition(Cli *cli, const char *folder)
{
    static const struct {
        const char *name;
        const char *title;
    } editions[] = {
        [ERA_EDITION_UNKNOWN] = {"unknown", "not known"},
        [ERA_EDITION_STEAM] = {"steam", "Steam"},
        [ERA_EDITION_STORE] = {"store", "Microsoft Store"},
    };
    EraEdition edition = era_game_edition(folder);
    cli_print(cli, "Edition:   %s", editions[edition].title);
    cli_json_text(cli, "edition", editions[edition].name);
}

static void show_layers(Cli *cli, const EraGame *game)
{
    cli_print(cli,
              "Files:     %u, from these layers, of which the last wins:", era_game_count(game));
    cli_json_number(cli, "files", era_game_count(game));
    cli_json_array(cli, "layers");
    const EraLayer *layer;
    for (guint i = 0; (layer = era_game_layer(game, i)); i++) {
        cli_print(cli, "%9u  %s", layer->files, layer->name);
        cli_json_object(cli, NULL);
        cli_json_text(cli, "name", layer->name);
        cli_json_text(cli, "kind", layer->archive ? "archive" : "folder");
        cli_json_text(cli, "path", layer->path);
        cli_json_number(cli, "files", layer->files);
        cli_json_end(cli);
    }
    cli_json_end(cli);
}

static int run_report(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    const EraReportOptions options = {
        .game = cli_text(cli, "game"),
        .manifest = cli_text(cli, "manifest"),
        .describe_program = patcher_describe,
    };
    g_autofree char *text = era_report_text(&options, cli_task(cli), &error);
    if (!text)
        return cli_fail(cli, error);
    cli_json_text(cli, "report", text);
    cli_print_lines(cli, g_strchomp(text));
    return CLI_OK;
}

static int run_info(Cli *cli)
{
    if (cli_flag(cli, "report"))
        return run_report(cli);
    g_autoptr(GError) error = NULL;
    g_autoptr(EraGame) game = cli_open_game(cli, NULL, &error);
    if (!game)
        return cli_fail(cli, error);
    const EraGameInfo *info = era_game_info(game);
    g_autofree char *manifest = cli_manifest_path(cli, NULL);
    g_autofree char *executable = era_game_executable(info->path, NULL);
    g_auto(GStrv) replaced = era_game_replaced(info->path);

    cli_print(cli, "Game:      %s", info->path);
    cli_json_text(cli, "game", info->path);
    show_edition(cli, info->path);
    cli_print(cli, "Manifest:  %s",
              manifest ? manifest : "not found; start the game once, or pass --manifest FILE");
    cli_json_text(cli, "manifest", manifest);
    cli_json_text(cli, "executable", executable);
    g_autofree char *patches = patch_summary(cli, executable);
    cli_print(cli, "Patches:   %s", patches);
    show_list(cli, "Replaced:", "replaced", (const char *const *)replaced);
    show_list(cli, "Maps:", "maps", info->maps);
    show_layers(cli, game);
    return CLI_OK;
}

const CliCommand game_info_command = {
    .name = "game info",
    .arguments = "",
    .summary = "Sum up the install: where it is, its patches, archives and mods",
    .example = "erakit game info\nerakit game info --report",
    .options =
        (const CliOption[]){
            {"report", 0, CLI_FLAG, NULL, "Print what a bug report needs, without names or paths"},
            {0},
        },
    .flags = CLI_NEEDS_GAME,
    .run = run_info,
};

static int run_install(Cli *cli)
{
    if (g_str_equal(cli_argument(cli, 0), "-"))
        return cli_usage(cli, "the archive's name says which one it replaces, so - will not do");
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = cli_game_folder(cli, &error);
    g_autoptr(EraInstalled) installed =
        folder ? era_game_install(folder, cli_argument(cli, 0), cli_flag(cli, "force"),
                                  cli_task(cli), &error)
               : NULL;
    if (!installed)
        return cli_fail(cli, error);

    cli_json_text(cli, "path", installed->path);
    cli_json_text(cli, "backup", installed->backup);
    cli_json_flag(cli, "signed", installed->has_signature);
    g_autofree char *name = g_path_get_basename(installed->path);
    cli_say(cli, "Installed %s.", installed->path);
    if (installed->backup)
        cli_say(cli, "The original is kept as %s.", installed->backup);
    cli_say(cli, "To undo this: erakit game restore %s", name);
    g_autofree char *executable = era_game_executable(folder, NULL);
    if (installed->has_signature)
        cli_json_text(cli, "signature_patch", NULL);
    else
        patch_warn_unless_ready(cli, executable);
    return CLI_OK;
}

const CliCommand game_install_command = {
    .name = "game install",
    .arguments = "ARCHIVE",
    .least = 1,
    .most = 1,
    .summary = "Put a rebuilt archive into the game, and keep the original",
    .details = "It replaces the game's archive of the same name. The first original is kept as\n"
               "NAME.era.orig. The game loads a rebuilt archive only after `erakit patch apply`.",
    .example = "erakit game install root/root.era",
    .flags = CLI_NEEDS_GAME,
    .run = run_install,
};

static int run_restore(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = cli_game_folder(cli, &error);
    g_autofree char *path =
        folder ? era_game_restore(folder, cli_argument(cli, 0), cli_task(cli), &error) : NULL;
    if (!path)
        return cli_fail(cli, error);
    cli_json_text(cli, "path", path);
    cli_say(cli, "Your version of %s is no longer installed.", path);
    return CLI_OK;
}

const CliCommand game_restore_command = {
    .name = "game restore",
    .arguments = "NAME",
    .least = 1,
    .most = 1,
    .summary = "Bring back the original of an archive that was replaced",
    .example = "erakit game restore root.era",
    .flags = CLI_NEEDS_GAME,
    .run = run_restore,
};
