#include "jobs/mod-jobs.h"

#include "base/name.h"
#include "core/game-state.h"
#include "core/words.h"
#include "jobs/list-jobs.h"
#include "system/os.h"
#include "system/output.h"

#include <era/mod.h>

#define FIRST_MOD "My Mod"
#define QUICK_CHANGE (JOB_QUICK | JOB_CHANGES_GAME)

/* While the list of mods has no place, a mod lies with the user's own data, so that no edit has to
 * wait for that. */
static char *place_for_mod(GuiJob *job, const char *title)
{
    g_autofree char *parent = job_need_manifest(job, NULL)
                                  ? era_mod_default_parent(job->manifest)
                                  : g_build_filename(g_get_user_data_dir(), "erakit", "Mods", NULL);
    g_autofree char *name = era_mod_folder_name(title);
    return g_build_filename(parent, name, NULL);
}

/* Whatever is wrong with the other mods must not cost the edit that is being made. */
static void list_own_mod(GuiJob *job, const EraMod *mod)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *mark = g_build_filename(mod->folder, WAITING_MARK, NULL);
    if (job->manifest ? job_change_list(job, (EraListChange){ERA_LIST_ENABLE, mod->folder}, &error)
                      : output_save(mark, "", 0, OUTPUT_REPLACE, &error))
        return;
    g_autofree char *message =
        g_strdup_printf("“%s” is saved, but not turned on: %s", mod->title, error->message);
    gui_job_note(job, &(EraNote){ERA_SEVERITY_WARNING, message});
}

static gboolean run_end_waiting(GuiJob *job, EraTask *task, GError **error)
{
    g_autofree char *mark = g_build_filename(job->paths[0], WAITING_MARK, NULL);
    os_remove(mark);
    return job_change_list(job, (EraListChange){ERA_LIST_ENABLE, job->paths[0]}, error);
}

GuiJob *job_end_waiting(const char *folder)
{
    return gui_job_new(run_end_waiting, QUICK_CHANGE | JOB_REPEATABLE, JOB_PATHS(folder),
                       "Turn the mod on");
}

/* A mod of this title that is there already is taken up again. */
static EraMod *start_mod(GuiJob *job, const EraModOptions *options, EraTask *task, GError **error)
{
    g_autofree char *folder = place_for_mod(job, options->title);
    g_autoptr(EraMod) mod = era_mod_detect(folder) ? era_mod_load(folder, task, error)
                                                   : era_mod_create(folder, options, error);
    if (!mod)
        return NULL;
    list_own_mod(job, mod);
    gui_job_pick_mod(job, mod->folder);
    return g_steal_pointer(&mod);
}

EraMod *job_need_mod(GuiJob *job, EraTask *task, GError **error)
{
    if (!job->settings->mod || os_kind(job->settings->mod) != OS_FOLDER)
        return start_mod(job, &(EraModOptions){.title = FIRST_MOD}, task, error);
    /* A commit keeps a merge current, but without one the edit could hide another mod's file. */
    g_autoptr(EraModList) list = job->manifest ? era_mod_list_load(job->manifest, NULL) : NULL;
    if (list && !list->merged)
        era_mod_list_change(job->workspace, &(EraListChange){ERA_LIST_UPDATE}, NULL, NULL);
    return era_mod_load(job->settings->mod, NULL, error);
}

static gboolean run_new_mod(GuiJob *job, EraTask *task, GError **error)
{
    EraModOptions options = {.title = job->paths[0], .author = job->paths[1]};
    g_autoptr(EraMod) mod = start_mod(job, &options, task, error);
    if (mod)
        gui_job_summarize(job, "Your changes now go into “%s”", mod->title);
    return mod != NULL;
}

GuiJob *job_new_mod(const char *title, const char *author)
{
    return gui_job_new(run_new_mod, QUICK_CHANGE, JOB_PATHS(title, author), "Create “%s”", title);
}

