#include "jobs/mod-jobs.h"

#include "base/name.h"
#include "core/words.h"
#include "system/os.h"

#include <era/merge.h>
#include <era/mod.h>

#define FIRST_MOD "My Mod"
#define MERGED_MOD "Merged Mods"
#define QUICK_CHANGE (JOB_QUICK | JOB_CHANGES_GAME)

/* Where the session knows no manifest, this gets the library to say why. */
static gboolean need_manifest(GuiJob *job, GError **error)
{
    if (!job->manifest)
        job->manifest = era_manifest_locate(NULL, job->game, NULL, error);
    return job->manifest != NULL;
}

static char *place_for_mod(GuiJob *job, const char *title, GError **error)
{
    if (!need_manifest(job, error))
        return NULL;
    g_autofree char *parent = era_mod_default_parent(job->manifest);
    g_autofree char *name = era_mod_folder_name(title);
    return g_build_filename(parent, name, NULL);
}

/* A mod of this title that is there already is taken up again. */
static EraMod *start_mod(GuiJob *job, const EraModOptions *options, EraTask *task, GError **error)
{
    g_autofree char *folder = place_for_mod(job, options->title, error);
    if (!folder)
        return NULL;
    g_autoptr(EraMod) mod = era_mod_detect(folder) ? era_mod_load(folder, task, error)
                                                   : era_mod_create(folder, options, error);
    if (!mod || !era_manifest_add(job->manifest, mod->folder, task, error))
        return NULL;
    gui_job_pick_mod(job, mod->folder);
    return g_steal_pointer(&mod);
}

EraMod *job_need_mod(GuiJob *job, EraTask *task, GError **error)
{
    if (job->settings->mod && os_kind(job->settings->mod) == OS_FOLDER)
        return era_mod_load(job->settings->mod, NULL, error);
    return start_mod(job, &(EraModOptions){.title = FIRST_MOD}, task, error);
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
    gui_job_summarize(job, "“%s” has %s, and is turned on", mod->title, files);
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
    if (!need_manifest(job, error))
        return FALSE;
    g_autofree char *parent = era_mod_default_parent(job->manifest);
    g_autoptr(EraMod) mod = os_kind(job->paths[0]) == OS_FOLDER
                                ? era_mod_load(job->paths[0], task, error)
                                : era_mod_install(job->paths[0], parent, job->force, task, error);
    if (!mod || !era_manifest_add(job->manifest, mod->folder, task, error))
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

GuiJob *job_turn_on_mod(const char *folder)
{
    return gui_job_new(run_install, QUICK_CHANGE, JOB_PATHS(folder), "Turn on %s",
                       name_last_part(folder));
}

static gboolean run_pack(GuiJob *job, EraTask *task, GError **error)
{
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

GuiJob *job_pack_mod(const char *folder, const char *output)
{
    GuiJob *job = gui_job_new(run_pack, 0, JOB_PATHS(folder), "Pack %s", name_last_part(folder));
    job->output = g_strdup(output);
    return job;
}

static GuiJob *job_on_line(JobFunc run, const char *line, int number)
{
    GuiJob *job = gui_job_new(run, QUICK_CHANGE, JOB_PATHS(line), "Change the list of mods");
    job->number = number;
    return job;
}

static gboolean run_enable(GuiJob *job, EraTask *task, GError **error)
{
    return era_manifest_enable(job->manifest, job->paths[0], job->number, task, error);
}

GuiJob *job_enable_line(const char *line, gboolean enabled)
{
    return job_on_line(run_enable, line, enabled);
}

static gboolean run_move(GuiJob *job, EraTask *task, GError **error)
{
    return era_manifest_move(job->manifest, job->paths[0], (guint)job->number, task, error);
}

GuiJob *job_move_line(const char *line, guint index)
{
    return job_on_line(run_move, line, (int)index);
}

static gboolean run_remove(GuiJob *job, EraTask *task, GError **error)
{
    if (!era_manifest_remove(job->manifest, job->paths[0], task, error))
        return FALSE;
    gui_job_summarize(job, "Removed from the list. Its files are still there");
    return TRUE;
}

GuiJob *job_remove_line(const char *line)
{
    return job_on_line(run_remove, line, 0);
}

static void add_once(GPtrArray *paths, const char *path)
{
    if (!g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL))
        g_ptr_array_add(paths, g_strdup(path));
}

/* The folders, with `merged` standing for the mods that it was merged from; then NULL. */
static GPtrArray *sources_of(char **folders, const char *merged)
{
    GPtrArray *sources = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (; *folders; folders++) {
        g_auto(GStrv) earlier =
            os_same_file(*folders, merged) ? era_merge_read_sources(merged, NULL) : NULL;
        if (!earlier)
            add_once(sources, *folders);
        for (char **source = earlier; source && *source; source++)
            add_once(sources, *source);
    }
    return sources;
}

static char *place_for_merge(GuiJob *job, GError **error)
{
    for (char **folder = job->paths; *folder; folder++) {
        g_auto(GStrv) sources = era_merge_read_sources(*folder, NULL);
        if (sources)
            return g_strdup(*folder);
    }
    return place_for_mod(job, MERGED_MOD, error);
}

static gboolean run_merge(GuiJob *job, EraTask *task, GError **error)
{
    g_autofree char *folder = place_for_merge(job, error);
    g_autoptr(EraWorkspace) bare = era_workspace_with_mod(job->workspace, NULL);
    g_autoptr(EraGame) game = folder ? era_workspace_game(bare, ERA_VIEW_BASE, task, error) : NULL;
    if (!game)
        return FALSE;
    g_autoptr(GPtrArray) sources = sources_of(job->paths, folder);
    g_autoptr(EraMerge) merge =
        era_merge_new(game, (const char *const *)sources->pdata, task, error);
    if (!merge ||
        !era_merge_write(merge, folder, &(EraMergeOptions){.force = job->force}, task, error) ||
        !era_merge_swap_in(folder, job->manifest, task, error))
        return FALSE;

    for (guint i = 0; era_merge_conflict(merge, i); i++) {
        const EraConflict *conflict = era_merge_conflict(merge, i);
        g_autofree char *message = g_strdup_printf("%s: %s", conflict->file, conflict->summary);
        gui_job_note(job, &(EraNote){ERA_SEVERITY_WARNING, message});
    }
    g_autofree char *mods = words_count(sources->len, "mod");
    gui_job_summarize(job, "“%s” now stands in for %s", name_last_part(folder), mods);
    gui_job_set_result(job, folder);
    return TRUE;
}

GuiJob *job_merge(const char *const *folders)
{
    return gui_job_new(run_merge, JOB_CHANGES_GAME, folders, "Merge the mods");
}

static gboolean run_unmerge(GuiJob *job, EraTask *task, GError **error)
{
    if (!era_merge_swap_back(job->paths[0], job->manifest, task, error))
        return FALSE;
    gui_job_summarize(job, "The separate mods are turned on again");
    return TRUE;
}

GuiJob *job_unmerge(const char *folder)
{
    return gui_job_new(run_unmerge, QUICK_CHANGE, JOB_PATHS(folder), "Undo the merge");
}
