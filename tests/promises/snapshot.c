#include "snapshot.h"

#include "support.h"
#include "system/input.h"
#include "system/os.h"

#include <string.h>

static void add_name(const char *name, OsKind kind, gpointer names)
{
    g_ptr_array_add(names, g_strconcat(name, kind == OS_FOLDER ? "/" : "", NULL));
}

/* What a folder holds, with a slash after each folder. folder_list would hide twins and links. */
static GPtrArray *list(const char *prefix)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_assert_true(os_list(*prefix ? prefix : ".", add_name, names));
    return names;
}

static void collect(const char *prefix, Snapshot *snapshot)
{
    g_autoptr(GPtrArray) names = list(prefix);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_strconcat(prefix, names->pdata[i], NULL);
        if (g_str_has_suffix(path, "/")) {
            collect(path, snapshot);
            continue;
        }
        OsInfo info;
        g_assert_true(os_lstat(path, &info));
        GBytes *bytes = info.kind == OS_FILE ? input_read(path, G_MAXINT, NULL)
                                             : g_bytes_new_static("link", strlen("link"));
        g_assert_nonnull(bytes);
        g_hash_table_insert(snapshot, g_steal_pointer(&path), bytes);
    }
}

static void remove_empty_folders(const char *prefix)
{
    g_autoptr(GPtrArray) names = list(prefix);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_strconcat(prefix, names->pdata[i], NULL);
        if (g_str_has_suffix(path, "/")) {
            remove_empty_folders(path);
            path[strlen(path) - 1] = '\0';
            os_remove(path);
        }
    }
}

Snapshot *snapshot_take(void)
{
    Snapshot *snapshot =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    collect("", snapshot);
    return test_keep(snapshot, (GDestroyNotify)g_hash_table_unref);
}

void snapshot_restore(Snapshot *snapshot)
{
    const char *const *changes = snapshot_changes(snapshot_take(), snapshot);
    for (const char *const *path = changes; *path; path++)
        os_remove(*path);
    remove_empty_folders("");
    for (const char *const *path = changes; *path; path++) {
        GBytes *bytes = g_hash_table_lookup(snapshot, *path);
        if (bytes)
            test_write_bytes(*path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    }
}

gboolean snapshot_agree(Snapshot *a, Snapshot *b, const char *path)
{
    GBytes *first = g_hash_table_lookup(a, path);
    GBytes *second = g_hash_table_lookup(b, path);
    return first && second ? g_bytes_equal(first, second) : first == second;
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

const char *const *snapshot_changes(Snapshot *a, Snapshot *b)
{
    GPtrArray *paths = g_ptr_array_new();
    GHashTableIter files;
    gpointer path;
    for (g_hash_table_iter_init(&files, a); g_hash_table_iter_next(&files, &path, NULL);)
        if (!snapshot_agree(a, b, path))
            g_ptr_array_add(paths, path);
    for (g_hash_table_iter_init(&files, b); g_hash_table_iter_next(&files, &path, NULL);)
        if (!g_hash_table_contains(a, path))
            g_ptr_array_add(paths, path);
    g_ptr_array_sort(paths, compare_paths);
    g_ptr_array_add(paths, NULL);
    return test_keep(g_ptr_array_free(paths, FALSE), g_free);
}

void snapshot_assert_same(Snapshot *found, Snapshot *expected, const char *what)
{
    const char *path = *snapshot_changes(found, expected);
    if (path)
        g_error("%s: %s %s", what, path,
                !g_hash_table_contains(found, path)      ? "is missing"
                : !g_hash_table_contains(expected, path) ? "should not be there"
                                                         : "has the wrong content");
}
