/* erakit mod history, mod undo and mod redo */
#include "edit/changes.h"
#include "edit/table.h"

static void report_step(Cli *cli, const EraStep *step, guint index, gboolean done)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(step->time);
    g_autofree char *when = time ? g_date_time_format(time, "%Y-%m-%d %H:%M") : g_strdup("");
    cli_print(cli, "%3u  %s  %s%s", index + 1, when, step->title, done ? "" : "  [undone]");
    cli_json_object(cli, NULL);
    cli_json_text(cli, "title", step->title);
    cli_json_flag(cli, "done", done);
    cli_json_number(cli, "time", step->time);
    cli_json_texts(cli, "files", (const char *const *)step->files);
    cli_json_end(cli);
}

static int run_history(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraHistory) history = era_history_load(cli_argument(cli, 0), &error);
    if (!history)
        return cli_fail(cli, error);
    cli_json_array(cli, "steps");
    for (guint i = 0; i < history->n_steps; i++)
        report_step(cli, history->steps[i], i, i < history->n_done);
    if (history->n_steps == 0)
        cli_say(cli, "erakit has not changed this mod yet.");
    return CLI_OK;
}

static int reverse(Cli *cli, gboolean (*fill)(EraChanges *, GError **), const char *verb)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraChanges) changes = cli_changes_begin(cli, cli_argument(cli, 0), &error);
    if (!changes || !fill(changes, &error))
        return cli_fail(cli, error);
    int status = cli_changes_finish(cli, changes);
    if (status == CLI_OK && !cli_flag(cli, "dry-run"))
        cli_say(cli, "%s \"%s\".", verb, era_changes_title(changes));
    return status;
}

static int run_undo(Cli *cli)
{
    return reverse(cli, era_changes_undo, "Undid");
}

static int run_redo(Cli *cli)
{
    return reverse(cli, era_changes_redo, "Redid");
}

const CliCommand mod_history_command = {
    .name = "mod history",
    .arguments = "DIR",
    .least = 1,
    .most = 1,
    .summary = "List the changes that erakit has made to a mod",
    .details = "The latest is last. The history keeps up to 200 steps and 64 MiB.",
    .example = "erakit mod history my-mod",
    .flags = CLI_NEEDS_GAME,
    .run = run_history,
};

const CliCommand mod_undo_command = {
    .name = "mod undo",
    .arguments = "DIR",
    .least = 1,
    .most = 1,
    .summary = "Take back the latest change to a mod",
    .details = "Each file gets its exact bytes back, and one that was copied in is removed.\n"
               "If another program has changed one of them since, nothing happens.",
    .example = "erakit mod undo my-mod",
    .options = (const CliOption[]){CLI_DRY_RUN, {0}},
    .flags = CLI_NEEDS_GAME,
    .run = run_undo,
};

const CliCommand mod_redo_command = {
    .name = "mod redo",
    .arguments = "DIR",
    .least = 1,
    .most = 1,
    .summary = "Make a change again that was taken back",
    .example = "erakit mod redo my-mod",
    .options = (const CliOption[]){CLI_DRY_RUN, {0}},
    .flags = CLI_NEEDS_GAME,
    .run = run_redo,
};
