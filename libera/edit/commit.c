/* Writing a change set. */
#include "edit/changes-private.h"

#include "core/task.h"
#include "edit/bases/origins.h"
#include "edit/history.h"
#include "game/file.h"
#include "merge/refresh.h"
#include "system/input.h"
#include "workspace/workspace.h"

#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

typedef struct {
    XXH3_state_t hash;
    Output *output;
    guint64 size;
    EraTask *task;
} Copy;

static gboolean copy_piece(const guint8 *bytes, gsize size, gpointer data, GError **error)
{
    Copy *copy = data;
    XXH3_64bits_update(&copy->hash, bytes, size);
    copy->size += size;
    return task_advance(copy->task, 0, error) && output_write(copy->output, bytes, size, error);
}

/* Only what somebody made is flushed: a copy of the game's file can be made again. */
static gboolean stage_content(Journal *journal, Change *change, EraTask *task, GError **error)
{
    g_autoptr(Output) output = journal_open(journal, change->shown.path,
                                            change->after ? OUTPUT_FLUSH : OUTPUT_DEFAULT, error);
    Copy copy = {.output = output, .task = task};
    XXH3_64bits_reset(&copy.hash);
    gboolean written =
        output &&
        (change->after ? copy_piece(g_bytes_get_data(change->after, NULL),
                                    g_bytes_get_size(change->after), &copy, error)
                       : era_file_stream(change->source, change->as_xml, copy_piece, &copy, error));
    change->after_size = copy.size;
    change->after_hash = XXH3_64bits_digest(&copy.hash);
    return written && output_commit(output, error);
}

static gboolean is_as_found(const Change *change)
{
    OsInfo now;
    os_stat(change->shown.path, &now);
    if (!change->before)
        return now.kind == change->found.kind && now.size == change->found.size &&
               now.modified == change->found.modified;
    g_autoptr(GBytes) bytes = input_read(change->shown.path, ERA_HISTORY_SIZE, NULL);
    return bytes && g_bytes_equal(bytes, change->before);
}

/* The journal watches the file from the moment that it hears of it, and this the time before. */
static gboolean stage(Journal *journal, Change *change, EraTask *task, GError **error)
{
    return task_advance(task, 1, error) &&
           (change_writes(change) ? stage_content(journal, change, task, error)
                                  : journal_remove(journal, change->shown.path, error)) &&
           (is_as_found(change) || changes_fail_changed(change->shown.path, error));
}

/* Outside a mod there is one file, and no place for a journal. */
static gboolean write_alone(const EraChanges *changes, EraTask *task, GError **error)
{
    const Change *change = changes->changed->pdata[0];
    g_return_val_if_fail(changes->changed->len == 1 && change->after, FALSE);
    return task_advance(task, 0, error) &&
           (is_as_found(change) || changes_fail_changed(change->shown.path, error)) &&
           output_save_bytes(change->shown.path, change->after, OUTPUT_REPLACE | OUTPUT_FLUSH,
                             error);
}

static gboolean write_all(EraChanges *changes, EraTask *task, GError **error)
{
    if ((changes->step == STEP_NEW && !origins_update(changes, error)) ||
        !task_begin(task, "writing", changes->changed->len, error))
        return FALSE;
    for (guint i = 0; i < changes->changed->len; i++)
        if (!stage(changes->journal, changes->changed->pdata[i], task, error))
            return FALSE;
    if (!history_stage(changes, task, error) || !task_advance(task, 0, error) ||
        !journal_commit(changes->journal, error))
        return FALSE;
    for (guint i = 0; i < changes->changed->len; i++) {
        const Change *change = changes->changed->pdata[i];
        if (change->result)
            workspace_keep_written(changes->workspace, change->shown.path, change->result);
    }
    return TRUE;
}

gboolean era_changes_commit(EraChanges *changes, EraTask *task, GError **error)
{
    g_return_val_if_fail(changes->journal, FALSE);
    gint64 start = g_get_monotonic_time();
    gboolean written = changes_apply(changes, error);
    if (written && changes->changed->len > 0)
        written = changes->step == STEP_UNRECORDED ? write_alone(changes, task, error)
                                                   : write_all(changes, task, error);
    g_clear_pointer(&changes->journal, journal_free);
    task_time(task, "write", start);
    const EraWorkspaceOptions *places = era_workspace_options(changes->workspace);
    if (written && changes->changed->len > 0 && changes->step != STEP_UNRECORDED) {
        era_workspace_follow_bases(changes->workspace, task);
        merge_refresh_loaded(changes->folder, places->game, places->manifest, task);
    }
    return written;
}
