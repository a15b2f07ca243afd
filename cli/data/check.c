#include "base/hash.h"
#include "data/data.h"
#include "edit/changes.h"
#include "game/open.h"

#include <era/fix.h>

/* Of more findings of one kind than MANY, the terminal shows the first FEW. */
#define MANY 20
#define FEW 5

static const char *const SEVERITIES[] = {
    [ERA_SEVERITY_INFO] = "info",
    [ERA_SEVERITY_WARNING] = "warning",
    [ERA_SEVERITY_ERROR] = "error",
};

/* The findings of one severity, rule and topic. */
typedef struct {
    guint first;
    guint count;
    guint seen;
} Kind;

static void print_finding(Cli *cli, const EraFinding *finding)
{
    g_autofree char *place = place_describe(finding->file, finding->line);
    g_autofree char *column =
        finding->column ? g_strdup_printf(" (column %u)", finding->column) : NULL;
    cli_print(cli, "%s: %s: %s%s", place, SEVERITIES[finding->severity], finding->message,
              column ? column : "");
}

static void add_finding_json(Cli *cli, const EraCheck *check, guint index)
{
    const EraFinding *finding = &check->findings[index];
    cli_json_object(cli, NULL);
    cli_json_text(cli, "severity", SEVERITIES[finding->severity]);
    cli_json_text(cli, "rule", finding->rule);
    place_add_json(cli, finding->file, finding->line);
    cli_json_number(cli, "column", finding->column);
    cli_json_text(cli, "record", finding->record);
    cli_json_text(cli, "name", finding->name);
    cli_json_text(cli, "suggestion", finding->suggestion);
    cli_json_text(cli, "message", finding->message);
    cli_json_flag(cli, "in_game", finding->in_game);
    cli_json_text(cli, "topic", era_check_topic(check, index));
    cli_json_text(cli, "fix", era_check_fix_label(check, index));
    cli_json_end(cli);
}

/* The kind of each finding, which `kinds` owns. */
static Kind **sort_into_kinds(const EraCheck *check, GHashTable *kinds)
{
    Kind **of = g_new(Kind *, check->n_findings);
    for (guint i = 0; i < check->n_findings; i++) {
        g_autofree char *key = g_strdup_printf("%d %s %s", check->findings[i].severity,
                                               check->findings[i].rule, era_check_topic(check, i));
        of[i] = g_hash_table_lookup(kinds, key);
        if (!of[i]) {
            of[i] = g_memdup2(&(Kind){.first = i}, sizeof(Kind));
            g_hash_table_insert(kinds, g_steal_pointer(&key), of[i]);
        }
        of[i]->count++;
    }
    return of;
}

static void report_findings(Cli *cli, const EraCheck *check)
{
    g_autoptr(GHashTable) kinds = g_hash_table_new_full(hash_string, g_str_equal, g_free, g_free);
    g_autofree Kind **of = sort_into_kinds(check, kinds);
    gboolean sums_up = !cli_texts(cli, "rule");
    cli_json_array(cli, "findings");
    for (guint i = 0; i < check->n_findings; i++) {
        add_finding_json(cli, check, i);
        if (!sums_up || of[i]->count <= MANY || of[i]->seen++ < FEW)
            print_finding(cli, &check->findings[i]);
    }
    cli_json_end(cli);
    for (guint i = 0; sums_up && i < check->n_findings; i++) {
        const EraFinding *finding = &check->findings[i];
        const char *topic = era_check_topic(check, i);
        if (of[i]->first == i && of[i]->count > MANY)
            cli_print(cli, "%s: %u more like these%s%s%s; list them with --rule %s",
                      SEVERITIES[finding->severity], of[i]->count - FEW, *topic ? " (" : "", topic,
                      *topic ? ")" : "", finding->rule);
    }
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
    const guint counts[] = {check->errors, check->warnings, check->infos};
    static const char *const nouns[] = {"error", "warning", "remark"};
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0, left = check->n_findings; i < G_N_ELEMENTS(counts); left -= counts[i++])
        if (counts[i])
            g_string_append_printf(found, "%s%u %s%s",
                                   !found->len        ? ""
                                   : left > counts[i] ? ", "
                                                      : " and ",
                                   counts[i], nouns[i], cli_plural(counts[i]));
    if (found->len && check->fixable && !cli_flag(cli, "fix"))
        cli_say(cli, "Found %s. --fix corrects %u.", found->str, check->fixable);
    else if (found->len)
        cli_say(cli, "Found %s.", found->str);
    else if (has_mods(game) || cli_flag(cli, "all"))
        cli_say(cli, "Found no problems.");
    else
        cli_say(cli,
                "No mod is enabled. Name a mod's folder, or check the game itself with --all.");
}

static int check_game(Cli *cli, const EraGame *game, const EraCheckOptions *options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraCheck) check = era_check_game(game, options, cli_task(cli), &error);
    if (!check)
        return cli_fail(cli, error);
    report_findings(cli, check);
    cli_json_number(cli, "errors", check->errors);
    cli_json_number(cli, "warnings", check->warnings);
    cli_json_number(cli, "infos", check->infos);
    summarise(cli, game, check);
    return check->errors || (cli_flag(cli, "strict") && check->warnings) ? CLI_FAILED : CLI_OK;
}

/* What is left afterwards is reported as usual. */
static int fix_mod(Cli *cli, const char *mod, EraCheckOptions *options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraChanges) changes = cli_changes_begin(cli, mod, &error);
    guint count = 0;
    /* Without a task, since the last check gives the same notes. */
    if (!changes || !era_changes_fix(changes, options, &count, NULL, &error))
        return cli_fail(cli, error);
    const EraGame *game = era_changes_game(changes, cli_task(cli), &error);
    if (!game || !cli_changes_commit(cli, changes, &error))
        return cli_fail(cli, error);
    const char *const *messages = era_changes_messages(changes);
    cli_json_texts(cli, "fixed", messages);
    for (guint i = 0; messages[i] && (count <= MANY || i < FEW); i++)
        cli_say(cli, "%s", messages[i]);
    if (!cli_flag(cli, "dry-run"))
        cli_say(cli, "Corrected %u mistake%s.%s", count, cli_plural(count),
                count ? " `erakit mod undo` takes that back." : "");
    g_autofree const EraFile **still_there = era_game_match(game, options->only, NULL);
    if (!still_there)
        options->only = NULL;
    return check_game(cli, game, options);
}

int run_check(Cli *cli)
{
    EraCheckOptions options = {.all = cli_flag(cli, "all"),
                               .rules = cli_texts(cli, "rule"),
                               .only = cli_texts(cli, "only")};
    if (cli_flag(cli, "fix") && (!cli_argument(cli, 0) || cli_argument(cli, 1)))
        return cli_usage(cli, "--fix takes one mod's folder");
    if (cli_flag(cli, "dry-run") && !cli_flag(cli, "fix"))
        return cli_usage(cli, "--dry-run goes with --fix");
    if (cli_flag(cli, "fix"))
        return fix_mod(cli, cli_argument(cli, 0), &options);
    g_autoptr(GError) error = NULL;
    g_autoptr(EraGame) game = cli_open_game(cli, cli_arguments(cli), &error);
    return game ? check_game(cli, game, &options) : cli_fail(cli, error);
}
