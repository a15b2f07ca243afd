/* Installing a package: it is unpacked out of sight, and gets its name only once it is whole. */
#include <era/mod.h>

#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "game/levels.h"
#include "game/path.h"
#include "mod/unpack.h"
#include "system/input.h"

#include <string.h>

typedef struct {
    const char *package;
    const char *parent;
    const char *staging;
    gboolean force;
    EraTask *task;
} Install;

static gboolean check_is_mod(const Install *install, GError **error)
{
    g_auto(GStrv) levels = era_mod_levels(install->staging, NULL);
    if (!levels)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s: holds several mods. Unpack it with another program, and add the one that "
                    "you want",
                    install->package);
    if (!levels_holds_content(levels[0]))
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s: holds no mod: there is no folder such as data or art in it. If it has a "
                    "rebuilt .era, unpack that and use `erakit mod from` or `erakit game install`",
                    install->package);
    return TRUE;
}

/* The one folder that holds everything, if that is the mod's own; or NULL. */
static char *find_wrapper(const char *staging)
{
    g_autoptr(GPtrArray) folders = path_children(staging, OS_FOLDER);
    g_autoptr(GPtrArray) files = path_children(staging, OS_FILE);
    if (folders->len != 1 || files->len > 0 || levels_is_reserved(folders->pdata[0]))
        return NULL;
    return g_build_filename(staging, folders->pdata[0], NULL);
}

static char *name_after_package(const char *package)
{
    g_autofree char *name = g_path_get_basename(package);
    char *dot = strrchr(name, '.');
    if (dot)
        *dot = '\0';
    return era_mod_folder_name(name);
}

/* The first of the files below `folder` that `other` lacks or has otherwise; or NULL. With
 * `loaded_only`, what the game passes over does not count: clutter, and notes at the top. */
static char *first_unmatched(const char *folder, const char *other, gboolean loaded_only)
{
    g_autoptr(Folder) source = folder_new(folder);
    g_autoptr(Folder) target = folder_new(other);
    g_autoptr(GPtrArray) names = folder_list(source, NULL, NULL);
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        if (loaded_only && (name_is_clutter(name) || !strchr(name, '\\')))
            continue;
        g_autofree char *from = folder_find(source, name, NULL);
        g_autofree char *to = folder_find(target, name, NULL);
        if (!from || !to || (!loaded_only && !input_files_equal(from, to)))
            return g_strdup(name);
    }
    return names ? NULL : g_strdup("its content");
}

/* A version may differ from the last one only by a file that it drops. */
static char *first_difference(const char *fresh, const char *old)
{
    char *changed = first_unmatched(fresh, old, FALSE);
    return changed ? changed : first_unmatched(old, fresh, TRUE);
}

/* Writing over an older version would leave its other files to be loaded, so it moves aside. */
static gboolean replace_folder(const Install *install, const char *fresh, const char *target,
                               GError **error)
{
    g_autofree char *aside = g_strconcat(target, ".old", NULL);
    OsInfo info;
    for (guint number = 2; os_lstat(aside, &info); number++) {
        g_free(aside);
        aside = g_strdup_printf("%s.old%u", target, number);
    }
    if (!os_rename(target, aside, FALSE))
        return os_fail(error, target, "move it aside");
    if (!os_rename(fresh, target, FALSE)) {
        os_set_error(error, target, "make the folder");
        os_rename(aside, target, FALSE);
        return FALSE;
    }
    task_note(install->task, ERA_SEVERITY_INFO, "%s: the version that was there is now in %s",
              target, aside);
    return TRUE;
}

static gboolean move_into_place(const Install *install, const char *fresh, const char *target,
                                GError **error)
{
    OsInfo info;
    /* Removing a folder works only if it is empty. */
    if (!os_lstat(target, &info) || (info.kind == OS_FOLDER && os_remove(target)))
        return os_rename(fresh, target, FALSE) || os_fail(error, target, "make the folder");
    g_autofree char *different = first_difference(fresh, target);
    if (!different)
        return TRUE;
    if (install->force)
        return replace_folder(install, fresh, target, error);
    return fail(error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                "%s: it is already there and differs from the package in %s, so it was left alone",
                target, different);
}

/* Returns the mod's folder. */
static char *unpack_and_place(const Install *install, GError **error)
{
    g_autoptr(Folder) folder = folder_new(install->staging);
    if (!unpack_into(install->package, folder, install->task, error) ||
        !check_is_mod(install, error))
        return NULL;

    g_autofree char *wrapper = find_wrapper(install->staging);
    g_autofree char *name =
        wrapper ? g_path_get_basename(wrapper) : name_after_package(install->package);
    OsLock *lock = os_lock_folder(install->parent);
    g_autofree char *target = path_child(install->parent, name, OS_FOLDER);
    if (!target)
        target = g_build_filename(install->parent, name, NULL);
    gboolean placed = move_into_place(install, wrapper ? wrapper : install->staging, target, error);
    g_clear_pointer(&lock, os_unlock);
    return placed ? g_steal_pointer(&target) : NULL;
}

EraMod *era_mod_install(const char *package, const char *parent, gboolean force, EraTask *task,
                        GError **error)
{
    gint64 start = g_get_monotonic_time();
    guint64 bytes = 0;
    if (!unpack_check(package, &bytes, task, error) || !task_begin(task, "unpacking", bytes, error))
        return NULL;

    g_autofree char *home = path_absolute(parent);
    g_autofree char *hidden = g_strdup_printf(".erakit-%08x.tmp", g_random_int());
    g_autofree char *staging = g_build_filename(home, hidden, NULL);
    gboolean had_parent = os_kind(home) != OS_MISSING;
    if (!os_make_folders(home) || !os_make_folder(staging)) {
        os_set_error(error, home, "make a folder there");
        return NULL;
    }
    g_autofree char *folder =
        unpack_and_place(&(Install){package, home, staging, force, task}, error);
    folder_remove_all(staging);
    if (!folder && !had_parent)
        os_remove(home);
    task_time(task, "unpack", start);
    return folder ? era_mod_load(folder, task, error) : NULL;
}