static gboolean run_mod_from(GuiJob *job, EraTask *task, GError **error)
{
    g_autoptr(EraWorkspace) bare = era_workspace_with_mod(job->workspace, NULL);
    g_autoptr(EraGame) game = era_workspace_game(bare, ERA_VIEW_BASE, task, error);
    g_autofree char *title = g_strdup_printf("Changes in %s", name_last_part(job->paths[0]));
    g_autoptr(EraMod) mod =
        game ? start_mod(job, &(EraModOptions){.title = title}, task, error) : NULL;
    g_autoptr(EraModResult) result =
        mod ? era_mod_from(game, job->paths[0], mod->levels[0], job->force, task, error) : NULL;
    if (!result)
        return FALSE;
    g_autofree char *files = words_count(result->files, "changed file");
    gui_job_summarize(job, "“%s” has %s, and is turned on. Your changes now go into it", mod->title,
                      files);
    gui_job_set_result(job, mod->folder);
    return TRUE;
}

GuiJob *job_mod_from(const char *source)
{
    return gui_job_new(run_mod_from, JOB_CHANGES_GAME, JOB_PATHS(source), "Make a mod from %s",
                       name_last_part(source));
}

static gboolean run_add(GuiJob *job, EraTask *task, GError **error)
{
    g_autoptr(EraMod) mod = job_need_mod(job, task, error);
    if (!mod)
        return FALSE;
    g_autoptr(EraWorkspace) workspace = era_workspace_with_mod(job->workspace, mod->folder);
    g_autoptr(EraGame) game = era_workspace_game(workspace, ERA_VIEW_BASE, task, error);
    g_autoptr(EraModResult) result =
        game ? era_mod_add(game, mod->folder, (const char *const *)job->paths, job->force, task,
                           error)
             : NULL;
    if (!result)
        return FALSE;
    if (result->files > 0) {
        g_autofree char *what = words_paths((const char *const *)result->paths, "file");
        gui_job_summarize(job, "Added %s to “%s”", what, mod->title);
        gui_job_set_result(job, result->paths[0]);
    }
    return TRUE;
}

GuiJob *job_add_to_mod(const char *const *names)
{
    g_autofree char *what = words_paths(names, "file");
    return gui_job_new(run_add, JOB_CHANGES_GAME | (names[1] ? 0 : JOB_QUICK), names,
                       "Add %s to the mod", what);
}

static gboolean run_install(GuiJob *job, EraTask *task, GError **error)
{
    if (!job_need_manifest(job, error))
        return FALSE;
    g_autofree char *parent = era_mod_default_parent(job->manifest);
    g_autoptr(EraMod) mod = os_kind(job->paths[0]) == OS_FOLDER
                                ? era_mod_load(job->paths[0], task, error)
                                : era_mod_install(job->paths[0], parent, job->force, task, error);
    job->replacing = mod ? NULL
                         : "You have this mod already, and any changes that you made to it would "
                           "no longer count. It is kept in a folder whose name ends in “.old”.";
    /* The player's own changes go on winning. */
    if (!mod ||
        !job_change_list(
            job, (EraListChange){ERA_LIST_ENABLE, mod->folder, .last = job->settings->mod}, error))
        return FALSE;
    gui_job_summarize(job, "“%s” is turned on", mod->title);
    gui_job_set_result(job, mod->folder);
    job->offer = "Show in Mods";
    job->offer_action = "win.show-mod";
    return TRUE;
}

GuiJob *job_install_mod(const char *path)
{
    return gui_job_new(run_install, JOB_CHANGES_GAME, JOB_PATHS(path), "Install %s",
                       name_last_part(path));
}

static gboolean run_pack(GuiJob *job, EraTask *task, GError **error)
{
    char **given = job->paths;
    g_autoptr(EraMod) mod =
        given[1]
            ? era_mod_create(given[0],
                             &(EraModOptions){given[1], given[2], given[3], .force = TRUE}, error)
            : NULL;
    if (given[1] && !mod)
        return FALSE;
    guint count = 0;
    /* The file chooser has asked about replacing. */
    if (!era_mod_pack(job->paths[0], job->output, TRUE, &count, task, error))
        return FALSE;
    g_autofree char *files = words_count(count, "file");
    g_autofree char *path = words_path(job->output);
    gui_job_summarize(job, "%s in %s", files, path);
    gui_job_set_result(job, job->output);
    return TRUE;
}

GuiJob *job_pack_mod(const char *folder, const EraModOptions *details, const char *output)
{
    GuiJob *job =
        gui_job_new(run_pack, details ? JOB_CHANGES_GAME : 0,
                    details ? JOB_PATHS(folder, details->title, details->author, details->version)
                            : JOB_PATHS(folder),
                    "Pack %s", name_last_part(folder));
    job->output = g_strdup(output);
    return job;
}
