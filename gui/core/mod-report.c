#include "core/mod-report.h"

#include "core/object.h"
#include "core/rows.h"

ModReport *mod_report_of_mod(GameState *state, const char *mod, gboolean wants_changes)
{
    ModReport *report = g_new(ModReport, 1);
    *report = (ModReport){
        .state = game_state_ref(state), .mod = g_strdup(mod), .wants_changes = wants_changes};
    return report;
}

ModReport *mod_report_of_text(GameState *state, const char *path, GBytes *text, gboolean xml)
{
    ModReport *report = mod_report_of_mod(state, NULL, TRUE);
    report->path = g_strdup(path);
    report->text = g_bytes_ref(text);
    report->xml = xml;
    return report;
}

void mod_report_free(gpointer data)
{
    ModReport *report = data;
    game_state_unref(report->state);
    g_free(report->mod);
    g_free(report->path);
    g_bytes_unref(report->text);
    items_free(report->files);
    items_free(report->findings);
    items_free(report->changes);
    g_clear_pointer(&report->check, era_check_free);
    g_clear_pointer(&report->game, era_game_free);
    g_free(report);
}

static EraGame *open_mod(const ModReport *report, EraTask *task, GError **error)
{
    g_autoptr(EraWorkspace) workspace =
        era_workspace_with_mod(report->state->workspace, report->mod);
    return era_workspace_game(workspace, ERA_VIEW_MOD, task, error);
}

static gboolean report_on_mod(ModReport *report, EraTask *task, GError **error)
{
    g_autoptr(EraGame) game = open_mod(report, task, error);
    g_autoptr(EraCheck) check = game ? era_check_game(game, NULL, task, error) : NULL;
    if (!check)
        return FALSE;
    report->findings = rows_of_findings(check);
    report->files = rows_of_mod_files(game, check, task, error);
    if (!report->files || !report->wants_changes)
        return report->files != NULL;
    const EraPatchOptions options = {.manifest = report->state->snapshot->manifest_path,
                                     .language = era_game_language(game)};
    g_autoptr(EraPatchNotes) notes = era_patch_notes_new(game, report->mod, &options, task, error);
    if (notes)
        report->changes = rows_of_patch_notes(notes, game, NULL);
    return notes != NULL;
}

static void check_form(ModReport *report)
{
    report->findings = items_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(XmbDocument) document =
        report->xml ? xmb_document_parse(report->text, report->path, &error) : NULL;
    if (document || !error)
        return;
    guint line = 0;
    g_free(xmb_error_locate(error, &line, NULL));
    GuiItem *item = items_add(report->findings, report->path, xmb_error_cause(error), NULL);
    g_autofree char *place = g_strdup_printf("line %u", line);
    item->number = line;
    gui_item_set_tag(item, line ? place : NULL);
    gui_item_set_severity(item, ERA_SEVERITY_ERROR);
}

/* The library may spell the path otherwise than the editor does. */
static void claim_findings(const ModReport *report, const EraFile *file)
{
    for (guint i = 0; i < report->findings->len; i++) {
        GuiItem *item = report->findings->pdata[i];
        if (g_strcmp0(item->key, file->path) == 0)
            text_set(&item->key, report->path);
    }
}

static gboolean report_on_text(ModReport *report, EraTask *task, GError **error)
{
    g_autofree char *name = NULL;
    const EraMod *mod = era_snapshot_mod_of_file(report->state->snapshot, report->path, &name);
    report->mod = mod ? g_strdup(mod->folder) : NULL;
    g_autoptr(EraGame) game = mod && name ? open_mod(report, task, NULL) : NULL;
    const EraFile *file = game ? era_game_find(game, name, NULL) : NULL;
    if (!file || !file->path) {
        check_form(report);
        report->no_changes = "Only the files of a mod are compared with the game";
        return TRUE;
    }
    g_autoptr(EraCheck) check = era_check_game(game, NULL, task, error);
    if (!check)
        return FALSE;
    report->findings = rows_of_findings(check);
    claim_findings(report, file);
    g_autoptr(EraDiff) diff = era_diff_content(game, name, report->text, task, NULL);
    report->changes = diff ? rows_of_differences(diff, report->path) : NULL;
    report->no_changes = "The changes show again once the file is well-formed";
    report->check = g_steal_pointer(&check);
    report->game = g_steal_pointer(&game);
    report->file = file;
    return TRUE;
}

gboolean mod_report_run(gpointer data, EraTask *task, GError **error)
{
    ModReport *report = data;
    return report->text ? report_on_text(report, task, error) : report_on_mod(report, task, error);
}
