#include "jobs/file-jobs.h"

#include "base/fail.h"
#include "base/name.h"
#include "core/words.h"
#include "system/os.h"

#include <era/assets.h>
#include <era/documents.h>

static gboolean report_extraction(GuiJob *job, EraExtractResult *result)
{
    if (!result)
        return FALSE;
    g_autofree char *files = words_count(result->files, "file");
    g_autofree char *folder = words_path(result->folder);
    gui_job_summarize(job, "%s in %s", files, folder);
    gui_job_set_result(job, result->folder);
    return TRUE;
}

static gboolean run_extract(GuiJob *job, EraTask *task, GError **error)
{
    g_autoptr(EraArchive) archive = era_archive_open(job->paths[0], error);
    if (!archive)
        return FALSE;
    g_autofree char *beside = g_path_get_dirname(job->paths[0]);
    EraExtractOptions options = {
        .parent = job->settings->extract_folder ? job->settings->extract_folder : beside,
        .data_only = job->settings->data_only,
        .raw = job->settings->raw,
        .skip_verify = job->settings->skip_verify,
        .existing = job->force ? ERA_EXISTING_REPLACE : ERA_EXISTING_REFUSE,
    };
    g_autoptr(EraExtractResult) result = era_archive_extract(archive, &options, task, error);
    return report_extraction(job, result);
}

GuiJob *job_extract(const char *archive)
{
    return gui_job_new(run_extract, 0, JOB_PATHS(archive), "Extract %s", name_last_part(archive));
}

static gboolean run_extract_names(GuiJob *job, EraTask *task, GError **error)
{
    const GameState *state = job->data;
    EraExtractOptions options = {
        .output = job->output,
        .only = (const char *const *)job->paths,
        .raw = job->settings->raw,
        .existing = job->force ? ERA_EXISTING_REPLACE : ERA_EXISTING_REFUSE,
    };
    g_autoptr(EraExtractResult) result = era_game_extract(state->game, &options, task, error);
    return report_extraction(job, result);
}

static GuiJob *with_state(GuiJob *job, GameState *state, const char *output)
{
    job->data = game_state_ref(state);
    job->free_data = game_state_unref;
    job->output = g_strdup(output);
    return job;
}

GuiJob *job_extract_names(GameState *state, const char *const *names, const char *output)
{
    g_autofree char *what = words_paths(names, "file");
    return with_state(gui_job_new(run_extract_names, 0, names, "Extract %s", what), state, output);
}

static char *build_output(const GuiJob *job)
{
    if (!job->settings->build_folder)
        return NULL;
    g_autofree char *base = g_path_get_basename(job->paths[0]);
    g_autofree char *stem = name_without_ending(base, ".eradef");
    g_autofree char *name = g_strconcat(stem, ".era", NULL);
    return g_build_filename(job->settings->build_folder, name, NULL);
}

static gboolean run_build(GuiJob *job, EraTask *task, GError **error)
{
    g_autofree char *output = build_output(job);
    EraBuildOptions options = {
        .output = output,
        .x360 = job->settings->x360,
        .force = job->force,
        .cautious = TRUE,
    };
    g_autoptr(EraWorkspace) bare = era_workspace_with_mod(job->workspace, NULL);
    g_autoptr(EraGame) game = era_workspace_game(bare, ERA_VIEW_BASE, NULL, NULL);
    g_autoptr(EraBuildResult) result = era_game_build(game, job->paths[0], &options, task, error);
    if (!result)
        return FALSE;

    g_autofree char *files = words_count(result->files, "file");
    g_autofree char *path = words_path(result->path);
    gui_job_summarize(job, "%s in %s", files, path);
    if (result->backup) {
        gui_job_summarize(job, "%s. The original is kept as %s", job->summary,
                          name_last_part(result->backup));
    }
    gui_job_set_result(job, result->path);

    if (game) {
        job->offer = "Install into the Game";
        job->offer_action = "win.install-archive";
    }
    return TRUE;
}

GuiJob *job_build(const char *input)
{
    return gui_job_new(run_build, JOB_CHANGES_GAME, JOB_PATHS(input), "Build %s",
                       name_last_part(input));
}

static gboolean run_verify(GuiJob *job, EraTask *task, GError **error)
{
    g_autoptr(EraArchive) archive = era_archive_open(job->paths[0], error);
    if (!archive || !era_archive_verify(archive, NULL, task, error))
        return FALSE;
    g_autofree char *files = words_count(era_archive_count(archive), "file");
    gui_job_summarize(job, "No damage in %s", files);
    return TRUE;
}

GuiJob *job_verify(const char *archive)
{
    return gui_job_new(run_verify, 0, JOB_PATHS(archive), "Verify %s", name_last_part(archive));
}

static gboolean report_file(GuiJob *job, const char *path)
{
    g_autofree char *shown = words_path(path);
    gui_job_summarize(job, "Saved as %s", shown);
    gui_job_set_result(job, path);
    return TRUE;
}

