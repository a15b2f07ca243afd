#include "mod/result.h"

#include "base/name.h"
#include "core/task.h"
#include "edit/changes.h"

static EraModResult *count(const GArray *items)
{
    EraModResult *result = g_new0(EraModResult, 1);
    result->paths = g_new0(char *, items->len + 1);
    for (guint i = 0; i < items->len; i++) {
        const CopyItem *item = &g_array_index(items, CopyItem, i);
        result->conflicts += item->outcome == COPY_CONFLICT;
        result->failed += item->outcome == COPY_FAILED;
        if (item->outcome == COPY_DONE)
            result->paths[result->files++] = g_strdup(item->path);
    }
    return result;
}

static gboolean stage_item(EraChanges *changes, CopyItem *item, GError **error)
{
    g_autofree char *name = name_without_ending(item->file->name, item->converted ? ".xmb" : "");
    g_autoptr(GError) cause = NULL;
    item->path = folder_find(item->folder, name, &cause);
    if (g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        item->path = changes_spell(changes, folder_path(item->folder), name);
    else if (cause)
        g_propagate_error(error, g_steal_pointer(&cause));
    if (!item->path || item->file->layer)
        return item->path && changes_copy(changes, item->path, item->file, item->converted, error);
    /* A file outside any game may be gone by the commit. */
    g_autoptr(GBytes) content = era_file_read_xml(item->file, error);
    return content && era_changes_write(changes, item->path, content, NULL, error);
}

EraModResult *mod_result_stage(EraChanges *changes, GArray *items, gboolean force, EraTask *task,
                               GError **error)
{
    CopyRules rules = {.dry_run = TRUE,
                       .existing = force ? ERA_EXISTING_REPLACE : ERA_EXISTING_REFUSE};
    if (!copy_files(items, rules, task, error))
        return NULL;
    for (guint i = 0; i < items->len; i++) {
        CopyItem *item = &g_array_index(items, CopyItem, i);
        g_autoptr(GError) cause = NULL;
        if (item->is_written && !stage_item(changes, item, &cause)) {
            item->outcome = COPY_FAILED;
            task_note_error(task, ERA_SEVERITY_ERROR, cause);
        }
    }
    return count(items);
}

void era_mod_result_free(EraModResult *result)
{
    if (!result)
        return;
    g_strfreev(result->paths);
    g_free(result);
}
