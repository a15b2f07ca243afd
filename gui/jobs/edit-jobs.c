#include "jobs/edit-jobs.h"

#include "base/name.h"
#include "jobs/mod-jobs.h"

#define QUICK_CHANGE (JOB_QUICK | JOB_CHANGES_GAME)

/* Where the message names a record, a player has no use for its file and line. */
static char *word_refusal(const GuiJob *job, const GError *error)
{
    g_autoptr(EraNote) note = era_note_new(ERA_SEVERITY_ERROR, error);
    if (g_strcmp0(note->kind, "still-used") != 0)
        return g_utf8_make_valid(gui_job_shorten(job, error->message), -1);
    char *text = g_utf8_make_valid(note->cause, -1);
    text[0] = g_ascii_toupper(text[0]);
    return text;
}

static gboolean run_edit(GuiJob *job, EraTask *task, GError **error)
{
    g_autoptr(EraMod) mod = job_need_mod(job, task, error);
    if (!mod)
        return FALSE;
    g_autoptr(EraWorkspace) workspace = era_workspace_with_mod(job->workspace, mod->folder);
    g_autoptr(EraChanges) changes = era_changes_begin(workspace, error);
    if (!changes)
        return FALSE;
    g_autoptr(GError) failure = NULL;
    if (((EditFunc)job->callback)(job, changes, task, &failure))
        return era_changes_commit(changes, task, error);
    if (failure->domain == ERA_ERROR)
        job->refusal = word_refusal(job, failure);
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
}

const char *job_take_refusal(GuiJob *job)
{
    if (job->refusal)
        job->flags |= JOB_OWN_ERRORS;
    return job->refusal;
}

GuiJob *job_edit(const char *title, EditFunc edit, const char *const *paths, gpointer data,
                 GDestroyNotify free_data)
{
    GuiJob *job = gui_job_new(run_edit, QUICK_CHANGE | JOB_EDITS_DATA, paths, "%s", title);
    job->callback = G_CALLBACK(edit);
    job->data = data;
    job->free_data = free_data;
    return job;
}

static gboolean step(GuiJob *job, EraChanges *changes, EraTask *task, GError **error)
{
    gboolean forward = job->number > 0;
    if (!(forward ? era_changes_redo(changes, error) : era_changes_undo(changes, error)))
        return FALSE;
    gui_job_summarize(job, "%s: %s", forward ? "Redone" : "Undone", era_changes_title(changes));
    return TRUE;
}

static GuiJob *job_step(const char *title, int direction)
{
    GuiJob *job = job_edit(title, step, NULL, NULL, NULL);
    /* Saving would be a new step, and that one would be undone. */
    job->flags &= ~JOB_EDITS_DATA;
    job->number = direction;
    return job;
}

GuiJob *job_undo(void)
{
    return job_step("Undo", -1);
}

GuiJob *job_redo(void)
{
    return job_step("Redo", 1);
}

static gboolean run_remove(GuiJob *job, EraTask *task, GError **error)
{
    const char *path = job->paths[0];
    g_autoptr(EraChanges) changes = era_changes_begin_for_file(job->workspace, path, error);
    if (!changes)
        return FALSE;
    era_changes_set_title(changes, job->title);
    if (!era_changes_write(changes, path, NULL, NULL, error) ||
        !era_changes_commit(changes, task, error))
        return FALSE;
    gui_job_summarize(job, "Removed %s. Undo brings it back", name_last_part(path));
    return TRUE;
}

GuiJob *job_remove_from_mod(const char *path)
{
    return gui_job_new(run_remove, QUICK_CHANGE, JOB_PATHS(path), "Remove %s from the mod",
                       name_last_part(path));
}
