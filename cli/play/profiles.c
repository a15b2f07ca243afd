#include "play/profiles.h"

#include "edit/changes.h"
#include "game/open.h"

#include <era/play.h>

static EraModList *load_list(Cli *cli, GError **error)
{
    g_autofree char *manifest = cli_manifest_path(cli, error);
    return manifest ? era_mod_list_load(manifest, error) : NULL;
}

static void report_profile(Cli *cli, const EraProfile *profile)
{
    g_autofree char *mods = g_strjoinv(", ", profile->titles);
    g_autofree char *choices =
        g_strdup_printf("; %u choice%s", profile->n_choices, cli_plural(profile->n_choices));
    cli_print(cli, "%c %s: %s%s", profile->is_in_use ? '*' : ' ', profile->name,
              *mods ? mods : "no mods", profile->n_choices ? choices : "");
    cli_json_object(cli, NULL);
    cli_json_text(cli, "name", profile->name);
    cli_json_flag(cli, "in_use", profile->is_in_use);
    cli_json_texts(cli, "mods", (const char *const *)profile->folders);
    cli_json_texts(cli, "titles", (const char *const *)profile->titles);
    cli_json_number(cli, "choices", profile->n_choices);
    cli_json_end(cli);
}

static int run_list(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraModList) list = load_list(cli, &error);
    if (!list)
        return cli_fail(cli, error);
    EraProfile **profiles = era_profiles_load(list, cli_task(cli));
    cli_json_array(cli, "profiles");
    for (EraProfile **profile = profiles; *profile; profile++)
        report_profile(cli, *profile);
    cli_json_end(cli);
    if (!profiles[0])
        cli_say(cli, "There are no profiles. `erakit profile save NAME` makes one.");
    era_profiles_free(profiles);
    return CLI_OK;
}

const CliCommand profile_list_command = {
    .name = "profile list",
    .summary = "List the saved sets of mods",
    .details = "A star marks the one that is in use.",
    .example = "erakit profile list",
    .flags = CLI_NEEDS_GAME,
    .run = run_list,
};

static int report(Cli *cli, const GError *error, const char *done)
{
    if (error)
        return cli_fail(cli, error);
    cli_json_text(cli, "name", cli_argument(cli, 0));
    cli_say(cli, "%s the profile \"%s\".", done, cli_argument(cli, 0));
    return CLI_OK;
}

static int run_save(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraModList) list = load_list(cli, &error);
    if (list)
        era_profile_save(list, cli_argument(cli, 0), cli_flag(cli, "force"), &error);
    return report(cli, error, "Saved");
}

const CliCommand profile_save_command = {
    .name = "profile save",
    .arguments = "NAME",
    .least = 1,
    .most = 1,
    .summary = "Save the enabled mods, their order and your choices under a name",
    .details = "With --force it replaces another profile of that name.",
    .example = "erakit profile save Campaign",
    .flags = CLI_NEEDS_GAME,
    .run = run_save,
};

static int run_use(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraWorkspace) workspace = cli_workspace(cli, NULL);
    era_profile_use(workspace, cli_argument(cli, 0), cli_flag(cli, "force"), cli_task(cli), &error);
    return report(cli, error, "The game now loads");
}

const CliCommand profile_use_command = {
    .name = "profile use",
    .arguments = "NAME",
    .least = 1,
    .most = 1,
    .summary = "Make the game load a profile's mods, merged, and no others",
    .details = "If no profile has the mods that were on, they are kept as the profile\n"
               "\"" ERA_PROFILE_PREVIOUS "\".",
    .example = "erakit profile use Campaign",
    .flags = CLI_NEEDS_GAME,
    .run = run_use,
};

static int run_remove(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraModList) list = load_list(cli, &error);
    if (list)
        era_profile_remove(list, cli_argument(cli, 0), &error);
    return report(cli, error, "Removed");
}

const CliCommand profile_remove_command = {
    .name = "profile remove",
    .arguments = "NAME",
    .least = 1,
    .most = 1,
    .summary = "Forget a profile; its mods stay as they are",
    .example = "erakit profile remove Campaign",
    .flags = CLI_NEEDS_GAME,
    .run = run_remove,
};
