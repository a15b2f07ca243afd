/* erakit mod merge. */
#include "base/fail.h"
#include "game/open.h"
#include "merge/conflicts.h"
#include "merge/table.h"

#include <era/data.h>
#include <string.h>

/* The colon after MOD in MOD:PATTERN, which is not that of a drive; or NULL. */
static const char *find_separator(const char *text)
{
    gboolean has_drive = g_ascii_isalpha(text[0]) && text[1] == ':' && text[2] &&
                         strchr("/\\", text[2]) && strchr(text + 2, ':');
    const char *colon = strchr(text + (has_drive ? 2 : 0), ':');
    return colon && colon > text && colon[1] ? colon : NULL;
}

static gboolean is_forgotten(Cli *cli, const EraChoice *choice)
{
    for (const char *const *pattern = cli_texts(cli, "forget"); pattern && *pattern; pattern++)
        if (g_str_equal(*pattern, "all") || g_ascii_strcasecmp(*pattern, choice->pattern) == 0)
            return TRUE;
    return FALSE;
}

/* Those that `output` has recorded, and then the new ones. */
static EraChoice *gather_choices(Cli *cli, const char *output)
{
    GArray *choices = g_array_new(TRUE, TRUE, sizeof(EraChoice));
    g_autoptr(EraChoice) recorded = output ? era_merge_read_choices(output, NULL) : NULL;
    for (const EraChoice *choice = recorded; choice && choice->mod; choice++) {
        if (is_forgotten(cli, choice))
            continue;
        EraChoice copy = {g_strdup(choice->mod), g_strdup(choice->pattern)};
        g_array_append_val(choices, copy);
    }
    for (const char *const *text = cli_texts(cli, "prefer"); text && *text; text++) {
        const char *colon = find_separator(*text);
        EraChoice choice = {g_strndup(*text, colon - *text), g_strdup(colon + 1)};
        g_array_append_val(choices, choice);
    }
    return (EraChoice *)(void *)g_array_free(choices, FALSE);
}

static gboolean is_source(const EraMerge *merge, const char *mod)
{
    for (guint i = 0; era_merge_source(merge, i); i++)
        if (g_str_equal(era_merge_source(merge, i), mod))
            return TRUE;
    return FALSE;
}

/* A recorded choice may wait for its mod or its conflict, but a new one is meant for now. */
static gboolean check_new_choices(Cli *cli, const EraMerge *merge, GError **error)
{
    for (const char *const *text = cli_texts(cli, "prefer"); text && *text; text++) {
        const char *pattern = find_separator(*text) + 1;
        const EraChoice *found = NULL;
        const EraChoice *choice = NULL;
        gboolean used = TRUE;
        for (guint i = 0; (choice = era_merge_choice(merge, i, NULL)); i++)
            if (g_str_equal(choice->pattern, pattern))
                found = era_merge_choice(merge, i, &used);
        if (found && !is_source(merge, found->mod))
            return fail(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                        "--prefer names \"%s\", which is not among the mods that are merged",
                        found->mod);
        if (!used)
            cli_warn(cli, "--prefer %s matches no conflict in which that mod has a say", *text);
    }
    return TRUE;
}

/* Those named, else those that `output` was merged from, else the enabled ones. */
static char **find_mods(Cli *cli, const char *output, GError **error)
{
    if (cli_argument(cli, 0))
        return g_strdupv((char **)cli_arguments(cli));
    g_autoptr(GError) problem = NULL;
    char **recorded = output ? era_merge_read_sources(output, &problem) : NULL;
    if (recorded || (problem && !g_error_matches(problem, ERA_ERROR, ERA_ERROR_NOT_FOUND))) {
        if (problem)
            g_propagate_error(error, g_steal_pointer(&problem));
        return recorded;
    }
    g_autofree char *manifest = cli_manifest_path(cli, NULL);
    g_auto(GStrv) enabled =
        manifest ? era_merge_enabled_mods(manifest, cli_task(cli), error) : NULL;
    if (enabled ? enabled[0] != NULL : manifest != NULL)
        return g_steal_pointer(&enabled);
    if (output)
        return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                         "%s: is not the result of a merge, and no mod is enabled; name the mods",
                         output);
    return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "no mod is enabled; name the mods");
}

