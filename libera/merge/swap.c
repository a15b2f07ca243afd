/* A merged folder in the list of mods. */
#include "core/task.h"
#include "game/manifest.h"
#include "game/merge-record.h"
#include "system/os.h"

#include <era/merge.h>

static GPtrArray *paths_new(void)
{
    return g_ptr_array_new_null_terminated(1, g_free, TRUE);
}

static gboolean has_path(const GPtrArray *paths, const char *path)
{
    for (guint i = 0; i < paths->len; i++)
        if (g_str_equal(paths->pdata[i], path) || os_same_file(paths->pdata[i], path))
            return TRUE;
    return FALSE;
}

static void add_once(GPtrArray *paths, const char *path)
{
    if (!has_path(paths, path))
        g_ptr_array_add(paths, g_strdup(path));
}

/* The top folder of the mod in `folder`; for one that is gone, `folder` itself. */
static char *top_of(const char *folder)
{
    g_autoptr(EraMod) mod = era_mod_load(folder, NULL, NULL);
    return g_strdup(mod ? mod->folder : folder);
}

static GPtrArray *list_tops(const MergeRecord *record)
{
    GPtrArray *tops = paths_new();
    for (guint i = 0; i < record->sources->len; i++)
        g_ptr_array_add(tops, top_of(((const RecordedSource *)record->sources->pdata[i])->path));
    return tops;
}

static gboolean is_loaded(const EraManifestEntry *entry)
{
    return entry->enabled && g_path_is_absolute(entry->folder) &&
           os_kind(entry->folder) == OS_FOLDER;
}

char **era_merge_enabled_mods(const char *manifest, EraTask *task, GError **error)
{
    g_autoptr(EraManifest) list = era_manifest_load(manifest, task, error);
    if (!list)
        return NULL;
    GPtrArray *mods = paths_new();
    for (guint i = 0; i < list->n_entries; i++) {
        const EraManifestEntry *entry = &list->entries[i];
        if (entry->enabled && !is_loaded(entry))
            task_note(task, ERA_SEVERITY_WARNING, "%s: is enabled, but %s", entry->folder,
                      entry->problem);
        if (!is_loaded(entry))
            continue;
        g_auto(GStrv) sources = era_merge_read_sources(entry->folder, NULL);
        const char *const alone[] = {entry->folder, NULL};
        for (const char *const *mod = sources ? (const char *const *)sources : alone; *mod; mod++) {
            g_autofree char *top = top_of(*mod);
            add_once(mods, top);
        }
    }
    return (char **)g_ptr_array_free(mods, FALSE);
}

/* Whether the line is one of the mods `tops`, or a merge of nothing else. */
static gboolean is_replaced(const EraManifestEntry *entry, const GPtrArray *tops)
{
    if (!g_path_is_absolute(entry->folder))
        return FALSE;
    g_autofree char *top = top_of(entry->folder);
    if (has_path(tops, top))
        return TRUE;
    g_autoptr(MergeRecord) other = merge_record_load(entry->folder, NULL);
    g_autoptr(GPtrArray) its = other ? list_tops(other) : NULL;
    gboolean within = its != NULL;
    for (guint i = 0; within && i < its->len; i++)
        within = has_path(tops, its->pdata[i]);
    return within;
}

/* Adds to the record the lines that are about to be disabled, and to `off` all that go. */
static void note_disabled(MergeRecord *record, const char *folder, const EraManifest *list,
                          GPtrArray *off)
{
    gboolean is_swapped_in = FALSE;
    for (guint i = 0; i < list->n_entries; i++)
        is_swapped_in |= list->entries[i].enabled && os_same_file(list->entries[i].folder, folder);
    /* Where the merge is loaded and the record does not say how, its sources made way for it. */
    gboolean all = is_swapped_in && !record->disabled;
    if (!record->disabled)
        record->disabled = paths_new();

    g_autoptr(GPtrArray) tops = list_tops(record);
    for (guint i = 0; i < list->n_entries; i++) {
        const EraManifestEntry *entry = &list->entries[i];
        if (os_same_file(entry->folder, folder) || !is_replaced(entry, tops))
            continue;
        add_once(off, entry->folder);
        if (entry->enabled || all)
            add_once(record->disabled, entry->folder);
    }
}

/* The record is saved before the list is changed, so a run that is cut short forgets nothing. */
gboolean era_merge_swap_in(const char *folder, const char *manifest, EraTask *task, GError **error)
{
    g_autoptr(Journal) journal = journal_begin(folder, error);
    g_autoptr(MergeRecord) record = journal ? merge_record_load(folder, error) : NULL;
    g_autoptr(EraManifest) list = record ? era_manifest_load(manifest, NULL, error) : NULL;
    if (!list)
        return FALSE;
    g_autoptr(GPtrArray) off = paths_new();
    note_disabled(record, folder, list, off);
    if (!merge_record_stage(record, folder, journal, error) || !journal_commit(journal, error))
        return FALSE;
    g_clear_pointer(&journal, journal_free);
    return manifest_replace(manifest, (const char *const *)off->pdata, folder, task, error);
}

static gboolean forget_swap(const char *folder, GError **error)
{
    g_autoptr(Journal) journal = journal_begin(folder, error);
    g_autoptr(MergeRecord) record = journal ? merge_record_load(folder, error) : NULL;
    if (!record || !record->disabled)
        return record != NULL;
    g_ptr_array_set_size(record->disabled, 0);
    return merge_record_stage(record, folder, journal, error) && journal_commit(journal, error);
}

gboolean era_merge_swap_back(const char *folder, const char *manifest, EraTask *task,
                             GError **error)
{
    g_autoptr(MergeRecord) record =
        journal_recover(folder, error) ? merge_record_load(folder, error) : NULL;
    if (!record)
        return FALSE;
    g_autoptr(GPtrArray) wanted =
        record->disabled ? g_ptr_array_ref(record->disabled) : list_tops(record);
    g_autoptr(GPtrArray) present = paths_new();
    for (guint i = 0; i < wanted->len; i++) {
        const char *mod = wanted->pdata[i];
        if (os_kind(mod) == OS_MISSING)
            task_note(task, ERA_SEVERITY_WARNING, "%s: this mod is gone, so it was not enabled",
                      mod);
        else
            add_once(present, mod);
    }
    const char *const merged[] = {folder, NULL};
    if (!era_manifest_swap(manifest, merged, (const char *const *)present->pdata, task, error))
        return FALSE;
    /* The swap is whole by now. A line that stays behind is disabled and does no harm. */
    era_manifest_remove(manifest, folder, NULL, NULL);
    return forget_swap(folder, error);
}
