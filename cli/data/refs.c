#include "data/data.h"
#include "game/open.h"

static const struct {
    const char *array;
    const char *heading;
} roles[] = {
    [ERA_USE_DEFINITION] = {"definitions", "Defined in:"},
    [ERA_USE_REFERENCE] = {"references", "Used by:"},
    [ERA_USE_MENTION] = {"mentions", "Also named in:"},
};

static void report_use(Cli *cli, const EraUse *use)
{
    g_autofree char *place = place_describe(use->file, use->line);
    g_autoptr(GString) line = g_string_new(*use->path ? use->path : "the file");
    if (use->display_name)
        g_string_append_printf(line, " \"%s\"", use->display_name);
    if (use->role == ERA_USE_REFERENCE)
        g_string_append_printf(line, " (as %s)", use->kind);
    cli_print(cli, "  %s: %s", place, line->str);

    cli_json_object(cli, NULL);
    cli_json_text(cli, "kind", use->kind);
    place_add_json(cli, use->file, use->line);
    cli_json_text(cli, "record", use->record);
    cli_json_text(cli, "display_name", use->display_name);
    cli_json_text(cli, "element", use->path);
    cli_json_end(cli);
}

int run_refs(Cli *cli)
{
    const char *name = cli_argument(cli, 0);
    g_autoptr(GError) error = NULL;
    g_autoptr(EraGame) game = cli_open_game(cli, NULL, &error);
    g_autoptr(EraData) data = game ? era_data_load(game, cli_task(cli), &error) : NULL;
    g_autoptr(EraUses) uses = data ? era_data_uses(data, name, cli_task(cli), &error) : NULL;
    if (!uses)
        return cli_fail(cli, error);

    cli_json_text(cli, "name", name);
    guint next = 0;
    for (EraUseRole role = ERA_USE_DEFINITION; role <= ERA_USE_MENTION; role++) {
        cli_json_array(cli, roles[role].array);
        if (next < uses->n_uses && uses->uses[next].role == role)
            cli_print(cli, "%s", roles[role].heading);
        else if (role == ERA_USE_DEFINITION)
            cli_print(cli, "No table defines it.");
        for (; next < uses->n_uses && uses->uses[next].role == role; next++)
            report_use(cli, &uses->uses[next]);
        cli_json_end(cli);
    }
    return CLI_OK;
}
