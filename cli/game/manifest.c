/* The commands that show and change ModManifest.txt. */
#include "game/table.h"

#include "base/number.h"
#include "edit/changes.h"

#include <era/mod.h>
#include <era/play.h>

#define NAMING_A_MOD                                                                               \
    "DIR is the mod's folder at any level, a line's path, or just the folder's name."

static void add_manifest_fields(Cli *cli, const EraManifest *manifest)
{
    cli_json_text(cli, "manifest", manifest->path);
    cli_json_flag(cli, "exists", manifest->exists);
    cli_json_array(cli, "entries");
    for (guint i = 0; i < manifest->n_entries; i++) {
        const EraManifestEntry *entry = &manifest->entries[i];
        cli_json_object(cli, NULL);
        cli_json_number(cli, "position", i + 1);
        cli_json_number(cli, "line", entry->line);
        cli_json_text(cli, "text", entry->text);
        cli_json_text(cli, "folder", entry->folder);
        cli_json_flag(cli, "enabled", entry->enabled);
        cli_json_text(cli, "state", era_line_state_name(entry->state));
        cli_json_text(cli, "problem", entry->problem);
        cli_json_end(cli);
    }
    cli_json_end(cli);
}

#define MERGED_LINES "Mods that are merged have a disabled line; the game loads their merge."

static char *describe_entry(const EraManifest *manifest, guint index)
{
    const EraManifestEntry *entry = &manifest->entries[index];
    return g_strdup_printf("%2u  %-8s  %s", index + 1, entry->enabled ? "enabled" : "disabled",
                           entry->text);
}

static int run_list(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = cli_manifest_path(cli, &error);
    g_autoptr(EraManifest) manifest = path ? era_manifest_load(path, cli_task(cli), &error) : NULL;
    if (!manifest)
        return cli_fail(cli, error);

    add_manifest_fields(cli, manifest);
    for (guint i = 0; i < manifest->n_entries; i++) {
        g_autofree char *line = describe_entry(manifest, i);
        cli_print(cli, "%s", line);
        if (manifest->entries[i].problem)
            cli_print(cli, "              ! %s", manifest->entries[i].problem);
    }
    g_autoptr(EraModList) list = era_mod_list_load(path, NULL);
    if (list && list->merged)
        cli_say(cli, MERGED_LINES);
    if (manifest->n_entries == 0)
        cli_say(cli, "%s %s. Add a mod with `erakit manifest add DIR`.", path,
                manifest->exists ? "lists no mods" : "does not exist yet");
    return CLI_OK;
}

const CliCommand manifest_list_command = {
    .name = "manifest list",
    .arguments = "",
    .summary = "List the mods in ModManifest.txt, and what is wrong with a line",
    .example = "erakit manifest list",
    .flags = CLI_NEEDS_GAME,
    .run = run_list,
};

/* Ends a command that changed the manifest, or failed to, by showing what it now says. */
static int finish_edit(Cli *cli, const char *path, const GError *failure)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraManifest) manifest = failure ? NULL : era_manifest_load(path, NULL, &error);
    if (!manifest)
        return cli_fail(cli, failure ? failure : error);
    add_manifest_fields(cli, manifest);
    cli_say(cli, "%s now lists%s", path, manifest->n_entries > 0 ? ":" : " no mods.");
    for (guint i = 0; i < manifest->n_entries; i++) {
        g_autofree char *line = describe_entry(manifest, i);
        cli_say(cli, "%s", line);
    }
    return CLI_OK;
}

typedef gboolean (*EditFunc)(const char *path, const char *mod, EraTask *task, GError **error);

/* The lines of mods that erakit keeps merged, or has paused, are off, so changing them would not do
 * what is asked. Returns FALSE, and does nothing, for any other manifest or line. */
