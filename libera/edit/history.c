#include "edit/history.h"

#include "base/fail.h"
#include "base/name.h"
#include "base/number.h"
#include "core/task.h"
#include "edit/changes-private.h"
#include "edit/step.h"
#include "game/file.h"
#include "game/levels.h"
#include "game/path.h"
#include "system/input.h"

#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

typedef struct {
    char *path;
    guint number;
    gboolean done;
    OsInfo info;
} Entry;

static void entry_clear(gpointer entry)
{
    g_free(((Entry *)entry)->path);
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    guint first = ((const Entry *)a)->number;
    guint second = ((const Entry *)b)->number;
    return (first > second) - (first < second);
}

static char *entry_path(const char *top, guint number, gboolean done)
{
    g_autofree char *name = g_strdup_printf("%u%s", number, done ? ".undo" : ".redo");
    return g_build_filename(top, HISTORY_FOLDER, name, NULL);
}

/* Oldest first. `n_done` becomes how many of them Undo can take back. */
static GArray *list_entries(const char *top, guint *n_done)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, entry_clear);
    g_autofree char *folder = g_build_filename(top, HISTORY_FOLDER, NULL);
    g_autoptr(GPtrArray) names = path_children(folder, OS_FILE);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        Entry entry = {.done = name_has_ending(name, ".undo")};
        g_autofree char *stem = name_without_ending(name, entry.done ? ".undo" : ".redo");
        guint64 number = 0;
        if (g_str_equal(stem, name) || !number_parse_unsigned(stem, 10, 1, G_MAXINT, &number))
            continue;
        entry.number = (guint)number;
        entry.path = g_build_filename(folder, name, NULL);
        os_stat(entry.path, &entry.info);
        g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_entries);
    *n_done = entries->len;
    while (*n_done > 0 && !g_array_index(entries, Entry, *n_done - 1).done)
        --*n_done;
    return entries;
}

static Step *load_step(const Entry *entry, GError **error)
{
    g_autoptr(GBytes) bytes = input_read(entry->path, ERA_HISTORY_SIZE, error);
    return bytes ? step_parse(bytes, entry->path, error) : NULL;
}

/* The step that takes the change set back, or NULL if the history cannot hold it. */
static GBytes *format_reverse(const EraChanges *changes)
{
    g_autoptr(Step) step = step_new(era_changes_title(changes));
    for (guint i = 0; i < changes->changed->len; i++) {
        const Change *change = changes->changed->pdata[i];
        if (change->found.kind != OS_MISSING && !change->before)
            return NULL;
        g_autofree char *name = file_name_below(changes->folder, change->shown.path);
        const StepFile file = {name, change_writes(change), .size = change->after_size,
                               .hash = change->after_hash};
        step_add(step, file, change->after, change->before);
    }
    g_autoptr(GBytes) bytes = step_format(step);
    return g_bytes_get_size(bytes) <= ERA_HISTORY_SIZE ? g_steal_pointer(&bytes) : NULL;
}

/* Which entries stay beside a new one of `size` bytes, which takes the place of the entry `own`:
 * those from `*first` up to `*end`. The farthest go first, so that no gap opens. */
static void fit(const GArray *entries, guint own, guint64 size, guint *first, guint *end)
{
    for (guint i = *first; i < *end; i++)
        size += i == own ? 0 : g_array_index(entries, Entry, i).info.size;
    while (*first < own && (size > ERA_HISTORY_SIZE || own - *first >= ERA_HISTORY_STEPS))
        size -= g_array_index(entries, Entry, (*first)++).info.size;
    while (*end > own + 1 && size > ERA_HISTORY_SIZE)
        size -= g_array_index(entries, Entry, --*end).info.size;
}

gboolean history_stage(EraChanges *changes, EraTask *task, GError **error)
{
    guint n_done = 0;
    g_autoptr(GArray) entries = list_entries(changes->folder, &n_done);
    g_autoptr(GBytes) bytes = format_reverse(changes);
    gboolean undoing = changes->step == STEP_UNDO;
    if (!bytes)
        task_note(task, ERA_SEVERITY_INFO, "%s: this step is too large for the history to %s it",
                  changes->folder, undoing ? "redo" : "undo");

    guint own = undoing ? n_done - 1 : n_done;
    guint first = 0;
    guint end = changes->step == STEP_NEW || (undoing && !bytes) ? own : entries->len;
    fit(entries, own, bytes ? g_bytes_get_size(bytes) : 0, &first, &end);
    guint number = changes->step != STEP_NEW ? g_array_index(entries, Entry, own).number
                   : own > 0                 ? g_array_index(entries, Entry, own - 1).number + 1
                                             : 1;
    for (guint i = 0; i < entries->len; i++)
        if ((i < first || i == own || i >= end) &&
            !journal_remove(changes->journal, g_array_index(entries, Entry, i).path, error))
            return FALSE;
    g_autofree char *path = entry_path(changes->folder, number, !undoing);
    return !bytes || journal_write(changes->journal, path, bytes, OUTPUT_FLUSH, error);
}

