/* What a change set changes in each file. */
#include "edit/changes-private.h"

#include "base/fail.h"
#include "core/task.h"
#include "game/file.h"
#include "merge/diff.h"

typedef struct {
    EraChanges *changes;
    const EraGame *base; /* NULL if it is not needed, or cannot be opened */
} Preview;

/* The file as the change set found it, with its tree if that was parsed for an edit. */
static const EraFile *find_before(const EraChanges *changes, const Change *change, EraFile **owned,
                                  GError **error)
{
    const char *name = change->shown.name;
    /* After the commit, a game's file would read as the new bytes. */
    gboolean is_on_disk = changes->journal && change->before && change->in_level;
    for (guint i = 0; is_on_disk && i < changes->games->len; i++) {
        const EraFile *file = era_game_find(changes->games->pdata[i], name, NULL);
        if (file && file_was_parsed_from(file, change->before))
            return file;
    }
    return *owned = change->before ? file_new_bytes(name, change->before)
                                   : file_new_path(name, change->shown.path, error);
}

static EraDiff *diff_change(const Preview *preview, const Change *change, EraTask *task,
                            GError **error)
{
    const char *name = change->shown.name;
    const EraFile *theirs =
        preview->base && change->in_level ? era_game_find(preview->base, name, NULL) : NULL;
    if (!theirs && change->shown.kind != ERA_DIFFERENCE_CHANGED)
        return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "%s: the game has no such file",
                         name);
    g_autoptr(EraFile) owned = NULL;
    const EraFile *before = change->shown.kind == ERA_DIFFERENCE_ADDED
                                ? theirs
                                : find_before(preview->changes, change, &owned, error);
    const EraFile *after = change->result   ? change->result
                           : change->source ? change->source
                                            : theirs;
    return before ? diff_files(before, after, task, error) : NULL;
}

static gboolean prepare_diff(gsize index, guint worker, gpointer data, GError **error)
{
    const Preview *preview = data;
    Change *change = preview->changes->changed->pdata[index];
    if (!change->diff && !change->diff_error)
        change->diff = diff_change(preview, change, NULL, &change->diff_error);
    return TRUE;
}

/* Whoever asks for one wants them all, so they are worked out together, on all threads. */
EraDiff *era_changes_diff(EraChanges *changes, guint index, EraTask *task, GError **error)
{
    guint count = changes->changed->len - changes->n_hidden;
    g_return_val_if_fail(index < count, NULL);
    Change *change = changes->changed->pdata[index];
    if (!change->diff && !change->diff_error) {
        gboolean needs_base = FALSE;
        for (guint i = 0; i < count; i++)
            needs_base |= era_changes_file(changes, i)->kind != ERA_DIFFERENCE_CHANGED;
        g_autoptr(EraGame) base =
            needs_base ? era_workspace_game(changes->workspace, ERA_VIEW_BASE, NULL, NULL) : NULL;
        if (!task_run(task, count, prepare_diff, &(Preview){changes, base}, error))
            return NULL;
    }
    if (change->diff_error)
        g_propagate_error(error, g_steal_pointer(&change->diff_error));
    return g_steal_pointer(&change->diff);
}
