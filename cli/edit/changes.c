#include "edit/changes.h"

#include "merge/difference.h"

EraWorkspace *cli_workspace(Cli *cli, const char *mod)
{
    return era_workspace_new(&(EraWorkspaceOptions){.game = cli_text(cli, "game"),
                                                    .manifest = cli_text(cli, "manifest"),
                                                    .map = cli_text(cli, "map"),
                                                    .mod = mod});
}

EraChanges *cli_changes_begin(Cli *cli, const char *mod, GError **error)
{
    g_autoptr(EraWorkspace) workspace = cli_workspace(cli, mod);
    return era_changes_begin(workspace, error);
}

/* A file that cannot be compared, such as a malformed one that Undo brings back, is shown whole. */
static void report_file(Cli *cli, EraChanges *changes, guint index)
{
    static const char *const SUMMARIES[] = {
        [ERA_DIFFERENCE_ADDED] = "added",
        [ERA_DIFFERENCE_REMOVED] = "removed",
        [ERA_DIFFERENCE_CHANGED] = "changed",
    };
    const EraChangedFile *file = era_changes_file(changes, index);
    g_autoptr(EraDiff) diff = era_changes_diff(changes, index, cli_task(cli), NULL);
    for (guint i = 0; diff && i < era_diff_count(diff); i++) {
        EraDifference difference = *era_diff_get(diff, i);
        difference.file = file->name;
        cli_report_difference(cli, &difference);
    }
    if (!diff || era_diff_count(diff) == 0)
        cli_report_difference(
            cli, &(EraDifference){file->kind, file->name, "", .summary = SUMMARIES[file->kind]});
}

static void report_differences(Cli *cli, EraChanges *changes)
{
    cli_json_array(cli, "differences");
    for (guint i = 0; era_changes_file(changes, i); i++)
        report_file(cli, changes, i);
    cli_json_end(cli);
}

gboolean cli_changes_commit(Cli *cli, EraChanges *changes, GError **error)
{
    gboolean dry_run = cli_flag(cli, "dry-run");
    cli_json_flag(cli, "dry_run", dry_run);
    if (!dry_run)
        return era_changes_commit(changes, cli_task(cli), error);
    report_differences(cli, changes);
    cli_say(cli, "This was a dry run, so nothing was written.");
    return TRUE;
}

int cli_changes_finish(Cli *cli, EraChanges *changes)
{
    g_autoptr(GError) error = NULL;
    gboolean dry_run = cli_flag(cli, "dry-run");
    if (!dry_run && !cli_changes_commit(cli, changes, &error))
        return cli_fail(cli, error);
    if (!dry_run)
        report_differences(cli, changes);

    cli_json_text(cli, "title", era_changes_title(changes));
    cli_json_array(cli, "paths");
    for (guint i = 0; era_changes_file(changes, i); i++)
        cli_json_text(cli, NULL, era_changes_file(changes, i)->path);
    cli_json_end(cli);
    const char *const *messages = era_changes_messages(changes);
    cli_json_texts(cli, "messages", messages);
    for (const char *const *message = messages; *message; message++)
        cli_say(cli, "%s", *message);
    if (!era_changes_file(changes, 0) && !*messages)
        cli_say(cli, "Nothing had to change.");
    if (dry_run)
        cli_changes_commit(cli, changes, NULL);
    return CLI_OK;
}
