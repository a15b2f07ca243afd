#include "archive/archive.h"

#include "spool.h"

#include <era/game.h>

/* A build does not need the game, so it says nothing of one that it cannot find or read. */
static EraGame *open_game(Cli *cli, GError **error)
{
    const EraGameOptions options = {.folder = cli_text(cli, "game"), .map = cli_text(cli, "map")};
    return era_game_open(&options, NULL, options.folder || options.map ? error : NULL);
}

static void report(Cli *cli, const char *path, const EraBuildResult *result)
{
    cli_json_text(cli, "path", path);
    cli_json_number(cli, "size", (gint64)result->size);
    cli_json_number(cli, "files", result->files);
    cli_json_number(cli, "copied", result->copied);
    cli_json_number(cli, "compiled", result->compiled);
    cli_json_texts(cli, "changed", (const char *const *)result->changed);
    cli_json_text(cli, "source", result->source);
    cli_json_text(cli, "backup", result->backup);
    cli_json_flag(cli, "signed", result->has_signature);

    if (result->backup)
        cli_say(cli, "Kept the original as %s.", result->backup);
    guint changed = g_strv_length(result->changed);
    if (result->source)
        cli_say(cli, "Built %s: %u file%s, %u changed.", path, result->files,
                cli_plural(result->files), changed);
    else
        cli_say(cli, "Built %s: %u file%s, %u compiled from XML.", path, result->files,
                cli_plural(result->files), result->compiled);
    if (!result->has_signature)
        cli_say(cli, "It is unsigned, so the game needs the patched executable to load it: "
                     "`erakit patch apply`.");
}

static EraBuildResult *build_to_pipe(Cli *cli, const EraGame *game, EraBuildOptions options,
                                     GError **error)
{
    g_auto(Spool) spool = {0};
    if (!spool_open(&spool, "output.era", error))
        return NULL;
    options.output = spool.path;
    g_autoptr(EraBuildResult) result =
        era_game_build(game, cli_argument(cli, 0), &options, cli_task(cli), error);
    return result && spool_drain(&spool, cli, error) ? g_steal_pointer(&result) : NULL;
}

static int run_build(Cli *cli)
{
    int level = cli_number(cli, "level", -1);
    const EraBuildOptions options = {
        .output = cli_text(cli, "output"),
        .plain = cli_flag(cli, "plain"),
        .x360 = cli_flag(cli, "x360"),
        .fresh = cli_flag(cli, "fresh"),
        .level = level < 0    ? 0
                 : level == 0 ? -1
                              : level,
        .force = cli_flag(cli, "force"),
    };
    gboolean piped = g_strcmp0(options.output, "-") == 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(EraGame) game = open_game(cli, &error);
    if (error)
        return cli_fail(cli, error);
    g_autoptr(EraBuildResult) result =
        piped ? build_to_pipe(cli, game, options, &error)
              : era_game_build(game, cli_argument(cli, 0), &options, cli_task(cli), &error);
    if (!result)
        return cli_fail(cli, error);
    report(cli, piped ? "the archive" : result->path, result);
    return CLI_OK;
}

static const CliOption OPTIONS[] = {
    {"output", 'o', CLI_TEXT, "FILE", "The archive to write; by default beside the listing"},
    {"plain", 0, CLI_FLAG, NULL, "Do not encrypt it"},
    {"x360", 0, CLI_FLAG, NULL, "Compile XML in the Xbox 360's layout"},
    {"level", 0, CLI_NUMBER, "N", "Compress from 0 (not at all) to 12; default 4, XMB 1", 0, 12},
    {"fresh", 0, CLI_FLAG, NULL, "Pack every file anew, instead of copying unchanged ones"},
    {0},
};

const CliCommand build_command = {
    .name = "build",
    .arguments = "LISTING|DIR",
    .least = 1,
    .most = 1,
    .summary = "Build an archive from an extracted folder",
    .details = "Edited XML is compiled again, and unchanged files are copied from the archive\n"
               "that they came from. With a folder, new files in it are added; with a listing\n"
               "(.eradef), only what that names is packed. Before it replaces a signed archive\n"
               "or the one that was extracted, it keeps that as NAME.era.orig.\n"
               "It stops if the archive would undo an update of the game, or if a later archive\n"
               "hides one of your changes.",
    .example = "erakit build root\nerakit build root -o mod/root.era",
    .options = OPTIONS,
    .flags = CLI_NEEDS_GAME,
    .run = run_build,
};
