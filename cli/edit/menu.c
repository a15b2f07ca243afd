/* erakit mod command */
#include "edit/changes.h"
#include "edit/table.h"
#include "game/open.h"

#include <era/fields.h>
#include <era/menus.h>

/* `Rangers (league_inf_ranger_01)` */
static char *describe_record(const EraRecord *record)
{
    return record->display_name ? g_strdup_printf("%s (%s)", record->display_name, record->name)
                                : g_strdup(record->name);
}

static void report_building(Cli *cli, const EraRecord *building)
{
    g_autofree char *name = describe_record(building);
    g_autoptr(GString) line = g_string_new(name);
    cli_json_text(cli, "building", building->name);
    cli_json_text(cli, "display_name", building->display_name);
    cli_json_array(cli, "factions");
    for (const EraRecord *const *civ = building->factions; *civ; civ++) {
        g_string_append_printf(line, ", %s",
                               (*civ)->display_name ? (*civ)->display_name : (*civ)->name);
        cli_json_text(cli, NULL, (*civ)->name);
    }
    cli_json_end(cli);
    cli_print(cli, "%s%s", line->str, *building->factions ? "" : ", of no faction");
}

static void report_command(Cli *cli, int position, const EraCommand *command)
{
    g_autofree char *target =
        command->record ? describe_record(command->record) : g_strdup(command->target);
    const char *remark = "";
    if (command->missing)
        remark = "  [does not exist]";
    else if (command->untrainable)
        remark = "  [not enabled for this faction]";
    if (*target)
        cli_print(cli, "  %d  %-10s  %s%s", position, command->type, target, remark);
    else
        cli_print(cli, "  %d  %s", position, command->type);

    cli_json_object(cli, NULL);
    cli_json_text(cli, "type", command->type);
    cli_json_text(cli, "target", command->target);
    cli_json_text(cli, "display_name", command->record ? command->record->display_name : NULL);
    cli_json_flag(cli, "missing", command->missing);
    cli_json_flag(cli, "untrainable", command->untrainable);
    cli_json_number(cli, "line", command->line);
    cli_json_end(cli);
}

static int show_menu(Cli *cli, const char *mod, const char *building)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraGame) game = cli_open_game(cli, (const char *const[]){mod, NULL}, &error);
    g_autoptr(EraData) data = game ? era_data_load(game, cli_task(cli), &error) : NULL;
    const EraRecord *found = data ? era_data_lookup(data, "object", building, &error) : NULL;
    g_autoptr(EraMenu) menu = found ? era_data_menu(data, found->name, &error) : NULL;
    if (!menu)
        return cli_fail(cli, error);

    report_building(cli, menu->building);
    cli_json_array(cli, "slots");
    for (int position = 0; position < ERA_MENU_SLOTS; position++) {
        const EraSlot *slot = &menu->slots[position];
        cli_json_object(cli, NULL);
        cli_json_number(cli, "position", position);
        cli_json_array(cli, "commands");
        if (slot->n_commands == 0)
            cli_print(cli, "  %d  (empty)", position);
        for (guint i = 0; i < slot->n_commands; i++)
            report_command(cli, position, &slot->commands[i]);
        cli_json_end(cli);
        cli_json_end(cli);
    }
    return CLI_OK;
}

static int set_slot(Cli *cli, const EraSlotEdit *edit)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraChanges) changes = cli_changes_begin(cli, cli_argument(cli, 0), &error);
    g_autoptr(EraSlotChange) change =
        changes ? era_changes_set_slot(changes, edit, cli_task(cli), &error) : NULL;
    if (!change)
        return cli_fail(cli, error);
    cli_json_texts(cli, "replaced", (const char *const *)change->replaced);
    cli_json_texts(cli, "enabled_in", (const char *const *)change->enabled_in);
    cli_json_texts(cli, "unreachable", (const char *const *)change->unreachable);
    return cli_changes_finish(cli, changes);
}

static int run_command(Cli *cli)
{
    static const char *const ACTIONS[] = {[ERA_SLOT_CLEAR] = "clear",
                                          [ERA_SLOT_TRAIN] = "train",
                                          [ERA_SLOT_RESEARCH] = "research",
                                          [ERA_SLOT_BUILD] = "build"};
    int position = cli_number(cli, "position", -1);
    EraSlotEdit edit = {.building = cli_argument(cli, 1),
                        .position = position < 0 ? ERA_SLOT_ANY : (guint)position,
                        .add = cli_flag(cli, "add"),
                        .replace = cli_text(cli, "replace"),
                        .this_stage = cli_flag(cli, "this-stage"),
                        .force = cli_flag(cli, "force")};
    guint actions = 0;
    for (guint action = 0; action < G_N_ELEMENTS(ACTIONS); action++) {
        if (!cli_flag(cli, ACTIONS[action]))
            continue;
        actions++;
        edit.action = action;
        edit.target = action == ERA_SLOT_CLEAR ? NULL : cli_text(cli, ACTIONS[action]);
    }
    gboolean names_slot = position >= 0 || edit.add || edit.replace;
    if (!names_slot && actions == 0)
        return show_menu(cli, cli_argument(cli, 0), edit.building);
    if (!names_slot)
        return cli_usage(cli,
                         "say which slot to change with --position, from 0 to %d, or give --add",
                         ERA_MENU_SLOTS - 1);
    if (actions != 1)
        return cli_usage(cli, "give exactly one of --train, --research, --build and --clear");
    if (edit.add && (edit.replace || !edit.target))
        return cli_usage(cli, "--add goes with neither --replace nor --clear");
    return set_slot(cli, &edit);
}

const CliCommand mod_command_command = {
    .name = "mod command",
    .arguments = "DIR BUILDING",
    .least = 2,
    .most = 2,
    .summary = "Show a building's menu, or change one of its eight slots",
    .details = "Without --add or --replace, the new button replaces all that the slot held, and\n"
               "what no leader can get any more is named. The building's later stages get the\n"
               "button too. If the faction cannot train the squad yet, its tech enables it.",
    .example = "erakit mod command my-mod unsc_bldg_barracks_01\n"
               "erakit mod command my-mod unsc_bldg_barracks_01 --add --train cov_veh_scarab_01",
    .options =
        (const CliOption[]){
            {"position", 0, CLI_NUMBER, "N", "The slot to change, from 0 to 7", 0,
             ERA_MENU_SLOTS - 1},
            {"train", 0, CLI_TEXT, "SQUAD", "Make it train this squad"},
            {"research", 0, CLI_TEXT, "TECH", "Make it research this tech"},
            {"build", 0, CLI_TEXT, "OBJECT", "Make it build this building"},
            {"clear", 0, CLI_FLAG, NULL, "Make it empty"},
            {"add", 0, CLI_FLAG, NULL,
             "Keep what the slot has; without --position, take a free one"},
            {"replace", 0, CLI_TEXT, "NAME", "Take out only this command"},
            {"this-stage", 0, CLI_FLAG, NULL, "Leave the building's later stages alone"},
            CLI_DRY_RUN,
            {0},
        },
    .flags = CLI_NEEDS_GAME,
    .run = run_command,
};
