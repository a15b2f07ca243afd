/* Finding the folder of a mod that the game must be told of. */
#include "game/levels.h"

#include "base/fail.h"
#include "base/name.h"
#include "game/journal.h"
#include "game/order.h"
#include "game/path.h"
#include "system/folder.h"

/* How far below the named folder a mod's top may lie: in a wrapper, and in one more from unpacking
 * a zip into a folder of its name. */
#define LEVELS_MAX_DEPTH 2U
/* The search ends early in a folder that is plainly no mod, such as a whole drive. */
#define LEVELS_MAX_FOLDERS 500U

static gboolean is_content_name(const char *name)
{
    static const char *const names[] = {"data",  "art",      "scenario", "physics",
                                        "sound", "campaign", "startup"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        if (g_ascii_strcasecmp(name, names[i]) == 0)
            return TRUE;
    }
    return FALSE;
}

static gboolean has_content_name(const GPtrArray *names)
{
    for (guint i = 0; i < names->len; i++) {
        if (is_content_name(names->pdata[i]))
            return TRUE;
    }
    return FALSE;
}

gboolean levels_holds_content(const char *folder)
{
    g_autoptr(GPtrArray) names = path_children(folder, OS_FOLDER);
    return has_content_name(names);
}

gboolean levels_is_reserved(const char *name)
{
    return is_content_name(name) || levels_is_mod_data(name) || order_rank(name) != ORDER_MAP;
}

static gboolean has_folder(const char *folder, const char *name)
{
    g_autofree char *path = path_child(folder, name, OS_FOLDER);
    return path != NULL;
}

/* If `folder` is split by archive, adds its parts in the game's order. Maps have any name, so a
 * folder counts as one only if it has a `scenario` and an archive's folder lies beside it. */
static gboolean add_parts(const char *folder, GPtrArray *levels)
{
    g_autoptr(GPtrArray) names = path_children(folder, OS_FOLDER);
    g_ptr_array_sort(names, order_compare);
    guint before = levels->len;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *part = g_build_filename(folder, names->pdata[i], NULL);
        if (order_rank(part) == ORDER_MAP ? levels->len > before && has_folder(part, "scenario")
                                          : levels_holds_content(part))
            g_ptr_array_add(levels, g_steal_pointer(&part));
    }
    return levels->len > before;
}

static gboolean add_level(GPtrArray *levels, const char *folder)
{
    g_ptr_array_add(levels, g_strdup(folder));
    return TRUE;
}

/* Adds the levels of the mod that has `folder` for its top, if there is one. */
static gboolean add_own_levels(const char *folder, GPtrArray *levels)
{
    g_autoptr(GPtrArray) names = path_children(folder, OS_FOLDER);
    g_autofree char *mod_data = NULL;
    for (guint i = 0; !mod_data && i < names->len; i++) {
        if (levels_is_mod_data(names->pdata[i]))
            mod_data = g_build_filename(folder, names->pdata[i], NULL);
    }
    if (mod_data && levels_holds_content(mod_data))
        return add_level(levels, mod_data);
    if (mod_data && add_parts(mod_data, levels))
        return TRUE;
    if (has_content_name(names))
        return add_level(levels, folder);
    if (add_parts(folder, levels))
        return TRUE;
    g_autoptr(GPtrArray) inner = mod_data ? path_children(mod_data, OS_FOLDER) : NULL;
    return inner && inner->len == 0 && add_level(levels, mod_data);
}

/* Looks one step further down at a time, and stops at the first depth that has a mod. `tops` gets
 * each mod of that depth, and `empty` the first `ModData` on the way. */
static void search_down(const char *start, GPtrArray *levels, GPtrArray *tops, char **empty)
{
    g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(queue, g_strdup(start));
    guint first = 0;
    for (guint depth = 0; depth <= LEVELS_MAX_DEPTH && tops->len == 0; depth++) {
        for (guint end = queue->len; first < end; first++) {
            const char *folder = queue->pdata[first];
            if (add_own_levels(folder, levels))
                g_ptr_array_add(tops, g_strdup(folder));
            if (!*empty && levels_is_mod_data(folder))
                *empty = g_strdup(folder);
            g_autoptr(GPtrArray) names = path_children(folder, OS_FOLDER);
            for (guint i = 0; i < names->len && queue->len < LEVELS_MAX_FOLDERS; i++) {
                const char *name = names->pdata[i];
                if (name[0] != '.' && !g_str_equal(name, "__MACOSX"))
                    g_ptr_array_add(queue, g_build_filename(folder, name, NULL));
            }
        }
    }
}

