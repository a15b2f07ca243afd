#include "jobs/record-jobs.h"

#include "core/game-data.h"

/* The job's `paths`. */
enum {
    KIND,
    NAME,
    TITLE,
    NEW_NAME,
    BUILDING
};

static gboolean clone_record(GuiJob *job, EraChanges *changes, EraTask *task, GError **error)
{
    EraCloneOptions *options = job->data;
    options->title = job->paths[TITLE];
    options->at = job->paths[BUILDING];
    if (!era_changes_clone(changes, job->paths[KIND], job->paths[NAME], job->paths[NEW_NAME],
                           options, task, error))
        return FALSE;
    job->report = g_strjoinv(" ", (char **)era_changes_remarks(changes));
    return TRUE;
}

GuiJob *job_clone(const EraRecord *source, const char *name, const EraCloneOptions *options)
{
    g_autofree char *title = g_strdup_printf("Make %s", options->title);
    return job_edit(title, clone_record,
                    JOB_PATHS(source->kind, source->name, options->title, name, options->at),
                    g_memdup2(options, sizeof *options), g_free);
}

const char *job_clone_name(const GuiJob *job)
{
    return job->paths[NEW_NAME];
}

static gboolean delete_record(GuiJob *job, EraChanges *changes, EraTask *task, GError **error)
{
    if (!era_changes_delete(changes, job->paths[KIND], job->paths[NAME], task, error))
        return FALSE;
    gui_job_summarize(job, "Deleted “%s”. Undo brings it back", job->paths[TITLE]);
    return TRUE;
}

GuiJob *job_delete(const EraRecord *record)
{
    g_autofree char *title = g_strdup_printf("Delete %s", record_title(record));
    return job_edit(title, delete_record,
                    JOB_PATHS(record->kind, record->name, record_title(record)), NULL, NULL);
}
