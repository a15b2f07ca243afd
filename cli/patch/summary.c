#include "patch/summary.h"

/* As a word for programs. */
static char *state_word(PatcherState state)
{
    return g_strdelimit(g_strdup(patcher_state_name(state)), " ", '_');
}

void patch_add_json(Cli *cli, const PatcherReport *report)
{
    cli_json_array(cli, "patches");
    for (guint i = 0; i < report->n_patches; i++) {
        const PatcherPatch *patch = &report->patches[i];
        if (!patch->selected)
            continue;
        g_autofree char *state = state_word(patch->state);
        cli_json_object(cli, NULL);
        cli_json_text(cli, "name", patch->name);
        cli_json_text(cli, "state", state);
        cli_json_text(cli, "reason", patch->reason);
        cli_json_text(cli, "title", patch->title);
        cli_json_text(cli, "purpose", patch->purpose);
        if (patch->offset)
            cli_json_number(cli, "offset", patch->offset);
        else
            cli_json_text(cli, "offset", NULL);
        cli_json_flag(cli, "changed", patch->changed);
        cli_json_end(cli);
    }
    cli_json_end(cli);
}

char *patch_summary(Cli *cli, const char *executable)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PatcherReport) report = executable ? patcher_status(executable, NULL, &error) : NULL;
    if (!report) {
        cli_json_text(cli, "patches", NULL);
        return g_strdup_printf("not known (%s)", error ? error->message : "no xgameFinal.exe");
    }
    patch_add_json(cli, report);
    return patcher_report_states(report);
}

void patch_warn_unless_ready(Cli *cli, const char *executable)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PatcherReport) report = executable ? patcher_status(executable, NULL, &error) : NULL;
    const PatcherPatch *patch = report ? patcher_report_find(report, PATCHER_SIGNATURE) : NULL;
    g_autofree char *state = patch ? state_word(patch->state) : NULL;
    cli_json_text(cli, "signature_patch", state);

    if (!patch)
        cli_warn(cli,
                 "the game loads a rebuilt archive only after \"erakit patch apply\", and that "
                 "could not be checked: %s",
                 error ? error->message : "its folder has no xgameFinal.exe");
    else if (patch->state == PATCHER_STATE_NOT_APPLIED)
        cli_warn(cli,
                 "the game will not load this archive yet, and crashes at start; to fix that, run: "
                 "erakit patch apply \"%s\"",
                 executable);
    else if (patch->state != PATCHER_STATE_APPLIED)
        cli_warn(cli,
                 "the game will not load this archive, and \"erakit patch apply\" cannot fix this "
                 "version of it: %s; use a mod folder instead",
                 patch->reason);
}
