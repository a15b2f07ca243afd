/* erakit mod command */
#include "data/data.h"
#include "game/open.h"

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
    g_autoptr(EraMenu) menu = data ? era_data_menu(data, building, &error) : NULL;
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

static int set_slot(Cli *cli, guint position, EraSlotAction action, const char *target)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *game = cli_game_folder(cli, &error);
    if (!game)
        return cli_fail(cli, error);
    g_autoptr(EraSlotChange) change = era_slot_set(game, cli_argument(cli, 0), cli_argument(cli, 1),
                                                   position, action, target, cli_task(cli), &error);
    if (!change)
        return cli_fail(cli, error);
    for (char **message = change->messages; *message; message++)
        cli_say(cli, "%s", *message);
    cli_json_texts(cli, "paths", (const char *const *)change->paths);
    cli_json_texts(cli, "replaced", (const char *const *)change->replaced);
    cli_json_texts(cli, "enabled_in", (const char *const *)change->enabled_in);
    cli_json_texts(cli, "messages", (const char *const *)change->messages);
    return CLI_OK;
}

int run_mod_command(Cli *cli)
{
    int position = cli_number(cli, "position", -1);
    const char *squad = cli_text(cli, "train");
    const char *tech = cli_text(cli, "research");
    int actions = (squad != NULL) + (tech != NULL) + (cli_flag(cli, "clear") ? 1 : 0);
    if (position < 0 && actions == 0)
        return show_menu(cli, cli_argument(cli, 0), cli_argument(cli, 1));
    if (position < 0)
        return cli_usage(cli, "say which slot to change with --position, from 0 to %d",
                         ERA_MENU_SLOTS - 1);
    if (actions != 1)
        return cli_usage(cli, "--position needs exactly one of --train, --research and --clear");
    if (squad)
        return set_slot(cli, (guint)position, ERA_SLOT_TRAIN, squad);
    return set_slot(cli, (guint)position, tech ? ERA_SLOT_RESEARCH : ERA_SLOT_CLEAR, tech);
}
