/* erakit diff. */
#include "base/fail.h"
#include "cli.h"
#include "game/open.h"
#include "merge/difference.h"
#include "merge/notes.h"
#include "merge/table.h"
#include "system/os.h"

#include <era/merge.h>
#include <string.h>

static const char *input_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

static EraDiff *compare(Cli *cli, GError **error)
{
    const char *before = cli_argument(cli, 0);
    const char *after = cli_argument(cli, 1);
    const char *const *only = cli_texts(cli, "only");
    if (cli_flag(cli, "mod")) {
        g_autoptr(EraGame) game = cli_open_archives(cli, error);
        return game ? era_diff_mod(game, before, only, cli_task(cli), error) : NULL;
    }
    if (strcmp(before, "-") != 0 && strcmp(after, "-") != 0)
        return era_diff_paths(before, after, only, cli_task(cli), error);

    const char *other = strcmp(before, "-") == 0 ? after : before;
    EraKind kind = os_kind(other) == OS_OTHER ? ERA_KIND_UNKNOWN : era_file_kind(other);
    if (kind == ERA_KIND_FOLDER || kind == ERA_KIND_ARCHIVE)
        return fail_null(
            error, ERA_ERROR, ERA_ERROR_INVALID,
            "%s: standard input has no name to look for there; compare it with one file", other);
    g_autoptr(GBytes) old = cli_read(before, XMB_MAX_DOCUMENT_SIZE, error);
    g_autoptr(GBytes) new = old ? cli_read(after, XMB_MAX_DOCUMENT_SIZE, error) : NULL;
    if (!new)
        return NULL;
    return era_diff_bytes(old, input_name(before), new, input_name(after), cli_task(cli), error);
}

static int run_diff(Cli *cli)
{
    const char *second = cli_argument(cli, 1);
    if (cli_flag(cli, "mod") && second)
        return cli_usage(cli, "--mod takes one folder, which it compares with the game");
    if (!cli_flag(cli, "mod") && !second)
        return cli_usage(cli, "name two things to compare, or add --mod to compare a mod with the "
                              "game");
    if (cli_flag(cli, "notes"))
        return second ? cli_usage(cli, "--notes needs --mod and one folder") : cli_patch_notes(cli);
    if (second && strcmp(cli_argument(cli, 0), "-") == 0 && strcmp(second, "-") == 0)
        return cli_usage(cli, "only one side can be standard input");

    g_autoptr(GError) error = NULL;
    g_autoptr(EraDiff) diff = compare(cli, &error);
    if (!diff)
        return cli_fail(cli, error);
    cli_json_flag(cli, "same", era_diff_count(diff) == 0);
    cli_json_array(cli, "differences");
    for (guint i = 0; i < era_diff_count(diff); i++)
        cli_report_difference(cli, era_diff_get(diff, i));
    cli_json_end(cli);
    return era_diff_count(diff) == 0 ? CLI_OK : CLI_FAILED;
}

const CliCommand diff_command = {
    .name = "diff",
    .arguments = "A [B]",
    .least = 1,
    .most = 2,
    .summary = "Show what differs between two documents, folders or archives",
    .details = "Records are matched by key and so are list items. Formatting, the spelling of\n"
               "numbers and XML against XMB are no differences. One file against a folder or an\n"
               "archive is compared with the file of its name there.\n"
               "The exit status is 0 if they mean the same, 1 if not, and 2 for trouble.",
    .example = "erakit diff root.era MyMod/data/objects.xml\n"
               "erakit diff --mod MyMod\n"
               "erakit diff --mod MyMod --notes > NOTES.md",
    .options =
        (const CliOption[]){
            {"mod", 0, CLI_FLAG, NULL, "Show what the mod A changes in the game"},
            {"notes", 0, CLI_FLAG, NULL, "With --mod: as patch notes in Markdown"},
            {"language", 0, CLI_TEXT, "CODE", "With --notes: show names in this language"},
            {"only", 0, CLI_TEXTS, "GLOB", "Compare only the files that match"},
            {0},
        },
    .flags = CLI_NEEDS_GAME | CLI_DIFF_STATUS,
    .run = run_diff,
};
