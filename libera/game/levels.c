/* Finding the folder of a mod that the game must be told of. */
#include "game/levels.h"

#include "base/fail.h"
#include "base/name.h"
#include "game/content.h"
#include "game/journal.h"
#include "game/order.h"
#include "game/path.h"
#include "system/folder.h"

/* How far below the named folder a mod's top may lie: in a wrapper, and in one more from unpacking
 * a zip into a folder of its name. */
#define LEVELS_MAX_DEPTH 2U
/* How far it then looks for a second one. */
#define LEVELS_RIVAL_DEPTH 5U
/* The search ends early in a folder that is plainly no mod, such as a whole drive. */
#define LEVELS_MAX_FOLDERS 500U

gboolean levels_holds_content(const char *folder)
{
    return content_of(folder) != CONTENT_NONE;
}

gboolean levels_is_reserved(const char *name)
{
    return content_is_folder_name(name) || levels_is_mod_data(name) ||
           order_rank(name) != ORDER_MAP;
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

static Content add_level(GPtrArray *levels, const char *folder, Content content)
{
    g_ptr_array_add(levels, g_strdup(folder));
    return content;
}

/* Adds the levels of the mod that has `folder` for its top, unless it has at most pictures. */
static Content add_own_levels(const char *folder, GPtrArray *levels)
{
    g_autofree char *mod_data = path_child(folder, LEVELS_MOD_DATA, OS_FOLDER);
    if (mod_data && levels_holds_content(mod_data))
        return add_level(levels, mod_data, CONTENT_USUAL);
    if (mod_data && add_parts(mod_data, levels))
        return CONTENT_USUAL;
    Content content = content_of(folder);
    if (content == CONTENT_USUAL)
        return add_level(levels, folder, content);
    if (add_parts(folder, levels))
        return CONTENT_USUAL;
    if (content == CONTENT_RARE)
        return add_level(levels, folder, content);
    g_autoptr(GPtrArray) inner = mod_data ? path_children(mod_data, OS_FOLDER) : NULL;
    return inner && inner->len == 0 ? add_level(levels, mod_data, CONTENT_USUAL) : content;
}

typedef struct {
    GPtrArray *queue;
    GPtrArray *levels;
    GPtrArray *tops;
    char *fallback; /* the level if there is no mod: the first folder with pictures, or `ModData` */
} Search;

static void search_clear(Search *search)
{
    g_ptr_array_unref(search->queue);
    g_clear_pointer(&search->levels, g_ptr_array_unref);
    g_clear_pointer(&search->tops, g_ptr_array_unref);
    g_free(search->fallback);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static Search search_new(void)
{
    return (Search){g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free),
                    g_ptr_array_new_with_free_func(g_free)};
}

/* With `is_mod`, the folder's own parts are passed over. */
static void queue_children(Search *search, const char *folder, gboolean is_mod)
{
    g_autoptr(GPtrArray) names = path_children(folder, OS_FOLDER);
    for (guint i = 0; i < names->len && search->queue->len < LEVELS_MAX_FOLDERS; i++) {
        const char *name = names->pdata[i];
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (name[0] != '.' && !g_str_equal(name, "__MACOSX") &&
            !(is_mod && (levels_is_mod_data(name) || content_of_child(folder, name))) &&
            !g_ptr_array_find_with_equal_func(search->levels, path, g_str_equal, NULL))
            g_ptr_array_add(search->queue, g_steal_pointer(&path));
    }
}

/* Looks one step further down at a time. What lies inside a mod belongs to it, unless a folder such
 * as `fonts` is all that makes it one. */
static void search_down(Search *search)
{
    guint first = 0;
    for (guint depth = 0; depth <= (search->tops->len ? LEVELS_RIVAL_DEPTH : LEVELS_MAX_DEPTH);
         depth++) {
        for (guint end = search->queue->len; first < end; first++) {
            const char *folder = search->queue->pdata[first];
            Content content = add_own_levels(folder, search->levels);
            if (content >= CONTENT_RARE)
                g_ptr_array_add(search->tops, g_strdup(folder));
            if (!search->fallback && (content == CONTENT_PICTURES || levels_is_mod_data(folder)))
                search->fallback = g_strdup(folder);
            if (content != CONTENT_USUAL)
                queue_children(search, folder, content == CONTENT_RARE);
        }
    }
}

GPtrArray *levels_find_mods(const char *folder, gboolean inner)
{
    g_auto(Search) search = search_new();
    if (inner) {
        add_own_levels(folder, search.levels);
        queue_children(&search, folder, TRUE);
    } else {
        g_ptr_array_add(search.queue, g_strdup(folder));
    }
    search_down(&search);
    return g_steal_pointer(&search.tops);
}

/* Whether `folder` is a mod's `data` or `art` itself, rather than a mod that has such a name. */
static gboolean is_content_folder(const char *folder)
{
    const char *name = name_last_part(folder);
    if (!content_is_folder_name(name))
        return FALSE;
    g_autoptr(GPtrArray) files = path_children(folder, OS_FILE);
    g_autoptr(GPtrArray) folders = path_children(folder, OS_FOLDER);
    return files->len + folders->len > 0 && !has_folder(folder, LEVELS_MOD_DATA) &&
           !has_folder(folder, "data") && !has_folder(folder, "art") && !has_folder(folder, name);
}

char **era_mod_levels(const char *mod, GError **error)
{
    OsKind kind = os_kind(mod);
    if (kind == OS_MISSING)
        return fail_null(error, G_FILE_ERROR, G_FILE_ERROR_NOENT, "%s: no such folder", mod);
    g_autofree char *given = path_absolute(mod);
    gboolean is_hwmod = kind == OS_FILE && name_has_ending(mod, ".hwmod");
    if (kind != OS_FOLDER && !is_hwmod)
        return fail_null(
            error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR,
            "%s: this is a file, but a mod is a folder: the one that holds data or art", mod);

    g_autofree char *start =
        is_hwmod || is_content_folder(given) ? g_path_get_dirname(given) : g_strdup(given);
    g_auto(Search) search = search_new();
    g_ptr_array_add(search.queue, g_strdup(start));
    search_down(&search);
    g_autoptr(GPtrArray) levels = g_steal_pointer(&search.levels);
    const GPtrArray *tops = search.tops;
    if (tops->len > 1)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "%s: holds several mods, such as %s and %s. Name one of them", mod,
                         (const char *)tops->pdata[0], (const char *)tops->pdata[1]);
    if (levels->len == 0)
        g_ptr_array_add(levels, g_strdup(search.fallback ? search.fallback : start));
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

gboolean levels_is_top(const char *folder)
{
    g_auto(GStrv) levels = era_mod_levels(folder, NULL);
    g_autofree char *top = levels ? levels_top(levels[0]) : NULL;
    return top && os_same_file(top, folder) &&
           (levels_is_mod_data(levels[0]) || levels_holds_content(levels[0]));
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
