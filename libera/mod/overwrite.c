#include "mod/overwrite.h"

#include "base/name.h"
#include "core/task.h"
#include "edit/changes.h"
#include "game/content.h"
#include "game/file.h"
#include "game/levels.h"
#include "system/folder.h"
#include "system/input.h"
#include "system/os.h"
#include "system/output.h"

#include <era/file-names.h>
#include <string.h>

/* The game passes over clutter, and notes at the top. */
static gboolean is_loaded(const char *name)
{
    return !era_name_is_clutter(name) && (strchr(name, '\\') || content_is_preload_list(name));
}

/* The first of the files below `folder` that `other` lacks or has otherwise; or NULL. */
static char *first_unmatched(const char *folder, const char *other, gboolean loaded_only)
{
    g_autoptr(Folder) source = folder_new(folder);
    g_autoptr(Folder) target = folder_new(other);
    g_autoptr(GPtrArray) names = folder_list(source, NULL, NULL);
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        if (loaded_only && !is_loaded(name))
            continue;
        g_autofree char *from = folder_find(source, name, NULL);
        g_autofree char *to = folder_find(target, name, NULL);
        if (!from || !to || (!loaded_only && !input_files_equal(from, to)))
            return g_strdup(name);
    }
    return names ? NULL : g_strdup("its content");
}

/* A version may differ from the last one only by a file that it drops. */
char *overwrite_find_difference(const char *fresh, const char *old)
{
    char *changed = first_unmatched(fresh, old, FALSE);
    return changed ? changed : first_unmatched(old, fresh, TRUE);
}

static char *place_aside(const char *target)
{
    char *aside = g_strconcat(target, ".old", NULL);
    OsInfo info;
    for (guint number = 2; os_lstat(aside, &info); number++) {
        g_free(aside);
        aside = g_strdup_printf("%s.old%u", target, number);
    }
    return aside;
}

static gboolean is_own_state(const char *name)
{
    return g_str_has_prefix(name, ".erakit-");
}

/* The history may be too small for a whole mod. The copy gets its name once it is whole. */
static gboolean copy_aside(Folder *old, const GPtrArray *names, const char *aside, EraTask *task,
                           GError **error)
{
    g_autofree char *parent = g_path_get_dirname(aside);
    g_autofree char *hidden = g_strdup_printf(".erakit-%08x.tmp", g_random_int());
    g_autofree char *staging = g_build_filename(parent, hidden, NULL);
    g_autoptr(Folder) copy = folder_new(staging);
    gboolean copied = os_make_folder(staging) || os_fail(error, parent, "make a folder there");
    for (guint i = 0; copied && i < names->len; i++) {
        if (is_own_state(names->pdata[i]))
            continue;
        g_autofree char *from = folder_find(old, names->pdata[i], error);
        g_autofree char *to = from ? folder_place(copy, names->pdata[i], NULL, error) : NULL;
        copied = to && task_advance(task, 0, error) && output_copy(from, to, OUTPUT_FLUSH, error);
    }
    copied =
        copied && (os_rename(staging, aside, FALSE) || os_fail(error, aside, "make the folder"));
    folder_remove_all(staging);
    return copied;
}

/* `files` keeps what the commit will read. */
static gboolean put_files(EraChanges *changes, Folder *fresh, Folder *old, GPtrArray *files,
                          GError **error)
{
    g_autoptr(GPtrArray) names = folder_list(fresh, NULL, error);
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *from = folder_find(fresh, name, error);
        g_autoptr(GError) cause = NULL;
        g_autofree char *to = folder_find(old, name, &cause);
        if (!from)
            return FALSE;
        if (!to && !g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return FALSE;
        }
        if (to && input_files_equal(from, to))
            continue;
        if (!to)
            to = changes_spell(changes, changes_folder(changes), name);
        EraFile *file = file_new_path(name, from, error);
        if (file)
            g_ptr_array_add(files, file);
        if (!file || !changes_copy(changes, to, file, FALSE, error))
            return FALSE;
    }
    return names != NULL;
}

/* The older version's other files would be loaded too. */
static gboolean remove_files(EraChanges *changes, Folder *fresh, Folder *old,
                             const GPtrArray *names, GError **error)
{
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *successor = folder_find(fresh, name, NULL);
        g_autofree char *path = folder_find(old, name, NULL);
        gboolean hidden = name[0] == '.' && !name_has_ending(name, ".hwmod");
        if (!successor && path && !hidden && !era_changes_write(changes, path, NULL, NULL, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean change_mod(const char *fresh, const char *target, const char *aside, EraTask *task,
                           GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)file_free);
    g_autoptr(EraWorkspace) workspace = era_workspace_new(&(EraWorkspaceOptions){.mod = target});
    g_autoptr(EraChanges) changes = era_changes_begin(workspace, error);
    g_autoptr(Folder) source = folder_new(fresh);
    g_autoptr(Folder) old = folder_new(target);
    g_autoptr(GPtrArray) names = changes ? folder_list(old, NULL, error) : NULL;
    if (!names)
        return FALSE;
    era_changes_set_title(changes, "Install another version");
    return put_files(changes, source, old, files, error) &&
           remove_files(changes, source, old, names, error) &&
           copy_aside(old, names, aside, task, error) && era_changes_commit(changes, task, error);
}

static gboolean swap_folders(const char *fresh, const char *target, const char *aside,
                             GError **error)
{
    if (!os_rename(target, aside, FALSE))
        return os_fail(error, target, "move it aside");
    if (os_rename(fresh, target, FALSE))
        return TRUE;
    os_set_error(error, target, "make the folder");
    os_rename(aside, target, FALSE);
    return FALSE;
}

gboolean overwrite_mod(const char *fresh, const char *target, EraTask *task, GError **error)
{
    g_autofree char *aside = place_aside(target);
    /* What is not a mod's own top folder has no history, and moves aside whole. */
    OsInfo info;
    gboolean is_mod = os_lstat(target, &info) && info.kind == OS_FOLDER && levels_is_top(target);
    if (is_mod ? !change_mod(fresh, target, aside, task, error)
               : !swap_folders(fresh, target, aside, error))
        return FALSE;
    task_note(task, ERA_SEVERITY_INFO, "%s: the version that was there is now in %s", target,
              aside);
    return TRUE;
}