/* Whether `folder` is a mod's `data` or `art` itself, rather than a mod that has such a name. */
static gboolean is_content_folder(const char *folder)
{
    const char *name = name_last_part(folder);
    if (!is_content_name(name))
        return FALSE;
    g_autoptr(GPtrArray) files = path_children(folder, OS_FILE);
    g_autoptr(GPtrArray) folders = path_children(folder, OS_FOLDER);
    return files->len + folders->len > 0 && !has_folder(folder, LEVELS_MOD_DATA) &&
           !has_folder(folder, "data") && !has_folder(folder, "art") && !has_folder(folder, name);
}

static const char *advice_for_file(const char *path)
{
    EraKind kind = era_file_kind(path);
    if (kind == ERA_KIND_ARCHIVE)
        return "`erakit mod from` makes one of a rebuilt archive";
    if (kind == ERA_KIND_PACKAGE)
        return "A zip, 7z or rar must be installed first, with `erakit mod install`";
    return "Name the one that holds data or art";
}

char **era_mod_levels(const char *mod, GError **error)
{
    OsKind kind = os_kind(mod);
    if (kind == OS_MISSING)
        return fail_null(error, G_FILE_ERROR, G_FILE_ERROR_NOENT, "%s: no such folder", mod);
    g_autofree char *given = path_absolute(mod);
    gboolean is_hwmod = kind == OS_FILE && name_has_ending(mod, ".hwmod");
    if (kind != OS_FOLDER && !is_hwmod)
        return fail_null(error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR,
                         "%s: this is a file, but a mod is a folder. %s", mod,
                         advice_for_file(mod));

    g_autofree char *start =
        is_hwmod || is_content_folder(given) ? g_path_get_dirname(given) : g_strdup(given);
    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) tops = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *empty = NULL;
    search_down(start, levels, tops, &empty);
    if (tops->len > 1)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "%s: holds several mods, such as %s and %s. Name one of them", mod,
                         (const char *)tops->pdata[0], (const char *)tops->pdata[1]);
    if (levels->len == 0)
        g_ptr_array_add(levels, g_strdup(empty ? empty : start));
    /* Every use of a mod passes here, so none sees a change that was cut short. */
    g_autofree char *top = levels_top(levels->pdata[0]);
    if (!journal_recover(top, error))
        return NULL;
    g_ptr_array_add(levels, NULL);
    return (char **)g_ptr_array_free(g_steal_pointer(&levels), FALSE);
}

char *levels_top(const char *level)
{
    g_autofree char *parent = g_path_get_dirname(level);
    if (levels_is_mod_data(level))
        return g_steal_pointer(&parent);

    /* A lone `root` is rather an extraction, in a folder that is no mod, unless `ModData` says so.
     */
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    add_parts(parent, parts);
    if (!g_ptr_array_find_with_equal_func(parts, level, g_str_equal, NULL))
        return g_strdup(level);
    if (levels_is_mod_data(parent))
        return g_path_get_dirname(parent);
    return g_strdup(parts->len > 1 ? parent : level);
}

char **levels_to_write(const char *mod, GError **error)
{
    if (os_kind(mod) != OS_MISSING)
        return era_mod_levels(mod, error);
    char **levels = g_new0(char *, 2);
    levels[0] = path_absolute(mod);
    return levels;
}

char *era_mod_path(const char *mod, const char *name, gboolean *exists, GError **error)
{
    g_auto(GStrv) levels = name_check(name, error) ? levels_to_write(mod, error) : NULL;
    if (!levels)
        return NULL;

    g_autofree char *plain = name_without_ending(name, ".xmb");
    g_autofree char *compiled = g_strconcat(plain, ".xmb", NULL);
    guint count = g_strv_length(levels);
    char *path = NULL;
    for (guint i = count; !path && i-- > 0;) {
        g_autoptr(Folder) folder = folder_new(levels[i]);
        path = folder_find(folder, plain, NULL);
        path = path ? path : folder_find(folder, compiled, NULL);
    }
    if (exists)
        *exists = path != NULL;
    g_autoptr(Folder) top = folder_new(levels[count - 1]);
    return path ? path : folder_place(top, plain, NULL, error);
}
