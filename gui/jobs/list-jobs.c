#include "jobs/list-jobs.h"

#include "base/fail.h"
#include "base/name.h"
#include "core/words.h"
#include "patcher.h"

#include <era/fix.h>

#define QUICK_CHANGE (JOB_QUICK | JOB_CHANGES_GAME | JOB_REPEATABLE)

gboolean job_need_manifest(GuiJob *job, GError **error)
{
    if (!job->manifest)
        job->manifest = era_manifest_locate(era_workspace_options(job->workspace)->manifest,
                                            job->game, NULL, NULL);
    return job->manifest ||
           fail_kind(error, ERA_ERROR, ERA_ERROR_NO_GAME, "no-manifest",
                     "The folder in which the game keeps its list of mods is not known yet");
}

static gboolean pass_notes_on(GuiJob *job, const EraTask *task, gboolean done)
{
    for (guint i = 0; era_task_note(task, i); i++) {
        const EraNote *note = era_task_note(task, i);
        if (note->severity == ERA_SEVERITY_ERROR || !note->file)
            gui_job_note(job, note);
    }
    return done;
}

gboolean job_change_list(GuiJob *job, EraListChange change, GError **error)
{
    g_autoptr(EraTask) task = era_task_new(NULL, NULL);
    change.force = job->force;
    return job_need_manifest(job, error) &&
           pass_notes_on(job, task, era_mod_list_change(job->workspace, &change, task, error));
}

/* The job's paths are the mod and the pattern, where "" stands for none. */
static gboolean run_list(GuiJob *job, EraTask *task, GError **error)
{
    const EraListChange change = {(EraListAction)GPOINTER_TO_INT(job->data), job->paths[0],
                                  job->paths[1], (guint)job->number};
    if (!job_change_list(job, change, error))
        return FALSE;
    if (change.action == ERA_LIST_REMOVE)
        gui_job_summarize(job, "Removed from the list. Its files are still there");
    return TRUE;
}

GuiJob *job_list(EraListAction action, const char *mod, const char *pattern)
{
    static const char *const titles[] = {
        [ERA_LIST_UPDATE] = "Merge the mods",
        [ERA_LIST_ENABLE] = "Turn the mod on",
        [ERA_LIST_DISABLE] = "Turn the mod off",
        [ERA_LIST_REMOVE] = "Remove the mod",
        [ERA_LIST_MOVE] = "Move the mod",
        [ERA_LIST_CHOOSE] = "Choose the winner",
        [ERA_LIST_FORGET] = "Forget the choice",
        [ERA_LIST_PAUSE] = "Turn the mods off",
        [ERA_LIST_RESUME] = "Turn the mods on again",
    };
    GuiJob *job =
        gui_job_new(run_list, QUICK_CHANGE, JOB_PATHS(mod ? mod : "", pattern ? pattern : ""), "%s",
                    titles[action]);
    job->data = GINT_TO_POINTER(action);
    return job;
}

GuiJob *job_move_mod(const char *mod, guint index)
{
    GuiJob *job = job_list(ERA_LIST_MOVE, mod, NULL);
    job->number = (int)index;
    return job;
}

static gboolean run_update_quietly(GuiJob *job, EraTask *task, GError **error)
{
    job->number =
        era_mod_list_change(job->workspace, &(EraListChange){ERA_LIST_UPDATE}, NULL, NULL);
    return TRUE;
}

GuiJob *job_update_quietly(void)
{
    return gui_job_new(run_update_quietly, JOB_QUICK, NULL, "Merge the mods");
}

static EraModList *load_list(GuiJob *job, GError **error)
{
    return job_need_manifest(job, error) ? era_mod_list_load(job->manifest, error) : NULL;
}

static gboolean run_save_profile(GuiJob *job, EraTask *task, GError **error)
{
    g_autoptr(EraModList) list = load_list(job, error);
    if (!list || !era_profile_save(list, job->paths[0], job->force, error))
        return FALSE;
    gui_job_summarize(job, "Saved the profile “%s”", job->paths[0]);
    return TRUE;
}

GuiJob *job_save_profile(const char *name)
{
    return gui_job_new(run_save_profile, QUICK_CHANGE, JOB_PATHS(name), "Save the profile “%s”",
                       name);
}

static gboolean run_use_profile(GuiJob *job, EraTask *task, GError **error)
{
    g_autoptr(EraTask) own = era_task_new(NULL, NULL);
    if (!pass_notes_on(job, own,
                       era_profile_use(job->workspace, job->paths[0], job->force, own, error))) {
        job->offer = "Install a Mod…";
        job->offer_action = "win.install-mod";
        return FALSE;
    }
    gui_job_summarize(job, "The game now loads “%s”", job->paths[0]);
    return TRUE;
}

GuiJob *job_use_profile(const char *name)
{
    return gui_job_new(run_use_profile, QUICK_CHANGE, JOB_PATHS(name), "Switch to “%s”", name);
}

static gboolean run_remove_profile(GuiJob *job, EraTask *task, GError **error)
{
    g_autoptr(EraModList) list = load_list(job, error);
    if (!list || !era_profile_remove(list, job->paths[0], error))
        return FALSE;
    gui_job_summarize(job, "Removed the profile “%s”. Its mods are still there", job->paths[0]);
    return TRUE;
}

GuiJob *job_remove_profile(const char *name)
{
    return gui_job_new(run_remove_profile, QUICK_CHANGE, JOB_PATHS(name), "Remove the profile “%s”",
                       name);
}

static gboolean run_prepare_play(GuiJob *job, EraTask *task, GError **error)
{
    job->data =
        era_play_prepare(job->workspace, job->number, patcher_lacks_signature_patch, NULL, error);
    return job->data != NULL;
}

GuiJob *job_prepare_play(gboolean without_mods)
{
    GuiJob *job =
        gui_job_new(run_prepare_play, JOB_QUICK | JOB_CHANGES_GAME, NULL, "Get ready to play");
    job->number = without_mods;
    job->free_data = (GDestroyNotify)era_play_free;
    return job;
}

static gboolean run_fix_errors(GuiJob *job, EraTask *task, GError **error)
{
    g_autoptr(GPtrArray) rules = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (guint i = 0; era_check_rule(i); i++)
        if (era_check_rule(i)->severity == ERA_SEVERITY_ERROR)
            g_ptr_array_add(rules, (char *)era_check_rule(i)->name);
    const EraCheckOptions options = {.rules = (const char *const *)rules->pdata};
    g_autoptr(EraWorkspace) workspace = era_workspace_with_mod(job->workspace, job->paths[0]);
    g_autoptr(EraChanges) changes = era_changes_begin(workspace, error);
    guint count = 0;
    if (!changes || !era_changes_fix(changes, &options, &count, task, error) ||
        !era_changes_commit(changes, task, error))
        return FALSE;
    g_autofree char *mistakes = words_count(count, "mistake");
    gui_job_summarize(job, "Corrected %s. Press Play again", mistakes);
    return TRUE;
}

GuiJob *job_fix_errors(const char *folder)
{
    return gui_job_new(run_fix_errors, QUICK_CHANGE, JOB_PATHS(folder), "Correct %s",
                       name_last_part(folder));
}
