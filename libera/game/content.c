#include "game/content.h"

#include "base/fail.h"
#include "base/name.h"
#include "game/path.h"
#include "system/folder.h"
#include "system/input.h"

#include <era/core.h>
#include <era/file-names.h>
#include <string.h>

/* Nobody hides a banner deeper. */
#define PICTURES_MAX_DEPTH 2

/* Other things are called `build` or `content` too, so those count only with what the game has in
 * them. */
static const struct {
    const char *name;
    Content content;
    const char *child;
} TOP_FOLDERS[] = {
    {"data", CONTENT_USUAL},          {"art", CONTENT_USUAL},
    {"scenario", CONTENT_USUAL},      {"physics", CONTENT_USUAL},
    {"sound", CONTENT_USUAL},         {"campaign", CONTENT_USUAL},
    {"startup", CONTENT_USUAL},       {"fonts", CONTENT_RARE},
    {"playerchatui", CONTENT_RARE},   {"shaders", CONTENT_RARE},
    {"shaders-pc", CONTENT_RARE},     {"shaders-xb1", CONTENT_RARE},
    {"build", CONTENT_RARE, "win32"}, {"content", CONTENT_RARE, "tools"},
};

static int find_top_folder(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(TOP_FOLDERS); i++)
        if (g_ascii_strcasecmp(name, TOP_FOLDERS[i].name) == 0)
            return (int)i;
    return -1;
}

gboolean content_is_folder_name(const char *name)
{
    int top = find_top_folder(name);
    return top >= 0 && !TOP_FOLDERS[top].child;
}

gboolean content_is_preload_list(const char *name)
{
    return name_has_ending(name, "filelist.txt");
}

gboolean content_is_about_mod(const char *name)
{
    static const char *const ENDINGS[] = {".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".ico",
                                          ".psd", ".xcf", ".svg",  ".md",  ".pdf", ".hwmod"};
    for (gsize i = 0; i < G_N_ELEMENTS(ENDINGS); i++)
        if (name_has_ending(name, ENDINGS[i]))
            return TRUE;
    return g_ascii_strncasecmp(name, "readme", 6) == 0 || g_str_has_prefix(name, "erakit-");
}

/* Whether all that lies below `folder` is about the mod; `count` gains how many files those are. */
static gboolean holds_only_pictures(const char *folder, int depth, guint *count)
{
    g_autoptr(GPtrArray) files = path_children(folder, OS_FILE);
    for (guint i = 0; i < files->len; i++) {
        if (content_is_about_mod(files->pdata[i]))
            ++*count;
        else if (!era_name_is_clutter(files->pdata[i]))
            return FALSE;
    }
    g_autoptr(GPtrArray) folders = path_children(folder, OS_FOLDER);
    for (guint i = 0; i < folders->len; i++) {
        g_autofree char *inner = g_build_filename(folder, folders->pdata[i], NULL);
        if (depth == PICTURES_MAX_DEPTH || !holds_only_pictures(inner, depth + 1, count))
            return FALSE;
    }
    return TRUE;
}

Content content_of_child(const char *folder, const char *name)
{
    int top = find_top_folder(name);
    if (top < 0)
        return CONTENT_NONE;
    g_autofree char *path = g_build_filename(folder, name, NULL);
    const char *needed = TOP_FOLDERS[top].child;
    g_autofree char *child = needed ? path_child(path, needed, OS_FOLDER) : NULL;
    if (needed && !child)
        return CONTENT_NONE;
    guint count = 0;
    return holds_only_pictures(path, 1, &count) && count > 0 ? CONTENT_PICTURES
                                                             : TOP_FOLDERS[top].content;
}

Content content_of(const char *folder)
{
    Content best = CONTENT_NONE;
    g_autoptr(GPtrArray) folders = path_children(folder, OS_FOLDER);
    for (guint i = 0; i < folders->len && best != CONTENT_USUAL; i++) {
        Content content = content_of_child(folder, folders->pdata[i]);
        best = MAX(best, content);
    }
    g_autoptr(GPtrArray) files = best < CONTENT_RARE ? path_children(folder, OS_FILE) : NULL;
    for (guint i = 0; files && i < files->len; i++)
        if (content_is_preload_list(files->pdata[i]))
            return CONTENT_RARE;
    return best;
}

gboolean content_check_whole(const char *folder, GError **error)
{
    g_autoptr(Folder) listed = folder_new(folder);
    g_autoptr(GPtrArray) skipped = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) names = folder_list(listed, skipped, error);
    for (guint i = 0; names && i < skipped->len; i++) {
        const char *name = skipped->pdata[i];
        if (era_name_is_clutter(name) ||
            !(strchr(name, '\\') || content_is_folder_name(name) || content_is_preload_list(name)))
            continue;
        g_autofree char *native = g_strdelimit(g_strdup(name), "\\", G_DIR_SEPARATOR);
        g_autofree char *path = g_build_filename(folder, native, NULL);
        g_autofree char *other = folder_find(listed, name, NULL);
        if (!other || !input_files_equal(path, other))
            return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                        "%s: it is a link, or differs from another name only in case, so it would "
                        "be left out. Make it one ordinary file or folder",
                        path);
    }
    return names != NULL;
}
