/* Installing a package: it is unpacked out of sight, and gets its name only once it is whole. */
#include <era/mod.h>

#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "game/levels.h"
#include "game/path.h"
#include "game/versions.h"
#include "mod/overwrite.h"
#include "mod/unpack.h"

#include <string.h>

#define MOST_NAMED 8U

typedef struct {
    const char *package;
    const char *parent;
    const char *staging;
    gboolean force;
    EraTask *task;
} Install;

/* The names of the folders in `tops`, as the package has them. */
static char *name_mods(const Install *install, const GPtrArray *tops)
{
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < tops->len && i < MOST_NAMED; i++) {
        const char *below = (const char *)tops->pdata[i] + strlen(install->staging);
        g_string_append_printf(names, "%s%s", i ? ", " : "", *below ? below + 1 : "its top folder");
    }
    if (tops->len > MOST_NAMED)
        g_string_append_printf(names, " and %u more", tops->len - MOST_NAMED);
    return g_string_free(names, FALSE);
}

static gboolean check_is_mod(const Install *install, GError **error)
{
    g_autoptr(GPtrArray) tops = levels_find_mods(install->staging, FALSE);
    g_autofree char *names = name_mods(install, tops);
    if (tops->len > 1)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s: holds several mods: %s. Unpack it with another program, and add the one "
                    "that you want",
                    install->package, names);
    g_auto(GStrv) levels = tops->len ? era_mod_levels(install->staging, NULL) : NULL;
    if (!levels || !levels_holds_content(levels[0]))
        return fail_kind(error, ERA_ERROR, ERA_ERROR_INVALID, "no-mod-in-package",
                         "%s: holds no mod: there is no folder such as data or art with the game's "
                         "files in it",
                         install->package);

    g_autoptr(GPtrArray) extras = levels_find_mods(tops->pdata[0], TRUE);
    g_autofree char *extra_names = name_mods(install, extras);
    if (extras->len > 0)
        task_note(install->task, ERA_SEVERITY_WARNING,
                  "%s: the mod has optional parts inside it, which the game loads only if you add "
                  "them too: %s",
                  install->package, extra_names);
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

static gboolean move_into_place(const Install *install, const char *fresh, const char *target,
                                GError **error)
{
    OsInfo info;
    /* Removing a folder works only if it is empty. */
    if (!os_lstat(target, &info) || (info.kind == OS_FOLDER && os_remove(target)))
        return os_rename(fresh, target, FALSE) || os_fail(error, target, "make the folder");
    g_autofree char *different = overwrite_find_difference(fresh, target);
    if (!different)
        return TRUE;
    if (install->force)
        return overwrite_mod(fresh, target, install->task, error);
    return fail(error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                "%s: it is already there and differs from the package in %s, so it was left alone",
                target, different);
}

static char *place_named(const char *parent, const char *name)
{
    char *existing = path_child(parent, name, OS_FOLDER);
    return existing ? existing : g_build_filename(parent, name, NULL);
}

static gboolean holds_other_mod(const Install *install, const char *name, const EraMod *mod)
{
    g_autofree char *place = place_named(install->parent, name);
    g_autoptr(EraMod) old = era_mod_load(place, NULL, NULL);
    return old && old->version && !versions_are_of_one_mod(mod, old);
}

/* Many people's mods lie in a folder "My Mod", so one that finds another there goes by its title.
 */
static char *choose_name(const Install *install, const EraMod *mod, const char *usual)
{
    char *name = g_strdup(usual);
    g_autofree char *title = era_mod_folder_name(mod->title);
    for (guint number = 1; mod->hwmod && holds_other_mod(install, name, mod); number++) {
        g_free(name);
        name = number == 1 ? g_strdup(title) : g_strdup_printf("%s %u", title, number);
    }
    return name;
}

/* A mod that says that it is another version of the one there goes beside it. */
static char *choose_target(const Install *install, const char *fresh, const char *usual)
{
    g_autoptr(EraMod) mod = install->force ? NULL : era_mod_load(fresh, NULL, NULL);
    g_autofree char *name = mod ? choose_name(install, mod, usual) : g_strdup(usual);
    g_autofree char *target = place_named(install->parent, name);
    g_autoptr(EraMod) old = mod ? era_mod_load(target, NULL, NULL) : NULL;
    if (!old || !mod->version || !versions_differ(mod, old))
        return g_steal_pointer(&target);
    g_autofree char *title = g_strdup_printf("%.32s %s", name, mod->version);
    g_autofree char *versioned = era_mod_folder_name(title);
    return place_named(install->parent, versioned);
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
    const char *fresh = wrapper ? wrapper : install->staging;
    g_autofree char *target = choose_target(install, fresh, name);
    gboolean placed = move_into_place(install, fresh, target, error);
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
