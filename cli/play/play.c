#include "commands.h"

#include "base/fail.h"
#include "edit/changes.h"
#include "patcher.h"
#include "play/profiles.h"
#include "system/launch.h"

#include <era/play.h>

static void report_problem(Cli *cli, const EraPlayProblem *problem)
{
    g_autoptr(GString) place = g_string_new(problem->path);
    if (problem->line)
        g_string_append_printf(place, ":%u", problem->line);
    cli_print(cli, "%s%serror: %s", place->str, problem->path ? ": " : "", problem->cause);
    if (problem->title)
        cli_print(cli, "  Mod: %s", problem->title);
    cli_print(cli, "  Fix: %s%s", problem->fix,
              problem->is_fixable    ? " `erakit check --mod DIR --fix` does that."
              : problem->needs_patch ? " `erakit patch apply` does the first."
                                     : "");
    cli_json_object(cli, NULL);
    cli_json_text(cli, "cause", problem->cause);
    cli_json_text(cli, "fix", problem->fix);
    cli_json_text(cli, "mod", problem->mod);
    cli_json_text(cli, "title", problem->title);
    cli_json_text(cli, "path", problem->path);
    cli_json_number(cli, "line", problem->line);
    cli_json_end(cli);
}

static gboolean start(Cli *cli, const EraPlay *play, GError **error)
{
    if (play->n_problems > 0 && !cli_flag(cli, "force"))
        return fail(
            error, ERA_ERROR, ERA_ERROR_CONFLICT,
            "the game was not started, because of %u error%s: %s%s. Add --force to play anyway",
            play->n_problems, cli_plural(play->n_problems), play->problems[0]->cause,
            play->n_problems > 1 ? ", and more" : "");
    g_autofree char *mods =
        play->n_mods ? g_strdup_printf("with %u mod%s", play->n_mods, cli_plural(play->n_mods))
                     : g_strdup("without mods");
    gboolean starts = play->uri && !cli_flag(cli, "no-start");
    if (starts && !launch_uri(play->uri, error)) {
        fail_prefix(error, "the mods are ready, but Steam could not be started: ");
        return FALSE;
    }
    cli_json_flag(cli, "started", starts);
    cli_say(cli, starts ? "Starting the game %s." : "The game is ready to play %s.", mods);
    if (!play->uri)
        cli_say(cli, "It is not from Steam, so start it as you always do.");
    if (cli_flag(cli, "without-mods"))
        cli_say(cli, "The next `erakit play` turns your mods on again.");
    return TRUE;
}

static int run_play(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraWorkspace) workspace = cli_workspace(cli, NULL);
    g_autoptr(EraPlay) play =
        era_play_prepare(workspace, cli_flag(cli, "without-mods"), patcher_lacks_signature_patch,
                         cli_task(cli), &error);
    if (!play)
        return cli_fail(cli, error);
    cli_json_number(cli, "mods", play->n_mods);
    cli_json_number(cli, "warnings", play->warnings);
    cli_json_array(cli, "problems");
    for (guint i = 0; i < play->n_problems; i++)
        report_problem(cli, play->problems[i]);
    cli_json_end(cli);
    return start(cli, play, &error) ? CLI_OK : cli_fail(cli, error);
}

static const CliCommand play_command = {
    .name = "play",
    .summary = "Merge the enabled mods if need be, check them, and start the game",
    .details = "If a mod has an error, it shows the cause, the mod and the fix, and does not\n"
               "start the game. With --force it starts it anyway.",
    .example = "erakit play\nerakit play --without-mods",
    .options =
        (const CliOption[]){
            {"without-mods", 0, CLI_FLAG, NULL, "Turn all mods off until the next `erakit play`"},
            {"no-start", 0, CLI_FLAG, NULL, "Do all but start the game"},
            {0},
        },
    .flags = CLI_NEEDS_GAME,
    .run = run_play,
};

const CliCommand *const play_commands[] = {
    &play_command,        &profile_list_command,   &profile_save_command,
    &profile_use_command, &profile_remove_command, NULL,
};