static gboolean run_copy_archive(GuiJob *job, EraTask *task, GError **error)
{
    g_autoptr(EraArchive) archive = era_archive_open(job->paths[0], error);
    return archive &&
           era_archive_save(archive, job->output, job->number, job->force, task, error) &&
           report_file(job, job->output);
}

GuiJob *job_copy_archive(const char *archive, const char *output, gboolean encrypted)
{
    GuiJob *job = gui_job_new(run_copy_archive, 0, JOB_PATHS(archive), "%s %s",
                              encrypted ? "Encrypt" : "Decrypt", name_last_part(archive));
    job->output = g_strdup(output);
    job->number = encrypted;
    job->force = TRUE; /* the file chooser has asked */
    return job;
}

static void report_count(GuiJob *job, guint count)
{
    if (count == 0)
        return;
    g_autofree char *files = words_count(count, "file");
    gui_job_summarize(job, "%s converted", files);
    gui_job_set_result(job, job->paths[0]);
}

static gboolean run_convert(GuiJob *job, EraTask *task, GError **error)
{
    EraConvertOptions options = {
        .format = (XmbFormat)job->number,
        .force = job->force,
        .cautious = TRUE,
    };
    if (options.format == XMB_FORMAT_XMB && job->settings->x360)
        options.format = XMB_FORMAT_XMB_X360;
    guint count = 0;
    gboolean done =
        era_documents_convert((const char *const *)job->paths, &options, &count, task, error);
    report_count(job, count);
    if (done && count == 0)
        gui_job_summarize(job, "There was nothing to convert");
    return done;
}

static GuiJob *job_convert(const char *const *paths, XmbFormat format, const char *form)
{
    g_autofree char *what = words_paths(paths, os_kind(paths[0]) == OS_FOLDER ? "folder" : "file");
    GuiJob *job = gui_job_new(run_convert, JOB_CHANGES_GAME, paths, "Convert %s to %s", what, form);
    job->number = (int)format;
    return job;
}

GuiJob *job_to_xml(const char *const *paths)
{
    return job_convert(paths, XMB_FORMAT_XML, "XML");
}

GuiJob *job_to_xmb(const char *const *paths)
{
    return job_convert(paths, XMB_FORMAT_XMB, "XMB");
}

static gboolean run_trash(GuiJob *job, EraTask *task, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(job->paths[0]);
    if (!g_file_trash(file, NULL, error))
        return FALSE;
    gui_job_summarize(job, "Moved %s to the trash", name_last_part(job->paths[0]));
    return TRUE;
}

GuiJob *job_trash(const char *path)
{
    return gui_job_new(run_trash, JOB_QUICK | JOB_CHANGES_GAME, JOB_PATHS(path),
                       "Move %s to the trash", name_last_part(path));
}

static char *run_action_on(const GuiJob *job, const char *path, EraTask *task, GError **error)
{
    g_autoptr(GPtrArray) actions = era_asset_actions(path);
    /* A model's textures and a map's terrain may lie there. */
    g_autoptr(EraGame) game = era_workspace_game(job->workspace, ERA_VIEW_LOADED, NULL, NULL);
    const EraAssetOptions options = {.force = job->force, .game = game};
    for (guint i = 0; i < actions->len; i++) {
        const EraAssetAction *action = actions->pdata[i];
        if (g_str_equal(action->title, job->data))
            return era_asset_action_run(action, &options, task, error);
    }
    return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                     "%s: the file has changed since it was opened; open it again", path);
}

static gboolean run_asset_action(GuiJob *job, EraTask *task, GError **error)
{
    guint count = 0;
    for (char **path = job->paths; *path; path++) {
        GError *failure = NULL;
        g_autofree char *written = run_action_on(job, *path, task, &failure);
        if (written && ++count == 1)
            report_file(job, written);
        else if (written)
            report_count(job, count);
        else if (!gui_job_go_on_after(job, failure, error))
            return FALSE;
    }
    return TRUE;
}

GuiJob *job_asset_action(const char *const *paths, const char *title)
{
    g_autofree char *what = words_paths(paths, "file");
    GuiJob *job = gui_job_new(run_asset_action, JOB_CHANGES_GAME, paths, "%s: %s", what, title);
    job->data = g_strdup(title);
    job->free_data = g_free;
    return job;
}

typedef struct {
    EraGame *game;
    const EraFile *file;
} Export;

static void export_free(gpointer data)
{
    era_game_free(((Export *)data)->game);
    g_free(data);
}

static gboolean run_export_asset(GuiJob *job, EraTask *task, GError **error)
{
    const Export *export = job->data;
    /* The file chooser has asked. */
    const EraAssetOptions options = {.force = TRUE, .game = export->game};
    return era_asset_export(export->file, job->output, &options, task, error) &&
           report_file(job, job->output);
}

GuiJob *job_export_asset(EraGame *game, const EraFile *file, const char *output)
{
    GuiJob *job = gui_job_new(run_export_asset, 0, NULL, "Export %s", name_last_part(file->name));
    job->data = g_memdup2(&(Export){era_game_ref(game), file}, sizeof(Export));
    job->free_data = export_free;
    job->output = g_strdup(output);
    return job;
}
