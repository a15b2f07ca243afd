/* Making the game load a list of mods.
 *
 * A merge holds every enabled mod, with their order and the choices. So where the game loads one
 * already, writing it is the step that counts; otherwise saving the manifest is. */
#include "play/list.h"

#include "base/fail.h"
#include "core/task.h"
#include "game/manifest.h"
#include "game/path.h"
#include "system/input.h"
#include "system/output.h"

typedef enum {
    LOAD_MODS,
    LOAD_MERGE,
    LOAD_NOTHING,
} Loading;

static Line *add_line(const Lines *lines, GPtrArray *wanted, const char *raw, gboolean enabled)
{
    Line *line = line_new(lines, raw);
    line_enable(line, enabled);
    g_ptr_array_add(wanted, line);
    return line;
}

/* A line of `known` that is sound keeps its spelling. */
static gboolean add_level(const Lines *lines, GPtrArray *wanted, const GPtrArray *known,
                          const char *level, gboolean enabled, GError **error)
{
    g_autofree char *identity = line_identity(level);
    for (guint i = 0; known && i < known->len; i++) {
        const Line *line = known->pdata[i];
        if (g_str_equal(line->identity, identity) && path_is_windows(line->text))
            return add_line(lines, wanted, line->raw, enabled) != NULL;
    }
    g_autofree char *text = path_to_game(level, lines->path, error);
    return text && add_line(lines, wanted, text, enabled);
}

static gboolean add_mod(const Lines *lines, GPtrArray *wanted, const ListedMod *mod,
                        Loading loading, GError **error)
{
    const EraMod *found = mod->shown.mod;
    gboolean enabled =
        mod->shown.enabled && (loading == LOAD_MODS || (loading == LOAD_MERGE && !found));
    if (found && (mod->shown.enabled || mod->lines->len == 0)) {
        for (char **level = found->levels; *level; level++)
            if (!add_level(lines, wanted, mod->lines, *level, enabled, error))
                return FALSE;
        return TRUE;
    }
    for (guint i = 0; i < mod->lines->len; i++)
        add_line(lines, wanted, ((const Line *)mod->lines->pdata[i])->raw, enabled);
    return TRUE;
}

/* The lines that name folders, in their new order. */
static GPtrArray *make_lines(const ModList *list, Loading loading, GError **error)
{
    g_autoptr(GPtrArray) wanted = g_ptr_array_new_with_free_func(line_free);
    for (guint i = 0; i < list->mods->len; i++)
        if (!add_mod(list->lines, wanted, list_mod(list, i), loading, error))
            return NULL;
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    for (guint i = 0; i < list->merges->len; i++) {
        const Line *line = ((const ListedMerge *)list->merges->pdata[i])->line;
        if (os_same_file(line->folder, list->target))
            g_ptr_array_add(own, (gpointer)line);
        else if (!list_find(list, line->folder))
            add_line(list->lines, wanted, line->raw, FALSE);
    }
    if (loading == LOAD_MERGE && !add_level(list->lines, wanted, own, list->target, TRUE, error))
        return NULL;
    return g_steal_pointer(&wanted);
}

/* Comments and blank lines stay where they are. */
static gboolean save_lines(const ModList *list, const GPtrArray *wanted, GError **error)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    guint next = 0;
    for (guint i = 0; i < list->lines->all->len; i++) {
        Line *line = list->lines->all->pdata[i];
        if (!line->text || next < wanted->len)
            g_ptr_array_add(all, line->text ? wanted->pdata[next++] : line);
    }
    for (; next < wanted->len; next++)
        g_ptr_array_add(all, wanted->pdata[next]);
    Lines lines = *list->lines;
    lines.all = all;
    g_autoptr(GBytes) after = lines_format(&lines);
    g_autoptr(GBytes) before = input_read(lines.path, LINES_MAX_SIZE, NULL);
    return (before ? g_bytes_equal(before, after) : all->len == 0) ||
           output_save_bytes(lines.path, after, OUTPUT_REPLACE | OUTPUT_FLUSH, error);
}

gboolean list_store_new(const ModList *list, const ListedMod *mod, GError **error)
{
    g_autoptr(GPtrArray) wanted = g_ptr_array_new_with_free_func(line_free);
    for (guint i = 0; i < list->lines->all->len; i++) {
        const Line *line = list->lines->all->pdata[i];
        if (line->text)
            add_line(list->lines, wanted, line->raw, line->enabled);
    }
    return add_mod(list->lines, wanted, mod, LOAD_NOTHING, error) &&
           save_lines(list, wanted, error);
}

static gboolean save_state(const ModList *list, gboolean paused, GError **error)
{
    g_autoptr(StoredSet) state = list_to_stored(list);
    if (paused)
        state->merged = g_strdup(list->target);
    else
        g_array_set_size(state->mods, 0);
    g_autofree char *path = stored_path(list->lines->path, LIST_STATE_FILE);
    if (state->mods->len > 0 || state->choices->len > 0)
        return stored_save(state, path, error);
    return os_kind(path) == OS_MISSING || os_remove(path) || os_fail(error, path, "remove it");
}