static EraMerge *plan_merge(Cli *cli, const char *output, GError **error)
{
    g_auto(GStrv) mods = find_mods(cli, output, error);
    g_autoptr(EraGame) game = mods ? cli_open_archives(cli, error) : NULL;
    if (!game)
        return NULL;
    g_autoptr(EraChoice) choices = gather_choices(cli, output);
    EraMergePlanOptions options = {choices, cli_text(cli, "manifest"),
                                   cli_flag(cli, "json") ? NULL : era_game_language(game)};
    g_autoptr(EraMerge) merge =
        era_merge_plan(game, (const char *const *)mods, &options, cli_task(cli), error);
    return merge && check_new_choices(cli, merge, error) ? g_steal_pointer(&merge) : NULL;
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
            back ? "The list of mods is as it was before %s took its sources' place."
                 : "The game now loads %s in place of its sources.",
            output);
    return CLI_OK;
}

static int check_usage(Cli *cli)
{
    gboolean dry_run = cli_flag(cli, "dry-run");
    if (!cli_text(cli, "output") && !dry_run)
        return cli_usage(cli, "name the folder for the result with -o DIR");
    if (cli_flag(cli, "swap") + cli_flag(cli, "swap-back") + dry_run > 1)
        return cli_usage(cli, "give only one of --swap, --swap-back and --dry-run");
    if (cli_flag(cli, "swap-back") &&
        (cli_argument(cli, 0) || cli_texts(cli, "prefer") || cli_texts(cli, "forget")))
        return cli_usage(cli, "--swap-back takes only -o DIR, and no mods");
    for (const char *const *text = cli_texts(cli, "prefer"); text && *text; text++)
        if (!find_separator(*text))
            return cli_usage(cli, "--prefer takes MOD:PATTERN, such as 'Balance:*', not %s", *text);
    return CLI_OK;
}

static int run_merge(Cli *cli)
{
    const char *output = cli_text(cli, "output");
    if (check_usage(cli) != CLI_OK)
        return CLI_USAGE;
    if (cli_flag(cli, "swap-back"))
        return swap(cli, output, TRUE);

    g_autoptr(GError) error = NULL;
    g_autoptr(EraMerge) merge = plan_merge(cli, output, &error);
    if (!merge)
        return cli_fail(cli, error);
    cli_json_text(cli, "folder", output);
    g_autofree char *counts = cli_report_merge(cli, merge);
    EraMergeOptions options = {.strict = cli_flag(cli, "strict"), .force = cli_flag(cli, "force")};
    if (cli_flag(cli, "dry-run")) {
        cli_say(cli, "Nothing was written: %s.", counts);
        return options.strict && era_merge_count_open(merge) > 0 ? CLI_FAILED : CLI_OK;
    }
    if (!era_merge_write(merge, output, &options, cli_task(cli), &error))
        return cli_fail(cli, error);
    cli_say(cli, "Merged into %s: %s.", output, counts);
    return cli_flag(cli, "swap") ? swap(cli, output, FALSE) : CLI_OK;
}

const CliCommand merge_command = {
    .name = "mod merge",
    .arguments = "[DIR...]",
    .most = CLI_ANY,
    .summary = "Combine mods that change the same files into one folder",
    .details = "Changes to different fields combine. Where mods disagree, the later one wins and\n"
               "the conflict is printed, with its pattern in braces. A PATTERN names a file, a\n"
               "record or a field, and may hold *. The folder records its sources and your\n"
               "choices. Without DIR those sources are merged again, or else the enabled mods.\n"
               "A file that you changed there is never replaced without --force.",
    .example = "erakit mod merge Balance Tweaks -o Merged --swap\n"
               "erakit mod merge -o Merged --prefer 'Balance:Warthog/Hitpoints'\n"
               "erakit mod merge -o Merged",
    .options =
        (const CliOption[]){
            {"output", 'o', CLI_TEXT, "DIR", "The folder for the result"},
            {"prefer", 0, CLI_TEXTS, "MOD:PATTERN", "Let MOD win the conflicts that match"},
            {"forget", 0, CLI_TEXTS, "PATTERN", "Drop the recorded choice with it, or `all`"},
            {"strict", 0, CLI_FLAG, NULL, "With any open conflict, write nothing and exit 1"},
            {"dry-run", 0, CLI_FLAG, NULL, "Only list the conflicts"},
            {"swap", 0, CLI_FLAG, NULL, "Then put the result in its sources' place"},
            {"swap-back", 0, CLI_FLAG, NULL, "Merge nothing, and undo --swap"},
            {0},
        },
    .flags = CLI_NEEDS_GAME,
    .run = run_merge,
};
