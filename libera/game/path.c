#include "game/path.h"

#include "base/fail.h"
#include "base/name.h"
#include "base/text.h"

#include <era/core.h>
#include <string.h>

char *path_absolute(const char *path)
{
    g_autofree char *tidy = g_canonicalize_filename(path, NULL);
#ifdef G_OS_WIN32
    /* GLib takes `\folder` for absolute, but it means the current drive. */
    if (!path_is_windows(tidy) && tidy[0] == '\\') {
        g_autofree char *current = g_get_current_dir();
        g_autofree char *root = g_strndup(current, (gsize)(g_path_skip_root(current) - current));
        char *whole = g_build_filename(root, tidy, NULL);
        g_free(tidy);
        tidy = whole;
    }
#endif
    if (strstr(path, "..") && !os_same_file(path, tidy)) {
        char *real = os_real_path(path);
        if (real)
            return real;
    }
    return g_steal_pointer(&tidy);
}

char *path_unquote(const char *text)
{
    g_autofree char *bare = g_strstrip(g_strdup(text));
    gsize length = strlen(bare);
    if (length >= 2 && (bare[0] == '"' || bare[0] == '\'') && bare[length - 1] == bare[0])
        return g_strndup(bare + 1, length - 2);
    return g_steal_pointer(&bare);
}

gboolean path_is_within(const char *path, const char *folder)
{
    g_autofree char *inner = name_fold(path);
    g_autofree char *outer = name_fold(folder);
    gsize length = strlen(outer);
    return g_str_has_prefix(inner, outer) &&
           (inner[length] == '\0' || inner[length] == '\\' || g_str_has_suffix(outer, "\\"));
}

gboolean path_has_part(const char *path, const char *part)
{
    g_auto(GStrv) parts = g_strsplit_set(path, "/\\", -1);
    for (char **each = parts; *each; each++) {
        if (g_ascii_strcasecmp(*each, part) == 0)
            return TRUE;
    }
    return FALSE;
}

typedef struct {
    const char *folder;
    OsKind kind;
    GPtrArray *names;
} Children;

static void add_child(const char *name, OsKind kind, gpointer data)
{
    Children *children = data;
    if (kind == OS_LINK) {
        g_autofree char *path = g_build_filename(children->folder, name, NULL);
        kind = os_kind(path);
    }
    if (kind == children->kind)
        g_ptr_array_add(children->names, g_strdup(name));
}

static int compare_children(gconstpointer a, gconstpointer b)
{
    const char *left = *(const char *const *)a;
    const char *right = *(const char *const *)b;
    int order = g_ascii_strcasecmp(left, right);
    return order != 0 ? order : strcmp(left, right);
}

GPtrArray *path_children(const char *folder, OsKind kind)
{
    Children children = {folder, kind, g_ptr_array_new_with_free_func(g_free)};
    os_list(folder, add_child, &children);
    g_ptr_array_sort(children.names, compare_children);
    return children.names;
}

char *path_child(const char *folder, const char *name, OsKind kind)
{
    /* Windows finds any spelling, and the one on disk is wanted. */
#ifndef G_OS_WIN32
    g_autofree char *exact = g_build_filename(folder, name, NULL);
    if (os_kind(exact) == kind)
        return g_steal_pointer(&exact);
#endif

    g_autofree char *wanted = name_fold(name);
    g_autoptr(GPtrArray) names = path_children(folder, kind);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *folded = name_fold(names->pdata[i]);
        if (g_str_equal(folded, wanted))
            return g_build_filename(folder, names->pdata[i], NULL);
    }
    return NULL;
}

static gboolean has_drive(const char *text)
{
    return g_ascii_isalpha(text[0]) && text[1] == ':' && (text[2] == '\\' || text[2] == '/');
}

gboolean path_is_windows(const char *text)
{
    return has_drive(text) || g_str_has_prefix(text, "\\\\");
}

#ifdef G_OS_WIN32

static char *spell_for_game(const char *folder, const char *manifest)
{
    return g_strdup(folder);
}

char *path_from_game(const char *text, const char *manifest)
{
    return path_is_windows(text) ? g_canonicalize_filename(text, NULL) : g_strdup(text);
}

#else

/* Where a drive of the Wine prefix that holds `manifest` leads, or NULL. */
static char *drive_root(char letter, const char *manifest)
{
    letter = g_ascii_tolower(letter);
    const char *drive_c = g_strrstr(manifest, "/drive_c/");
    if (drive_c) {
        g_autofree char *prefix = g_strndup(manifest, (gsize)(drive_c - manifest));
        g_autofree char *link = g_strdup_printf("%s/dosdevices/%c:", prefix, letter);
        char *target = os_real_path(link);
        if (target)
            return target;
        if (letter == 'c')
            return g_build_filename(prefix, "drive_c", NULL);
    }
    return letter == 'z' ? g_strdup("/") : NULL;
}

/* Z: comes first: it is the whole file system unless somebody changed that, while Proton hands out
 * the other letters anew as cards and disks come and go. */
static char *spell_for_game(const char *folder, const char *manifest)
{
    if (strchr(folder, '\\'))
        return NULL;
    for (int letter = 'Z'; letter >= 'C'; letter--) {
        g_autofree char *root = drive_root((char)letter, manifest);
        if (root && g_str_has_prefix(folder, root) && path_is_within(folder, root)) {
            const char *rest = folder + strlen(root);
            return g_strdup_printf("%c:\\%s", letter, rest + (*rest == '/'));
        }
    }
    return NULL;
}

char *path_from_game(const char *text, const char *manifest)
{
    g_autofree char *root = has_drive(text) ? drive_root(text[0], manifest) : NULL;
    if (!root)
        return g_strdup(text);

    /* Wine matches each part without case, as Windows does. */
    g_autoptr(GString) path = g_string_new(root);
    g_autofree char *slashed = g_strdelimit(g_strdup(text + 2), "\\", '/');
    g_autofree char *tidy = g_canonicalize_filename(slashed, "/");
    g_auto(GStrv) parts = g_strsplit(tidy, "/", -1);
    gboolean exists = TRUE;
    for (char **part = parts; *part; part++) {
        if (**part == '\0')
            continue;
        g_autofree char *child = exists ? path_child(path->str, *part, OS_FOLDER) : NULL;
        exists = child != NULL;
        if (exists)
            g_string_assign(path, child);
        else
            g_string_append_printf(path, "%s%s", path->len > 1 ? "/" : "", *part);
    }
    return g_strdup(path->str);
}

#endif

static gboolean fits_windows(const char *text)
{
    if (!path_is_windows(text) || !g_utf8_validate(text, -1, NULL) || strpbrk(text + 2, ":*?\"<>|"))
        return FALSE;
    for (const char *at = text; *at; at++) {
        gboolean ends_part = at[1] == '\\' || at[1] == '\0';
        if (g_ascii_iscntrl(*at) || (ends_part && (*at == ' ' || *at == '.')))
            return FALSE;
    }
    return TRUE;
}

char *path_to_game(const char *folder, const char *manifest, GError **error)
{
    g_autofree char *text = spell_for_game(folder, manifest);
    if (text && fits_windows(g_strdelimit(text, "/", '\\')))
        return g_steal_pointer(&text);

    g_autofree char *shown = text_printable(folder, FALSE);
    return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                     "%s: the game cannot reach this folder. Rename or move it, so that no name in "
                     "its path holds a line break or one of \\ : * ? \" < > |, or ends in a dot or "
                     "a blank",
                     shown);
}
