/* erakit mod clone and mod delete */
#include "edit/changes.h"
#include "edit/table.h"

#include <era/clone.h>

static int run_clone(Cli *cli)
{
    int position = cli_number(cli, "position", -1);
    const EraCloneOptions options = {.title = cli_text(cli, "title"),
                                     .at = cli_text(cli, "at"),
                                     .has_position = position >= 0,
                                     .position = (guint)position,
                                     .own_visual = cli_flag(cli, "own-visual")};
    if (options.has_position && !options.at)
        return cli_usage(cli, "--position needs --at, to name the building");
    g_autoptr(GError) error = NULL;
    g_autoptr(EraChanges) changes = cli_changes_begin(cli, cli_argument(cli, 0), &error);
    if (!changes || !era_changes_clone(changes, cli_argument(cli, 1), cli_argument(cli, 2),
                                       cli_argument(cli, 3), &options, cli_task(cli), &error))
        return cli_fail(cli, error);
    return cli_changes_finish(cli, changes);
}

const CliCommand mod_clone_command = {
    .name = "mod clone",
    .arguments = "DIR KIND NAME NEW",
    .least = 4,
    .most = 4,
    .summary = "Make a new unit, object, tech or leader as a copy of another",
    .details = "KIND is squad, object, tech or leader. The copy is called NEW, and gets its own\n"
               "members, weapons, name and description, its source's icons, and every upgrade\n"
               "that its source gets. Change it afterwards with `erakit mod set`.",
    .example = "erakit mod clone my-mod squad Scorpion my_tank --title \"Heavy Tank\" "
               "--at unsc_bldg_vehicledepot_01",
    .options =
        (const CliOption[]){
            {"title", 0, CLI_TEXT, "TEXT", "The name that players see (default: NEW)"},
            {"at", 0, CLI_TEXT, "BUILDING", "Give it a button there, and on the later stages"},
            {"position", 0, CLI_NUMBER, "N", "That button's slot (default: the first free one)", 0,
             ERA_MENU_SLOTS - 1},
            {"own-visual", 0, CLI_FLAG, NULL, "Also copy its models and textures, to repaint them"},
            CLI_DRY_RUN,
            {0},
        },
    .flags = CLI_NEEDS_GAME,
    .run = run_clone,
};

static int run_delete(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraChanges) changes = cli_changes_begin(cli, cli_argument(cli, 0), &error);
    if (!changes || !era_changes_delete(changes, cli_argument(cli, 1), cli_argument(cli, 2),
                                        cli_task(cli), &error))
        return cli_fail(cli, error);
    return cli_changes_finish(cli, changes);
}

const CliCommand mod_delete_command = {
    .name = "mod delete",
    .arguments = "DIR KIND NAME",
    .least = 3,
    .most = 3,
    .summary = "Remove a record that the mod added, with what only it uses",
    .details = "Its buttons, icons and the effects on it go too. If something else needs it,\n"
               "that is named and nothing happens.",
    .example = "erakit mod delete my-mod squad my_tank",
    .options = (const CliOption[]){CLI_DRY_RUN, {0}},
    .flags = CLI_NEEDS_GAME,
    .run = run_delete,
};
