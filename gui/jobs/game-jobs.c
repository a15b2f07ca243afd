#include "jobs/game-jobs.h"

#include "base/name.h"
#include "patcher.h"

#include <era/play.h>

static void note_patch(GuiJob *job, const PatcherPatch *patch)
{
    g_autofree char *message =
        g_strdup_printf("“%s” cannot be applied: %s", patch->title, patch->reason);
    gui_job_note(job, &(EraNote){ERA_SEVERITY_ERROR, message});
}

/* The executable is the first path, and the patches' names follow it. */
static gboolean run_apply(GuiJob *job, EraTask *task, GError **error)
{
    g_autoptr(PatcherReport) report =
        patcher_apply(job->paths[0], (const char *const *)job->paths + 1, error);
    if (!report)
        return FALSE;
    for (guint i = 0; i < report->n_patches; i++) {
        if (report->patches[i].selected && report->patches[i].reason)
            note_patch(job, &report->patches[i]);
    }
    if (report->changed && report->backup)
        gui_job_summarize(job, "Patched. The original is kept as %s",
                          name_last_part(report->backup));
    else if (report->complete)
        gui_job_summarize(job, report->changed ? "Patched" : "It was patched already");
    gui_job_set_result(job, report->path);
    return TRUE;
}

GuiJob *job_apply_patches(const char *executable, const char *patch)
{
    return gui_job_new(run_apply, JOB_CHANGES_GAME, JOB_PATHS(executable, patch), "Patch %s",
                       name_last_part(executable));
}

static gboolean run_restore_executable(GuiJob *job, EraTask *task, GError **error)
{
    g_autoptr(PatcherReport) report =
        patcher_restore(job->paths[0], (const char *const *)job->paths + 1, error);
    if (!report)
        return FALSE;
    const char *done = job->paths[1] ? "The patch is removed" : "The original is back";
    gui_job_summarize(job, "%s", report->changed ? done : "It was not patched");
    gui_job_set_result(job, report->path);
    return TRUE;
}

GuiJob *job_restore_executable(const char *executable, const char *patch)
{
    return gui_job_new(run_restore_executable, JOB_CHANGES_GAME, JOB_PATHS(executable, patch),
                       "Restore %s", name_last_part(executable));
}

static gboolean loads_unsigned_archives(const char *game)
{
    g_autofree char *executable = era_game_executable(game, NULL);
    g_autoptr(PatcherReport) report =
        executable ? patcher_status(executable, JOB_PATHS(PATCHER_SIGNATURE), NULL) : NULL;
    return report && report->complete;
}

static gboolean has_mods_on(const GuiJob *job)
{
    g_autoptr(EraModList) list = job->manifest ? era_mod_list_load(job->manifest, NULL) : NULL;
    for (guint i = 0; list && i < list->n_mods; i++) {
        if (list->mods[i]->enabled)
            return TRUE;
    }
    return FALSE;
}

static gboolean run_install(GuiJob *job, EraTask *task, GError **error)
{
    g_autofree char *game = era_game_locate(job->game, error);
    g_autoptr(EraInstalled) installed =
        game ? era_game_install(game, job->paths[0], job->force, task, error) : NULL;
    if (!installed)
        return FALSE;
    gui_job_summarize(job, installed->backup ? "Installed. The Game page can restore the original"
                                             : "Installed");
    gui_job_set_result(job, installed->path);
    if (has_mods_on(job)) {
        gui_job_note(job, &(EraNote){ERA_SEVERITY_INFO,
                                     "Where a mod that is on has the same file, the game takes the "
                                     "mod’s. Play Without Mods shows the archive alone."});
    }
    if (!installed->has_signature && !loads_unsigned_archives(game)) {
        gui_job_note(job, &(EraNote){ERA_SEVERITY_WARNING,
                                     "The game loads a rebuilt archive only once it is patched. "
                                     "Apply the patches on the Game page."});
    }
    return TRUE;
}

GuiJob *job_install_archive(const char *archive)
{
    return gui_job_new(run_install, JOB_CHANGES_GAME, JOB_PATHS(archive),
                       "Install %s into the game", name_last_part(archive));
}

static gboolean run_restore_archive(GuiJob *job, EraTask *task, GError **error)
{
    g_autofree char *game = era_game_locate(job->game, error);
    g_autofree char *path = game ? era_game_restore(game, job->paths[0], task, error) : NULL;
    if (!path)
        return FALSE;
    gui_job_summarize(job, "The original is back");
    gui_job_set_result(job, path);
    return TRUE;
}

GuiJob *job_restore_archive(const char *name)
{
    return gui_job_new(run_restore_archive, JOB_CHANGES_GAME, JOB_PATHS(name), "Restore %s", name);
}