static gboolean hash_piece(const guint8 *bytes, gsize size, gpointer state, GError **error)
{
    XXH3_64bits_update(state, bytes, size);
    return TRUE;
}

static gboolean is_as_left(const Change *change, const StepFile *file)
{
    if (!file->exists || change->found.kind != OS_FILE || change->found.size != file->size)
        return !file->exists && change->found.kind == OS_MISSING;
    g_autoptr(EraFile) now = change->before ? file_new_bytes(file->name, change->before)
                                            : file_new_path(file->name, change->shown.path, NULL);
    XXH3_state_t state;
    XXH3_64bits_reset(&state);
    return now && era_file_stream(now, FALSE, hash_piece, &state, NULL) &&
           XXH3_64bits_digest(&state) == file->hash;
}

static gboolean restore_file(EraChanges *changes, const Entry *entry, const StepFile *file,
                             GError **error)
{
    g_autofree char *path = changes_spell(changes, changes->folder, file->name);
    Change *change = changes_touch(changes, path, error);
    if (!change)
        return FALSE;
    if (!is_as_left(change, file))
        return fail(
            error, ERA_ERROR, ERA_ERROR_CONFLICT,
            "%s: another program has changed it since, and %s \"%s\" would throw that away. "
            "Nothing was changed",
            path, entry->done ? "undoing" : "redoing", changes->title);
    g_autoptr(GBytes) now = change->before ? g_bytes_ref(change->before) : NULL;
    if (!now && (file->shared_start || file->shared_end) &&
        !(now = input_read(path, XMB_MAX_DOCUMENT_SIZE, error)))
        return FALSE;
    g_autoptr(GBytes) other = file->other_exists ? step_restore(file, now, error) : NULL;
    if (file->other_exists && !other) {
        fail_prefix(error, "%s: this step of the mod's history is damaged: ", entry->path);
        return FALSE;
    }
    changes_set(changes, change, other);
    return TRUE;
}

static gboolean reverse(EraChanges *changes, StepKind kind, GError **error)
{
    g_return_val_if_fail(changes->step == STEP_NEW && changes->touched->len == 0, FALSE);
    guint n_done = 0;
    g_autoptr(GArray) entries = list_entries(changes->folder, &n_done);
    if (os_kind(changes->folder) != OS_FOLDER)
        return fail(error, G_FILE_ERROR, G_FILE_ERROR_NOENT, "%s: no such folder", changes->folder);
    if (n_done == (kind == STEP_UNDO ? 0 : entries->len))
        return fail(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "%s: there is nothing to %s",
                    changes->folder, kind == STEP_UNDO ? "undo" : "redo");
    const Entry *entry = &g_array_index(entries, Entry, kind == STEP_UNDO ? n_done - 1 : n_done);
    g_autoptr(Step) step = load_step(entry, error);
    if (!step)
        return FALSE;
    changes->step = kind;
    era_changes_set_title(changes, step->title);
    for (guint i = 0; i < step->files->len; i++)
        if (!restore_file(changes, entry, &g_array_index(step->files, StepFile, i), error))
            return FALSE;
    return TRUE;
}

gboolean era_changes_undo(EraChanges *changes, GError **error)
{
    return reverse(changes, STEP_UNDO, error);
}

gboolean era_changes_redo(EraChanges *changes, GError **error)
{
    return reverse(changes, STEP_REDO, error);
}

EraHistory *era_history_load(const char *mod, GError **error)
{
    g_auto(GStrv) levels = era_mod_levels(mod, error);
    if (!levels)
        return NULL;
    g_autofree char *top = levels_top(levels[0]);
    g_autoptr(EraHistory) history = g_new0(EraHistory, 1);
    g_autoptr(GArray) entries = list_entries(top, &history->n_done);
    history->steps = g_new0(EraStep *, entries->len + 1);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        g_autoptr(Step) step = load_step(entry, error);
        if (!step)
            return NULL;
        EraStep *shown = history->steps[history->n_steps++] = g_new(EraStep, 1);
        *shown = (EraStep){g_steal_pointer(&step->title), g_new0(char *, step->files->len + 1),
                           entry->info.modified / G_USEC_PER_SEC};
        for (guint file = 0; file < step->files->len; file++)
            shown->files[file] = g_strdup(g_array_index(step->files, StepFile, file).name);
    }
    return g_steal_pointer(&history);
}

void era_history_free(EraHistory *history)
{
    if (!history)
        return;
    for (guint i = 0; i < history->n_steps; i++) {
        g_free(history->steps[i]->title);
        g_strfreev(history->steps[i]->files);
        g_free(history->steps[i]);
    }
    g_free(history->steps);
    g_free(history);
}
