#include "commands.h"
#include "base/fail.h"

#include "edit/changes.h"
#include "mod/table.h"

#include <era/play.h>

const CliCommand *const mod_commands[] = {
    &mod_new_command,
    &mod_add_command,
    &mod_from_command,
    &mod_status_command,
    &mod_pack_command,
    &mod_install_command,
    NULL,
};

void mod_add_fields(Cli *cli, const EraMod *mod)
{
    cli_json_text(cli, "folder", mod->folder);
    cli_json_texts(cli, "levels", (const char *const *)mod->levels);
    cli_json_text(cli, "title", mod->title);
    cli_json_text(cli, "author", mod->author);
    cli_json_text(cli, "version", mod->version);
}

int mod_enable(Cli *cli, const EraMod *mod)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *manifest = cli_manifest_path(cli, &error);
    g_autoptr(EraWorkspace) workspace = cli_workspace(cli, mod->folder);
    g_autoptr(EraModList) list = manifest ? era_mod_list_load(manifest, &error) : NULL;
    /* On top of a merge it would hide the merged mods' changes. */
    const EraListChange change = {ERA_LIST_ENABLE, mod->folder};
    gboolean enabled = list && (list->merged || list->paused
                                    ? era_mod_list_change(workspace, &change, cli_task(cli), &error)
                                    : era_workspace_enable(workspace, cli_task(cli), &error));
    cli_json_flag(cli, "enabled", enabled);
    if (!enabled) {
        fail_prefix(&error, "the mod is not enabled: ");
        return cli_fail(cli, error);
    }
    cli_say(cli, "Enabled it in %s.", manifest);
    return CLI_OK;
}
