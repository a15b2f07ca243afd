/* Finds the command, runs it, and ends the run. */
#include "commands.h"
#include "run.h"

#include "base/hash.h"
#include "base/name.h"
#include "system/os.h"

#include <string.h>

static int refuse_unknown(Cli *cli, const char *name)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const CliCommand *command;
    for (guint i = 0; (command = commands_get(i, NULL)); i++)
        g_ptr_array_add(names, (gpointer)command->name);
    const char *nearest = name_nearest(name, (const char *const *)names->pdata, names->len);
    if (nearest)
        return cli_usage(cli, "there is no command \"%s\"; did you mean \"%s\"?", name, nearest);
    return cli_usage(cli, "there is no command \"%s\"", name);
}

static void report_timings(Cli *cli)
{
    cli->quiet = FALSE;
    while (cli->json && cli->json_closers->len > 1)
        cli_json_end(cli);
    cli_json_array(cli, "timings");
    cli_say(cli, "Time by phase, summed over threads:");
    const EraTiming whole = {"wall clock", g_get_monotonic_time() - cli->started};
    const EraTiming *timing = NULL;
    for (guint i = 0; timing != &whole; i++) {
        timing = era_task_timing(cli->task, i);
        timing = timing ? timing : &whole;
        guint tenths = (guint)(timing->microseconds / 100);
        cli_say(cli, "  %-14s %7u.%u ms", timing->phase, tenths / 10, tenths % 10);
        cli_json_object(cli, NULL);
        cli_json_text(cli, "phase", timing->phase);
        cli_json_number(cli, "microseconds", timing->microseconds);
        cli_json_end(cli);
    }
}

static int run_command(Cli *cli, const CliCommand *command, char **words)
{
    cli->command = command;
    if (options_ask_help(words)) {
        help_print_command(cli, command);
        return CLI_OK;
    }
    cli->failure = command->flags & CLI_DIFF_STATUS ? CLI_USAGE : CLI_FAILED;
    if (options_parse(cli, words) != CLI_OK)
        return CLI_USAGE;
    cli->quiet = cli_flag(cli, "quiet");
    cli->bar_width = cli->quiet ? 0 : os_terminal_width(STANDARD_ERROR);
    era_task_set_jobs(cli->task, cli_number(cli, "jobs", 0));
    if (cli_flag(cli, "json"))
        json_start(cli);

    g_autoptr(GError) error = NULL;
    int status = mod_names_resolve(cli, &error) ? command->run(cli) : cli_fail(cli, error);
    print_notes(cli);
    for (guint i = 0; i < cli->advice->len; i++)
        cli_say(cli, "%s", (const char *)cli->advice->pdata[i]);
    if (cli_flag(cli, "timings"))
        report_timings(cli);
    status = cli->failed ? MAX(status, cli->failure) : status;
    g_autoptr(GString) json = json_finish(cli, status < cli->failure);
    if (json && !cli->wrote_bytes)
        print_text(cli, json);
    return status;
}

static int dispatch(Cli *cli, char **words)
{
    gboolean help = *words && g_str_equal(*words, "help");
    words += help;
    if (!*words || (options_ask_help(words) && **words == '-')) {
        help_print_commands(cli, NULL);
        return help || *words ? CLI_OK : CLI_USAGE;
    }
    if (g_str_equal(*words, "--version")) {
        cli_print(cli, "erakit %s", era_version());
        return CLI_OK;
    }
    if (**words == '-')
        return cli_usage(cli, "the command comes first, and %s after it", *words);

    gboolean group = commands_has_group(*words);
    if (group && (!words[1] || *words[1] == '-')) {
        help_print_commands(cli, *words);
        return help || options_ask_help(words) ? CLI_OK : CLI_USAGE;
    }
    g_autofree char *name = group ? g_strconcat(words[0], " ", words[1], NULL) : g_strdup(*words);
    const CliCommand *command = commands_find(name);
    if (!command)
        return refuse_unknown(cli, name);
    if (!help)
        return run_command(cli, command, words + 1 + group);
    help_print_command(cli, command);
    return CLI_OK;
}

static gboolean started_as_phxtool(const char *program)
{
    g_autofree char *name = name_without_ending(name_last_part(program), ".exe");
    return g_ascii_strcasecmp(name, "phxtool") == 0;
}

int main(int argc, char **argv)
{
    g_auto(GStrv) words = os_start_console(argv);
    if (!words[0])
        return CLI_USAGE;

    Cli cli = {.started = g_get_monotonic_time(), .failure = CLI_FAILED};
    progress_catch_interrupts(&cli);
    g_autoptr(EraTask) task = cli.task = era_task_new(progress_update, &cli);
    g_autoptr(GString) out = cli.out = g_string_new(NULL);
    g_autoptr(GPtrArray) advice = cli.advice = g_ptr_array_new();
    g_autoptr(GHashTable) options = cli.options =
        g_hash_table_new_full(hash_string, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GPtrArray) arguments = cli.arguments =
        g_ptr_array_new_null_terminated(1, g_free, TRUE);

    int status = started_as_phxtool(words[0])
                     ? run_command(&cli, commands_find("phxtool"), words + 1)
                     : dispatch(&cli, words + 1);
    print_flush(&cli);
    progress_erase(&cli);
    g_autoptr(GError) out_error = cli.out_error;
    if (out_error && !cli.failed)
        status = cli_fail(&cli, out_error);
    return status;
}
