/* erakit diff and erakit mod merge. */
#include "commands.h"
#include "base/fail.h"
#include "cli.h"
#include "game/open.h"
#include "merge/difference.h"
#include "system/os.h"

#include <era/merge.h>
#include <string.h>

/* A result line, after its file if it has one. */
static void print_summary(Cli *cli, const char *prefix, const char *file, const char *summary)
{
    cli_print(cli, "%s%s%s%s", prefix, file, *file ? ": " : "", summary);
}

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
        if (!game)
            return NULL;
        cli_warn_of_replaced(cli, game);
        return era_diff_mod(game, before, only, cli_task(cli), error);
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

static const CliCommand diff_command = {
    .name = "diff",
    .arguments = "A [B]",
    .least = 1,
    .most = 2,
    .summary = "Show what differs between two documents, folders or archives",
    .details = "Records are matched by key and lists are aligned. Formatting, the spelling of\n"
               "numbers and XML against XMB are no differences. One file against a folder or an\n"
               "archive is compared with the file of its name there.\n"
               "The exit status is 0 if they mean the same, 1 if not, and 2 for trouble.",
    .example = "erakit diff root.era MyMod/data/objects.xml\n"
               "erakit diff --mod MyMod",
    .options =
        (const CliOption[]){
            {"mod", 0, CLI_FLAG, NULL, "Show what the mod A changes in the game"},
            {"only", 0, CLI_TEXTS, "GLOB", "Compare only the files that match"},
            {0},
        },
    .flags = CLI_NEEDS_GAME | CLI_DIFF_STATUS,
    .run = run_diff,
};

static void report_conflict(Cli *cli, const EraConflict *conflict)
{
    static const char *const kinds[] = {
        [ERA_CONFLICT_VALUE] = "value",     [ERA_CONFLICT_ADDED] = "added",
        [ERA_CONFLICT_REMOVED] = "removed", [ERA_CONFLICT_ORDER] = "order",
        [ERA_CONFLICT_FILE] = "file",       [ERA_CONFLICT_REPEAT] = "repeat",
        [ERA_CONFLICT_SLOT] = "slot",
    };
    print_summary(cli, "conflict: ", conflict->file, conflict->summary);
    cli_json_object(cli, NULL);
    cli_json_text(cli, "kind", kinds[conflict->kind]);
    cli_json_text(cli, "file", conflict->file);
    cli_json_text(cli, "element", conflict->path);
    cli_json_text(cli, "game_value", conflict->game_value);
    cli_json_text(cli, "loser", conflict->loser);
    cli_json_text(cli, "loser_value", conflict->loser_value);
    cli_json_text(cli, "winner", conflict->winner);
    cli_json_text(cli, "winner_value", conflict->winner_value);
    cli_json_end(cli);
}

/* Reports all of a merge, and returns a phrase that sums it up. */
static char *report_merge(Cli *cli, const EraMerge *merge)
{
    guint mods = 0;
    cli_json_array(cli, "sources");
    for (; era_merge_source(merge, mods); mods++)
        cli_json_text(cli, NULL, era_merge_source(merge, mods));
    cli_json_end(cli);

    guint files = 0;
    cli_json_array(cli, "names");
    for (; era_merge_file(merge, files); files++)
        cli_json_text(cli, NULL, era_merge_file(merge, files));
    cli_json_end(cli);
    cli_json_number(cli, "files", files);

    guint conflicts = 0;
    cli_json_array(cli, "conflicts");
    for (; era_merge_conflict(merge, conflicts); conflicts++)
        report_conflict(cli, era_merge_conflict(merge, conflicts));
    cli_json_end(cli);
    return g_strdup_printf("%u mod%s, %u file%s, %u conflict%s", mods, cli_plural(mods), files,
                           cli_plural(files), conflicts, cli_plural(conflicts));
}

static EraMerge *plan_merge(Cli *cli, const char *output, GError **error)
{
    const char *const *mods = cli_arguments(cli);
    g_auto(GStrv) recorded = mods[0] ? NULL : era_merge_read_sources(output, error);
    if (!mods[0] && !recorded)
        return NULL;
    g_autoptr(EraGame) game = cli_open_archives(cli, error);
    if (!game)
        return NULL;
    cli_warn_of_replaced(cli, game);
    return era_merge_new(game, recorded ? (const char *const *)recorded : mods, cli_task(cli),
                         error);
}

static int swap(Cli *cli, const char *output, gboolean back)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *manifest = cli_manifest_path(cli, &error);
    if (!manifest ||
        !(back ? era_merge_swap_back : era_merge_swap_in)(output, manifest, cli_task(cli), &error))
        return cli_fail(cli, error);
    cli_json_text(cli, "manifest", manifest);
    cli_say(cli,
            back ? "The game now loads the sources of %s again."
                 : "The game now loads %s in place of its sources.",
            output);
    return CLI_OK;
}

static int run_merge(Cli *cli)
{
    const char *output = cli_text(cli, "output");
    gboolean dry_run = cli_flag(cli, "dry-run");
    if (!output && !(dry_run && cli_argument(cli, 0)))
        return cli_usage(cli, "name the mods, and with -o DIR the folder for the result");
    if (cli_flag(cli, "swap") + cli_flag(cli, "swap-back") + dry_run > 1)
        return cli_usage(cli, "give only one of --swap, --swap-back and --dry-run");
    if (cli_flag(cli, "swap-back"))
        return cli_argument(cli, 0) ? cli_usage(cli, "--swap-back takes only -o DIR, and no mods")
                                    : swap(cli, output, TRUE);

    g_autoptr(GError) error = NULL;
    g_autoptr(EraMerge) merge = plan_merge(cli, output, &error);
    if (!merge)
        return cli_fail(cli, error);
    cli_json_text(cli, "folder", output);
    g_autofree char *counts = report_merge(cli, merge);
    EraMergeOptions options = {.strict = cli_flag(cli, "strict"), .force = cli_flag(cli, "force")};
    if (dry_run) {
        cli_say(cli, "Nothing was written: %s.", counts);
        return options.strict && era_merge_conflict(merge, 0) ? CLI_FAILED : CLI_OK;
    }
    if (!era_merge_write(merge, output, &options, cli_task(cli), &error))
        return cli_fail(cli, error);
    cli_say(cli, "Merged into %s: %s.", output, counts);
    if (cli_flag(cli, "swap"))
        return swap(cli, output, FALSE);
    return CLI_OK;
}

static const CliCommand merge_command = {
    .name = "mod merge",
    .arguments = "[DIR...]",
    .most = CLI_ANY,
    .summary = "Combine mods that change the same files into one folder",
    .details = "Changes to different fields combine. Where mods disagree, the later one wins and\n"
               "the conflict is printed. The folder records its sources: without DIR, those are\n"
               "merged again. A file that you changed there is never replaced without --force.",
    .example = "erakit mod merge Balance Tweaks -o Merged --swap\n"
               "erakit mod merge -o Merged",
    .options =
        (const CliOption[]){
            {"output", 'o', CLI_TEXT, "DIR", "The folder for the result"},
            {"strict", 0, CLI_FLAG, NULL, "With any conflict, write nothing and exit 1"},
            {"dry-run", 0, CLI_FLAG, NULL, "Only list the conflicts"},
            {"swap", 0, CLI_FLAG, NULL, "Then enable the result and disable its sources"},
            {"swap-back", 0, CLI_FLAG, NULL, "Merge nothing, and undo --swap"},
            {0},
        },
    .flags = CLI_NEEDS_GAME,
    .run = run_merge,
};

const CliCommand *const merge_commands[] = {&diff_command, &merge_command, NULL};
