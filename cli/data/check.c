#include "data/data.h"
#include "game/open.h"

static void report_finding(Cli *cli, const EraFinding *finding)
{
    const char *severity = finding->severity == ERA_SEVERITY_ERROR ? "error" : "warning";
    g_autofree char *place = place_describe(finding->file, finding->line);
    if (finding->column > 0)
        cli_print(cli, "%s: %s: %s (column %u)", place, severity, finding->message,
                  finding->column);
    else
        cli_print(cli, "%s: %s: %s", place, severity, finding->message);

    cli_json_object(cli, NULL);
    cli_json_text(cli, "severity", severity);
    cli_json_text(cli, "rule", finding->rule);
    place_add_json(cli, finding->file, finding->line);
    cli_json_number(cli, "column", finding->column);
    cli_json_text(cli, "record", finding->record);
    cli_json_text(cli, "name", finding->name);
    cli_json_text(cli, "suggestion", finding->suggestion);
    cli_json_text(cli, "message", finding->message);
    cli_json_flag(cli, "in_game", finding->in_game);
    cli_json_end(cli);
}

static gboolean has_mods(const EraGame *game)
{
    for (guint i = 0; era_game_layer(game, i); i++)
        if (!era_game_layer(game, i)->archive)
            return TRUE;
    return FALSE;
}

static void summarise(Cli *cli, const EraGame *game, const EraCheck *check)
{
    if (check->errors > 0 && check->warnings > 0)
        cli_say(cli, "Found %u error%s and %u warning%s.", check->errors, cli_plural(check->errors),
                check->warnings, cli_plural(check->warnings));
    else if (check->n_findings > 0)
        cli_say(cli, "Found %u %s%s.", check->n_findings, check->errors ? "error" : "warning",
                cli_plural(check->n_findings));
    else if (has_mods(game) || cli_flag(cli, "all"))
        cli_say(cli, "Found no problems.");
    else
        cli_say(cli,
                "No mod is enabled. Name a mod's folder, or check the game itself with --all.");
}

int run_check(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraGame) game = cli_open_game(cli, cli_arguments(cli), &error);
    EraCheckOptions options = {.all = cli_flag(cli, "all")};
    g_autoptr(EraCheck) check = game ? era_check_game(game, &options, cli_task(cli), &error) : NULL;
    if (!check)
        return cli_fail(cli, error);

    cli_json_array(cli, "findings");
    for (guint i = 0; i < check->n_findings; i++)
        report_finding(cli, &check->findings[i]);
    cli_json_end(cli);
    cli_json_number(cli, "errors", check->errors);
    cli_json_number(cli, "warnings", check->warnings);
    summarise(cli, game, check);
    return (cli_flag(cli, "strict") ? check->n_findings : check->errors) > 0 ? CLI_FAILED : CLI_OK;
}
