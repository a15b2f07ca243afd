#include "game/loose.h"

#include "base/name.h"
#include "core/task.h"
#include "game/base.h"
#include "game/journal.h"
#include "game/stack.h"
#include "system/folder.h"

#include <era/file-names.h>
#include <string.h>

/* Adds the folder's files, each XML after the XMB that it hides. */
static gboolean add_folder(GPtrArray *files, const char *path, EraTask *task, GError **error)
{
    g_autoptr(Folder) folder = folder_new(path);
    g_autoptr(GPtrArray) skipped = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) names = folder_list(folder, skipped, error);
    if (!names)
        return FALSE;
    stack_note_skipped(path, skipped, task);

    for (guint i = names->len; i-- > 0;) {
        const char *name = names->pdata[i];
        if (era_name_is_clutter(name) || name_has_ending(name, ".hwmod"))
            continue;
        g_autoptr(GError) problem = NULL;
        g_autofree char *found = folder_find(folder, name, &problem);
        EraFile *file = found ? file_new_path(name, found, &problem) : NULL;
        if (file)
            g_ptr_array_add(files, file);
        else
            task_note_error(task, ERA_SEVERITY_ERROR, problem);
    }
    return TRUE;
}

static int compare_keys(gconstpointer a, gconstpointer b)
{
    return strcmp((*(EraFile *const *)a)->key, (*(EraFile *const *)b)->key);
}

GPtrArray *loose_files(const char *const *levels, EraTask *task, GError **error)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func((GDestroyNotify)file_free);
    for (; *levels; levels++)
        if (!add_folder(all, *levels, task, error))
            return NULL;
    /* The sort is stable, so the version that wins stays last. */
    g_ptr_array_sort(all, compare_keys);
    GPtrArray *winners = g_ptr_array_new_with_free_func((GDestroyNotify)file_free);
    for (guint i = 0; i < all->len; i++)
        if (i + 1 == all->len || compare_keys(&all->pdata[i], &all->pdata[i + 1]) != 0)
            g_ptr_array_add(winners, g_steal_pointer(&all->pdata[i]));
    return winners;
}

static gboolean is_content(const EraGame *game, const EraMod *mod, const EraFile *file)
{
    return stack_is_loaded(game, file->name) && !game_file_is_stamp(file) &&
           !base_is_origin(mod->folder, file->path);
}

GPtrArray *loose_files_of_mod(const EraGame *game, const EraMod *mod, EraTask *task, GError **error)
{
    g_autoptr(GPtrArray) all = journal_recover(mod->folder, error)
                                   ? loose_files((const char *const *)mod->levels, task, error)
                                   : NULL;
    if (!all)
        return NULL;
    GPtrArray *files = g_ptr_array_new_with_free_func((GDestroyNotify)file_free);
    for (guint i = 0; i < all->len; i++)
        if (is_content(game, mod, all->pdata[i]))
            g_ptr_array_add(files, g_steal_pointer(&all->pdata[i]));
    return files;
}