static gboolean change_list(Cli *cli, const char *path, EraListChange change, GError **error)
{
    g_autoptr(EraModList) list = era_mod_list_load(path, NULL);
    g_autofree char *parent = era_mod_default_parent(path);
    if (!list || !(list->paused || (list->merged && g_str_has_prefix(list->merged, parent))))
        return FALSE;
    g_autoptr(EraWorkspace) workspace = cli_workspace(cli, NULL);
    g_autofree char *folder = era_workspace_find_mod(workspace, cli_argument(cli, 0), NULL);
    g_autoptr(EraMod) mod = folder ? era_mod_load(folder, NULL, NULL) : NULL;
    if (!mod || g_strcmp0(mod->folder, list->merged) == 0)
        return FALSE;
    change.mod = mod->folder;
    change.force = cli_flag(cli, "force");
    if (era_mod_list_change(workspace, &change, cli_task(cli), error))
        cli_say(cli, MERGED_LINES);
    return TRUE;
}

static int run_edit(Cli *cli, EraListAction action, EditFunc edit)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = cli_manifest_path(cli, &error);
    if (path && !change_list(cli, path, (EraListChange){action}, &error))
        edit(path, cli_argument(cli, 0), cli_task(cli), &error);
    return finish_edit(cli, path, error);
}

static int run_add(Cli *cli)
{
    return run_edit(cli, ERA_LIST_ENABLE, era_manifest_add);
}

const CliCommand manifest_add_command = {
    .name = "manifest add",
    .arguments = "DIR",
    .least = 1,
    .most = 1,
    .summary = "Make the game load a mod",
    .details = "Finds the folder of the mod that holds `data` or `art`, and lists it last.\n"
               "A mod that is listed already is enabled, and its line put right.",
    .example = "erakit manifest add my-mod",
    .flags = CLI_NEEDS_GAME,
    .run = run_add,
};

static int run_remove(Cli *cli)
{
    return run_edit(cli, ERA_LIST_REMOVE, era_manifest_remove);
}

const CliCommand manifest_remove_command = {
    .name = "manifest remove",
    .arguments = "DIR",
    .least = 1,
    .most = 1,
    .summary = "Take a mod off the list; its files stay",
    .details = NAMING_A_MOD,
    .example = "erakit manifest remove my-mod",
    .flags = CLI_NEEDS_GAME,
    .run = run_remove,
};

static gboolean enable(const char *path, const char *mod, EraTask *task, GError **error)
{
    return era_manifest_enable(path, mod, TRUE, task, error);
}

static int run_enable(Cli *cli)
{
    return run_edit(cli, ERA_LIST_ENABLE, enable);
}

const CliCommand manifest_enable_command = {
    .name = "manifest enable",
    .arguments = "DIR",
    .least = 1,
    .most = 1,
    .summary = "Switch a listed mod on",
    .details = NAMING_A_MOD,
    .example = "erakit manifest enable my-mod",
    .flags = CLI_NEEDS_GAME,
    .run = run_enable,
};

static gboolean disable(const char *path, const char *mod, EraTask *task, GError **error)
{
    return era_manifest_enable(path, mod, FALSE, task, error);
}

static int run_disable(Cli *cli)
{
    return run_edit(cli, ERA_LIST_DISABLE, disable);
}

const CliCommand manifest_disable_command = {
    .name = "manifest disable",
    .arguments = "DIR",
    .least = 1,
    .most = 1,
    .summary = "Switch a listed mod off; it keeps its place",
    .details = NAMING_A_MOD,
    .example = "erakit manifest disable my-mod",
    .flags = CLI_NEEDS_GAME,
    .run = run_disable,
};

static int run_move(Cli *cli)
{
    guint64 position = 0;
    if (!number_parse_unsigned(cli_argument(cli, 1), 10, 1, G_MAXINT, &position))
        return cli_usage(cli, "POSITION must be a number from 1, as `erakit manifest list` shows");
    g_autoptr(GError) error = NULL;
    g_autofree char *path = cli_manifest_path(cli, &error);
    const EraListChange change = {ERA_LIST_MOVE, .index = (guint)position - 1};
    if (path && !change_list(cli, path, change, &error))
        era_manifest_move(path, cli_argument(cli, 0), change.index, cli_task(cli), &error);
    return finish_edit(cli, path, error);
}

const CliCommand manifest_move_command = {
    .name = "manifest move",
    .arguments = "DIR POSITION",
    .least = 2,
    .most = 2,
    .summary = "Give a listed mod another place",
    .details = "Position 1 is the first line; one past the end means the last.\n" NAMING_A_MOD,
    .example = "erakit manifest move my-mod 1",
    .flags = CLI_NEEDS_GAME,
    .run = run_move,
};
