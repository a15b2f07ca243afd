/* Copying the game's files into a mod, to be edited there. */
#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "game/game.h"
#include "game/levels.h"
#include "game/order.h"
#include "mod/result.h"
#include "system/os.h"

static gboolean has_version(Folder *level, const EraFile *file)
{
    g_autofree char *compiled = g_strconcat(file->key, ".xmb", NULL);
    g_autofree char *as_xml = folder_find(level, file->key, NULL);
    g_autofree char *as_xmb = folder_find(level, compiled, NULL);
    return as_xml || as_xmb;
}

/* In a split mod: the part that has the file already, else that of its archive, else the last. */
static Folder *choose_level(const GPtrArray *levels, const EraFile *file)
{
    g_autofree char *archive = order_stem(file->layer->name);
    Folder *chosen = levels->pdata[levels->len - 1];
    for (guint i = levels->len; i-- > 0;) {
        Folder *level = levels->pdata[i];
        if (has_version(level, file))
            return level;
        if (g_ascii_strcasecmp(name_last_part(folder_path(level)), archive) == 0)
            chosen = level;
    }
    return chosen;
}

static void free_folder(gpointer folder)
{
    folder_free(folder);
}

EraModResult *era_mod_add(const EraGame *game, const char *mod, const char *const *names,
                          gboolean force, EraTask *task, GError **error)
{
    if (!names || !*names)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID, "%s: name the files to add", mod);
    g_auto(GStrv) paths = levels_to_write(mod, error);
    g_autoptr(GPtrArray) files = paths ? game_match(game, names, error) : NULL;
    if (!files)
        return NULL;
    if (os_kind(mod) == OS_MISSING)
        task_note(task, ERA_SEVERITY_INFO, "%s: there was no such folder, so this is a new mod",
                  mod);

    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func(free_folder);
    for (char **path = paths; *path; path++)
        g_ptr_array_add(levels, folder_new(*path));
    g_autoptr(GArray) items = copy_list_new();
    for (guint i = 0; i < files->len; i++) {
        const EraFile *original = era_file_original(files->pdata[i]);
        const EraFile *file = original ? original : files->pdata[i];
        copy_list_add(items, file, choose_level(levels, file));
    }
    return mod_result_copy(items, force, task, error);
}
