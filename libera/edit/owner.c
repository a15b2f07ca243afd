#include "edit/owner.h"

#include "base/name.h"
#include "edit/history.h"
#include "game/file.h"
#include "game/hwmod.h"
#include "game/levels.h"
#include "game/order.h"
#include "game/path.h"
#include "system/folder.h"

/* `data`, `art` and their like. */
static gboolean is_game_folder(const char *folder)
{
    const char *name = name_last_part(folder);
    return levels_is_reserved(name) && !levels_is_mod_data(name) && order_rank(name) == ORDER_MAP;
}

static gboolean is_surely_a_level(const char *folder)
{
    g_autofree char *top = levels_top(folder);
    g_autofree char *hwmod = hwmod_find(top);
    g_autofree char *history = path_child(top, HISTORY_FOLDER, OS_FOLDER);
    return hwmod || history || !g_str_equal(top, folder);
}

/* A folder called `data` does not make a mod of the home folder or a drive. */
static gboolean may_be_a_level(const char *folder)
{
    return *g_path_skip_root(folder) && !os_same_file(folder, g_get_home_dir());
}

/* The names of the game's top folders also occur further down, as in `art\campaign`, and above a
 * mod. Where nothing marks the mod, the innermost run of them counts. */
char *owner_level(const char *path)
{
    g_autofree char *likely = NULL;
    g_autofree char *folder = g_path_get_dirname(path);
    while (*g_path_skip_root(folder)) {
        g_autofree char *inner = g_steal_pointer(&folder);
        folder = g_path_get_dirname(inner);
        if (!is_game_folder(inner) || !may_be_a_level(folder))
            continue;
        if (is_surely_a_level(folder))
            return g_steal_pointer(&folder);
        if (!likely || g_str_equal(likely, inner)) {
            g_free(likely);
            likely = g_strdup(folder);
        }
    }
    return g_steal_pointer(&likely);
}

char *owner_resolve(const char *path)
{
    g_autofree char *absolute = path_absolute(path);
    g_autofree char *level = owner_level(absolute);
    g_autofree char *start = level ? g_strdup(level) : g_path_get_dirname(absolute);
    g_autofree char *name = file_name_below(start, absolute);
    g_autoptr(Folder) folder = folder_new(start);
    g_autoptr(GError) error = NULL;
    g_free(folder_find(folder, name ? name : "", &error));
    char *real =
        g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_LOOP) ? os_real_path(absolute) : NULL;
    return real ? real : g_steal_pointer(&absolute);
}
