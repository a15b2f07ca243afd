/* The text for a bug report. Any name that a person chose may be their own, so it is made of
 * numbers, our own words and the names of the game's own files. */
#include <era/report.h>

#include "core/task.h"
#include "game/path.h"
#include "game/steam.h"

#include <era/check.h>
#include <era/mod.h>
#include <era/play.h>

#define MOST_ERRORS 20

typedef struct {
    GString *text;
    EraTask *task; /* its notes name paths, so it is not the caller's */
} Report;

static const char *kind_of(const GError *failure)
{
    const char *kind = xmb_error_kind(failure);
    return kind ? kind : "failed";
}

/* What about a path is said to keep the game from loading mods. */
static void add_place(GString *text, const char *path)
{
    if (path_has_part(path, "compatdata"))
        g_string_append(text, ", under Proton");
    if (path_is_within(path, STEAM_CARDS))
        g_string_append(text, ", on a card");
    if (!g_str_is_ascii(path))
        g_string_append(text, ", with letters beyond ASCII in its path");
}

static void add_game(GString *text, const char *folder, EraDescribeProgramFunc describe_program)
{
    static const char *const editions[] = {
        [ERA_EDITION_UNKNOWN] = "unknown edition",
        [ERA_EDITION_STEAM] = "Steam",
        [ERA_EDITION_STORE] = "Microsoft Store",
    };
    g_string_append_printf(text, "Game: %s", editions[era_game_edition(folder)]);
    add_place(text, folder);
    g_string_append_c(text, '\n');
    if (describe_program) {
        g_autofree char *path = era_game_executable(folder, NULL);
        g_autofree char *program = path ? describe_program(path) : NULL;
        g_string_append_printf(text, "Program: %s\n", program ? program : "not found");
    }
}

static void add_archives(GString *text, const EraGame *game)
{
    const EraGameInfo *info = era_game_info(game);
    g_auto(GStrv) replaced = era_game_replaced(info->path);
    g_string_append_printf(text, "Archives: %u replaced, %u of maps\n", g_strv_length(replaced),
                           g_strv_length((char **)info->maps));
    /* No map is mounted, so each of these has one of the game's own names. */
    const EraLayer *layer;
    for (guint i = 0; (layer = era_game_layer(game, i)) && layer->archive; i++) {
        gboolean is_replaced = g_strv_contains((const char *const *)replaced, layer->name);
        g_string_append_printf(text, "  %s: %u files%s\n", layer->name, layer->files,
                               is_replaced ? ", replaced" : "");
    }
}

static void add_mods(GString *text, const char *manifest)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(EraModList) list = era_mod_list_load(manifest, &failure);
    if (!list) {
        g_string_append_printf(text, "Mods: the list cannot be read (%s)\n", kind_of(failure));
        return;
    }
    g_string_append_printf(text, "Mods: %u listed%s%s", list->n_mods,
                           list->merged ? ", merged" : "", list->paused ? ", paused" : "");
    add_place(text, manifest);
    g_string_append_c(text, '\n');
    for (guint i = 0; i < list->n_mods; i++) {
        const EraListedMod *mod = list->mods[i];
        g_string_append_printf(text, "  %u: %s, %s", i + 1, mod->enabled ? "on" : "off",
                               era_line_state_name(mod->state));
        add_place(text, mod->folder);
        g_string_append_c(text, '\n');
    }
}

static void add_loose_files(const Report *report, const EraGame *game)
{
    g_autoptr(EraModStatus) status = era_mod_status(game, report->task, NULL);
    if (status)
        g_string_append_printf(report->text,
                               "Loose files: %u, and %u in several folders\nFingerprint: %s\n",
                               status->n_files, status->n_overlaps, status->fingerprint);
}

static void add_errors(GString *text, const EraCheck *check)
{
    for (guint i = 0, told = 0; i < check->n_findings && told < MOST_ERRORS; i++) {
        const EraFinding *finding = &check->findings[i];
        if (finding->severity != ERA_SEVERITY_ERROR)
            continue;
        const EraFile *original = era_file_original(finding->file);
        g_string_append_printf(text, "  error in %s, line %u: %s\n",
                               original ? original->key : "a new file", finding->line,
                               finding->rule);
        told++;
    }
}

static void add_findings(const Report *report, const EraGame *game)
{
    g_autoptr(EraCheck) check = era_check_game(game, NULL, report->task, NULL);
    if (!check)
        return;
    g_string_append_printf(report->text, "Check: errors %u, warnings %u\n", check->errors,
                           check->warnings);
    const EraCheckRule *rule;
    for (guint r = 0; (rule = era_check_rule(r)); r++) {
        guint count = 0;
        for (guint i = 0; i < check->n_findings; i++)
            count += check->findings[i].severity != ERA_SEVERITY_INFO &&
                     g_str_equal(check->findings[i].rule, rule->name);
        if (count > 0)
            g_string_append_printf(report->text, "  %s: %u\n", rule->name, count);
    }
    add_errors(report->text, check);
}

static void add_notes(const Report *report)
{
    const EraNote *note;
    for (guint i = 0; i < MOST_ERRORS && (note = era_task_note(report->task, i)); i++)
        if (note->severity != ERA_SEVERITY_INFO)
            g_string_append_printf(report->text, "%s while reading: %s\n",
                                   note->severity == ERA_SEVERITY_ERROR ? "Error" : "Warning",
                                   note->kind ? note->kind : "other");
}

static void add_install(const Report *report, const EraReportOptions *options)
{
    g_autofree char *folder = era_game_locate(options->game, NULL);
    if (folder)
        add_game(report->text, folder, options->describe_program);
    else
        g_string_append(report->text, "Game: not found\n");

    g_autofree char *manifest = era_manifest_locate(options->manifest, folder, NULL, NULL);
    if (manifest)
        add_mods(report->text, manifest);
    else
        g_string_append(report->text, "Mods: the place of the list was not found\n");
    if (!folder)
        return;

    g_autoptr(GError) failure = NULL;
    const EraGameOptions loaded = {
        .folder = folder, .manifest = manifest, .enabled_mods = manifest != NULL};
    g_autoptr(EraGame) game = era_game_open(&loaded, report->task, &failure);
    if (!game) {
        g_string_append_printf(report->text, "The game cannot be read (%s)\n", kind_of(failure));
        return;
    }
    add_archives(report->text, game);
    add_loose_files(report, game);
    add_findings(report, game);
    add_notes(report);
}

static gboolean goes_on(const char *phase, guint64 done, guint64 total, gpointer task)
{
    return task_advance(task, 0, NULL);
}

char *era_report_text(const EraReportOptions *options, EraTask *task, GError **error)
{
    if (!task_begin(task, "checking", 0, error))
        return NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *system = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
    g_string_append_printf(text, "erakit %s\nSystem: %s\n", era_version(),
                           system ? system : "not known");

    g_autoptr(EraTask) own = era_task_new(goes_on, task);
    era_task_set_jobs(own, task_jobs(task));
    add_install(&(Report){text, own}, options ? options : &(EraReportOptions){0});
    return task_advance(task, 0, error) ? g_string_free(g_steal_pointer(&text), FALSE) : NULL;
}
