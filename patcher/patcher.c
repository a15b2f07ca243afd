#include "patcher.h"

#include "backup.h"
#include "base/fail.h"
#include "system/os.h"
#include "system/output.h"

/* One call's work on one executable. */
typedef struct {
    const char *path;
    PatchSet selected;
    OsLock *lock;
    Program *program;
    PatchSet applied_before;
    Backup backup;
    char *moved_backup;
    gboolean changed;
} Job;

static void job_clear(Job *job)
{
    g_clear_pointer(&job->lock, os_unlock);
    program_free(job->program);
    backup_clear(&job->backup);
    g_free(job->moved_backup);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, job_clear)

static gboolean select_patch(const char *name, PatchSet *selected, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (guint i = 0; i < PATCH_COUNT; i++) {
        const char *candidate = patch_describe(i).name;
        if (g_ascii_strcasecmp(name, candidate) == 0) {
            *selected |= 1U << i;
            return TRUE;
        }
        g_string_append_printf(known, "%s%s", i ? ", " : "", candidate);
    }
    return fail(error, PATCHER_ERROR, PATCHER_ERROR_UNKNOWN_PATCH,
                "there is no patch \"%s\"; choose from %s", name, known->str);
}

/* A job that `writes` holds the folder's lock from before it reads, so two cannot interleave. */
static gboolean job_start(Job *job, const char *path, const char *const *names, gboolean writes,
                          GError **error)
{
    job->path = path;
    for (; names && *names; names++) {
        if (!select_patch(*names, &job->selected, error))
            return FALSE;
    }
    if (!job->selected)
        job->selected = (1U << PATCH_COUNT) - 1;
    if (writes) {
        g_autofree char *folder = g_path_get_dirname(path);
        job->lock = os_lock_folder(folder);
    }
    job->program = program_load(path, error);
    if (!job->program)
        return FALSE;
    job->applied_before = program_patches(job->program, PATCHER_STATE_APPLIED);
    job->backup = backup_find(path, job->program);
    return TRUE;
}

/* The new file is written before the backup is touched: one that is read-only or in use, or a full
 * disk, then leaves the folder as it was. */
static gboolean job_write(Job *job, GBytes *bytes, gboolean keep_original, GError **error)
{
    if (g_bytes_equal(bytes, job->program->bytes))
        return TRUE;
    g_autoptr(Program) program = program_new(bytes, job->path, error);
    if (!program)
        return FALSE;
    g_autoptr(Output) output = output_open(job->path, OUTPUT_REPLACE | OUTPUT_FLUSH, error);
    if (!output ||
        !output_write(output, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
        return FALSE;
    if (keep_original &&
        !backup_keep(&job->backup, job->path, job->program, &job->moved_backup, error))
        return FALSE;
    if (!output_commit(output, error))
        return FALSE;
    program_free(job->program);
    job->program = g_steal_pointer(&program);
    job->changed = TRUE;
    return TRUE;
}

static char *job_version(const Job *job, const char *sha1)
{
    const char *known = patch_known_version(sha1);
    if (!known && job->backup.program) {
        g_autofree char *original =
            g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, job->backup.program->bytes);
        known = patch_known_version(original);
    }
    if (known)
        return g_strdup(known);
    return pe_version(&job->program->pe, g_bytes_get_data(job->program->bytes, NULL));
}

static PatcherReport *job_report(const Job *job)
{
    PatchSet applied = program_patches(job->program, PATCHER_STATE_APPLIED);
    PatcherReport *report = g_new0(PatcherReport, 1);
    report->path = g_strdup(job->path);
    report->sha1 = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, job->program->bytes);
    report->version = job_version(job, report->sha1);
    report->backup = g_strdup(job->backup.path);
    report->moved_backup = g_strdup(job->moved_backup);
    report->changed = job->changed;
    report->complete = (job->selected & ~applied) == 0;
    report->n_patches = PATCH_COUNT;
    report->patches = g_new(PatcherPatch, PATCH_COUNT);
    for (guint i = 0; i < PATCH_COUNT; i++) {
        const PatchSite *site = &job->program->sites[i];
        PatcherPatch *patch = &report->patches[i];
        *patch = patch_describe(i);
        patch->state = site->state;
        patch->reason = site->reason;
        patch->offset = site->offset;
        patch->selected = (job->selected & 1U << i) != 0;
        patch->changed = ((applied ^ job->applied_before) & 1U << i) != 0;
    }
    return report;
}

PatcherReport *patcher_status(const char *path, const char *const *names, GError **error)
{
    g_auto(Job) job = {0};
    return job_start(&job, path, names, FALSE, error) ? job_report(&job) : NULL;
}

PatcherReport *patcher_apply(const char *path, const char *const *names, GError **error)
{
    g_auto(Job) job = {0};
    if (!job_start(&job, path, names, TRUE, error))
        return NULL;
    g_autoptr(GBytes) patched = program_patch(job.program, job.selected);
    return job_write(&job, patched, TRUE, error) ? job_report(&job) : NULL;
}

PatcherReport *patcher_restore(const char *path, const char *const *names, GError **error)
{
    g_auto(Job) job = {0};
    if (!job_start(&job, path, names, TRUE, error))
        return NULL;
    if (!(job.applied_before & job.selected))
        return job_report(&job);
    if (!job.backup.program) {
        backup_set_missing_error(path, error);
        return NULL;
    }
    g_autoptr(GBytes) restored =
        program_patch(job.backup.program, job.applied_before & ~job.selected);
    return job_write(&job, restored, FALSE, error) ? job_report(&job) : NULL;
}

char *patcher_describe(const char *path)
{
    g_autoptr(PatcherReport) report = patcher_status(path, NULL, NULL);
    if (!report)
        return g_strdup("cannot be read");
    g_autofree char *states = patcher_report_states(report);
    return g_strdup_printf("version %s, SHA-1 %s, %s",
                           report->version ? report->version : "not known", report->sha1, states);
}

char *patcher_report_states(const PatcherReport *report)
{
    GString *states = g_string_new(NULL);
    for (guint i = 0; i < report->n_patches; i++)
        g_string_append_printf(states, "%s%s %s", i ? ", " : "", report->patches[i].name,
                               patcher_state_name(report->patches[i].state));
    return g_string_free(states, FALSE);
}

const PatcherPatch *patcher_report_find(const PatcherReport *report, const char *name)
{
    for (guint i = 0; i < report->n_patches; i++) {
        if (g_str_equal(report->patches[i].name, name))
            return &report->patches[i];
    }
    return NULL;
}

void patcher_report_free(PatcherReport *report)
{
    if (!report)
        return;
    g_free(report->path);
    g_free(report->sha1);
    g_free(report->version);
    g_free(report->backup);
    g_free(report->moved_backup);
    g_free(report->patches);
    g_free(report);
}

gboolean patcher_lacks_signature_patch(const char *path)
{
    g_autoptr(PatcherReport) report = patcher_status(path, NULL, NULL);
    return report &&
           patcher_report_find(report, PATCHER_SIGNATURE)->state == PATCHER_STATE_NOT_APPLIED;
}