gboolean list_store_unmerged(ModList *list, gboolean paused, GError **error)
{
    g_autoptr(GPtrArray) lines = make_lines(list, paused ? LOAD_NOTHING : LOAD_MODS, error);
    /* The state is saved while the manifest does not depend on it. */
    gboolean state_first = paused || list->loaded;
    return lines && (!state_first || save_state(list, paused, error)) &&
           save_lines(list, lines, error) && (state_first || save_state(list, FALSE, error));
}

static EraGame *open_originals(EraWorkspace *workspace, EraTask *task, GError **error)
{
    g_autoptr(EraWorkspace) bare = era_workspace_with_mod(workspace, NULL);
    return era_workspace_game(bare, ERA_VIEW_BASE, task, error);
}

/* Whether the folder to merge into has just these mods as they are now, and the list's choices. */
static gboolean is_merged(const ModList *list, const GPtrArray *enabled, EraWorkspace *workspace)
{
    g_autoptr(MergeRecord) record =
        journal_recover(list->target, NULL) ? merge_record_load(list->target, NULL) : NULL;
    gboolean same = record && record->sources->len == enabled->len;
    for (guint i = 0; same && i < enabled->len; i++) {
        const ListedMod *source =
            list_find(list, ((const RecordedSource *)record->sources->pdata[i])->path);
        same = source && source->shown.folder == enabled->pdata[i];
    }
    if (!same)
        return FALSE;
    g_autoptr(GArray) choices = choices_new();
    list_read_choices(record, choices);
    g_autoptr(EraGame) game =
        choices_equal(choices, list->choices) ? open_originals(workspace, NULL, NULL) : NULL;
    g_autofree char *reason = NULL;
    return game && era_merge_find_stale(game, list->target, &reason, NULL) && !reason;
}

gboolean era_mod_list_is_current(EraWorkspace *workspace, const EraModList *shown)
{
    const ModList *list = (const ModList *)shown;
    g_autoptr(GPtrArray) enabled = list_enabled(list);
    if (shown->paused || enabled->len < 2)
        return !list->loaded;
    for (guint i = 0; i < list->lines->all->len; i++) {
        const Line *line = list->lines->all->pdata[i];
        if (line->text && line->enabled && os_kind(line->folder) == OS_FOLDER &&
            !os_same_file(line->folder, list->target))
            return FALSE;
    }
    return is_merged(list, enabled, workspace);
}

EraMerge *era_mod_list_plan(EraWorkspace *workspace, const EraModList *shown, EraTask *task,
                            GError **error)
{
    const ModList *list = (const ModList *)shown;
    g_autoptr(GPtrArray) enabled = list_enabled(list);
    g_autoptr(EraGame) game = open_originals(workspace, task, error);
    const EraMergePlanOptions options = {choices_at(list->choices, 0), list->lines->path};
    return game ? era_merge_plan(game, (const char *const *)enabled->pdata, &options, task, error)
                : NULL;
}

/* Swapping the merge back then enables its new sources, and not those of an earlier swap. */
static gboolean forget_swap(const char *folder, GError **error)
{
    g_autoptr(Journal) journal = journal_begin(folder, error);
    g_autoptr(MergeRecord) record = journal ? merge_record_load(folder, error) : NULL;
    if (!record || !record->disabled)
        return record != NULL;
    g_clear_pointer(&record->disabled, g_ptr_array_unref);
    return merge_record_stage(record, folder, journal, error) && journal_commit(journal, error);
}

static gboolean write_merge(const ModList *list, EraWorkspace *workspace, gboolean force,
                            EraTask *task, GError **error)
{
    /* The user did not name this folder, so it is not followed elsewhere. */
    OsInfo info;
    if (os_lstat(list->target, &info) && info.kind == OS_LINK)
        return fail(error, G_FILE_ERROR, G_FILE_ERROR_LOOP,
                    "%s: it is a link, which could lead out of the folder; remove it",
                    list->target);
    g_autoptr(EraMerge) merge = era_mod_list_plan(workspace, &list->shown, task, error);
    return merge &&
           era_merge_write(merge, list->target, &(EraMergeOptions){.force = force}, task, error) &&
           forget_swap(list->target, error);
}

gboolean list_store(ModList *list, EraWorkspace *workspace, StoreFlags flags, EraTask *task,
                    GError **error)
{
    g_autoptr(GPtrArray) enabled = list_enabled(list);
    if (enabled->len < 2)
        return list_store_unmerged(list, FALSE, error);
    g_autoptr(GPtrArray) lines = make_lines(list, LOAD_MERGE, error);
    if (!lines)
        return FALSE;
    g_autoptr(GError) failure = NULL;
    if (is_merged(list, enabled, workspace) ||
        write_merge(list, workspace, (flags & STORE_FORCE) != 0, task, &failure))
        return save_lines(list, lines, error) && save_state(list, FALSE, error);
    if (!(flags & STORE_UNMERGED_IF_NEED_BE) || failure->domain == G_FILE_ERROR ||
        g_error_matches(failure, ERA_ERROR, ERA_ERROR_CANCELLED)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    fail_append(&failure, ". So the mods are not merged, and one may hide another's changes");
    task_note_error(task, ERA_SEVERITY_ERROR, failure);
    return list_store_unmerged(list, FALSE, error);
}
