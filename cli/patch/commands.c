/* patch status, patch apply and patch restore. */
#include "commands.h"
#include "base/fail.h"

#include "game/open.h"
#include "patch/summary.h"
#include "system/os.h"

typedef PatcherReport *(*PatcherCall)(const char *path, const char *const *names, GError **error);
/* Prints what came of the call, and returns the exit status. */
typedef int (*Reporter)(Cli *cli, const PatcherReport *report);

static char *find_executable(Cli *cli, GError **error)
{
    const char *given = cli_argument(cli, 0);
    if (!given)
        return cli_game_executable(cli, error);
    return os_kind(given) == OS_FOLDER ? era_game_executable(given, error) : g_strdup(given);
}

static int run_patcher(Cli *cli, PatcherCall call, Reporter reporter)
{
    if (g_strcmp0(cli_argument(cli, 0), "-") == 0)
        return cli_usage(cli, "the backup lies beside the executable, so - will not do");
    g_autoptr(GError) error = NULL;
    g_autofree char *path = find_executable(cli, &error);
    g_autoptr(PatcherReport) report = path ? call(path, cli_texts(cli, "only"), &error) : NULL;
    if (error && g_error_matches(error, PATCHER_ERROR, PATCHER_ERROR_UNKNOWN_PATCH))
        return cli_usage(cli, "%s", error->message);
    if (!report)
        return cli_fail(cli, error);

    cli_json_text(cli, "path", report->path);
    cli_json_text(cli, "sha1", report->sha1);
    cli_json_text(cli, "version", report->version);
    cli_json_text(cli, "backup", report->backup);
    cli_json_text(cli, "moved_backup", report->moved_backup);
    cli_json_flag(cli, "changed", report->changed);
    patch_add_json(cli, report);
    return reporter(cli, report);
}

static int report_status(Cli *cli, const PatcherReport *report)
{
    cli_print(cli, "File:     %s", report->path);
    cli_print(cli, "Version:  %s", report->version ? report->version : "not known");
    cli_print(cli, "SHA-1:    %s", report->sha1);
    cli_print(cli, "Backup:   %s", report->backup ? report->backup : "none of this version");
    cli_print(cli, "%s", "");
    gboolean can_apply = FALSE;
    for (guint i = 0; i < report->n_patches; i++) {
        const PatcherPatch *patch = &report->patches[i];
        if (!patch->selected)
            continue;
        cli_print(cli, "%-10s %-12s %s", patch->name, patcher_state_name(patch->state),
                  patch->title);
        cli_print(cli, "    %s", patch->purpose);
        if (patch->reason)
            cli_print(cli, "    It does not fit this file: %s.", patch->reason);
        can_apply |= patch->state == PATCHER_STATE_NOT_APPLIED;
    }
    if (can_apply)
        cli_say(cli, "To apply what is missing, run: erakit patch apply \"%s\"", report->path);
    return CLI_OK;
}

static int fail_patch(Cli *cli, const PatcherReport *report, const PatcherPatch *patch)
{
    g_autoptr(GError) error = NULL;
    fail_set(&error, PATCHER_ERROR, PATCHER_ERROR_UNSUPPORTED,
             "%s: the patch %s is %s: %s; is this the Definitive Edition's xgameFinal.exe?",
             report->path, patch->name, patcher_state_name(patch->state), patch->reason);
    return cli_fail(cli, error);
}

static int report_apply(Cli *cli, const PatcherReport *report)
{
    int status = CLI_OK;
    for (guint i = 0; i < report->n_patches; i++) {
        const PatcherPatch *patch = &report->patches[i];
        if (patch->selected && patch->state == PATCHER_STATE_APPLIED)
            cli_print(cli, "%-10s %s", patch->name, patch->changed ? "applied" : "already applied");
        else if (patch->selected)
            status = fail_patch(cli, report, patch);
    }
    if (report->moved_backup)
        cli_say(cli, "The earlier backup is not this file's original, and is now %s.",
                report->moved_backup);
    if (report->changed)
        cli_say(cli, "Patched %s. The backup is %s.", report->path, report->backup);
    else
        cli_say(cli, "Nothing was changed.");
    return status;
}

static int report_restore(Cli *cli, const PatcherReport *report)
{
    gboolean remains = FALSE;
    for (guint i = 0; i < report->n_patches; i++) {
        const PatcherPatch *patch = &report->patches[i];
        if (patch->changed)
            cli_print(cli, "%-10s removed", patch->name);
        if (patch->selected && patch->state == PATCHER_STATE_APPLIED) {
            cli_warn(cli,
                     "%s: the patch %s stays, since the backup has it too; let Steam verify the "
                     "game's files to remove it",
                     report->path, patch->name);
            remains = TRUE;
        }
    }
    if (report->changed)
        cli_say(cli, "Restored %s from %s.", report->path, report->backup);
    else
        cli_say(cli, "Nothing was changed%s.", remains ? "" : ": there is no patch to remove");
    /* Going back to the backup is done either way, but removing a named patch is not. */
    return remains && cli_flag(cli, "only") ? CLI_FAILED : CLI_OK;
}

static int run_status(Cli *cli)
{
    return run_patcher(cli, patcher_status, report_status);
}

static int run_apply(Cli *cli)
{
    return run_patcher(cli, patcher_apply, report_apply);
}

static int run_restore(Cli *cli)
{
    return run_patcher(cli, patcher_restore, report_restore);
}

static const CliOption OPTIONS[] = {
    {"only", 0, CLI_TEXTS, "NAME", "Only this patch: signature, particles or ticker"},
    {0},
};

static const CliCommand STATUS = {
    .name = "patch status",
    .arguments = "[EXE]",
    .most = 1,
    .summary = "Show which patches the game's executable has",
    .details = "Without EXE it takes the game's xgameFinal.exe. Nothing is written.",
    .example = "erakit patch status",
    .options = OPTIONS,
    .flags = CLI_NEEDS_GAME,
    .run = run_status,
};

static const CliCommand APPLY = {
    .name = "patch apply",
    .arguments = "[EXE]",
    .most = 1,
    .summary = "Patch the game so that it loads rebuilt archives",
    .details = "Applies each patch that is missing, after keeping the original as\n"
               "xgameFinal_UNTOUCHED.exe. Running it again changes nothing.\n"
               "Close the game first.",
    .example = "erakit patch apply\n"
               "erakit patch apply xgameFinal.exe --only signature",
    .options = OPTIONS,
    .flags = CLI_NEEDS_GAME,
    .run = run_apply,
};

static const CliCommand RESTORE = {
    .name = "patch restore",
    .arguments = "[EXE]",
    .most = 1,
    .summary = "Put the original executable back",
    .details = "Takes the backup that belongs to this version of the game, and keeps it. With\n"
               "--only, the other patches stay.",
    .example = "erakit patch restore",
    .options = OPTIONS,
    .flags = CLI_NEEDS_GAME,
    .run = run_restore,
};

const CliCommand *const patch_commands[] = {&STATUS, &APPLY, &RESTORE, NULL};
