/* Copying the game's files into a mod, to be edited there. */
#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "edit/changes.h"
#include "game/base.h"
#include "game/game.h"
#include "game/levels.h"
#include "game/order.h"
#include "game/path.h"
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

/* A mod with a base starts from the base's files. */
static const EraGame *source_of(EraChanges *changes, const EraGame *game, EraTask *task,
                                GError **error)
{
    g_autofree char *marker = path_child(changes_folder(changes), BASE_FILE, OS_FILE);
    if (!marker)
        return game;
    EraGame *base = era_workspace_game(changes_workspace(changes), ERA_VIEW_BASE, task, error);
    if (base)
        changes_keep_game(changes, base);
    return base;
}

EraModResult *era_changes_add(EraChanges *changes, const EraGame *game, const char *const *names,
                              gboolean force, EraTask *task, GError **error)
{
    const char *mod = era_workspace_options(changes_workspace(changes))->mod;
    if (!names || !*names)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID, "%s: name the files to add", mod);
    g_auto(GStrv) paths = levels_to_write(mod, error);
    game = paths ? source_of(changes, game, task, error) : NULL;
    g_autoptr(GPtrArray) files = game ? game_match(game, names, error) : NULL;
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
        const EraFile *original = era_file_base(files->pdata[i]);
        const EraFile *file = original ? original : files->pdata[i];
        copy_list_add(items, file, choose_level(levels, file));
    }
    if (files->len == 1)
        changes_suggest_title(changes, "Add %s",
                              name_last_part(((const EraFile *)files->pdata[0])->key));
    changes_suggest_title(changes, "Add %u files", files->len);
    return mod_result_stage(changes, items, force, task, error);
}

EraModResult *era_mod_add(const EraGame *game, const char *mod, const char *const *names,
                          gboolean force, EraTask *task, GError **error)
{
    const EraGameInfo *info = era_game_info(game);
    g_autoptr(EraWorkspace) workspace = era_workspace_new(
        &(EraWorkspaceOptions){.game = info->path, .manifest = info->manifest, .mod = mod});
    g_autoptr(EraChanges) changes = era_changes_begin(workspace, error);
    g_autoptr(EraModResult) result =
        changes ? era_changes_add(changes, game, names, force, task, error) : NULL;
    return result && era_changes_commit(changes, task, error) ? g_steal_pointer(&result) : NULL;
}
