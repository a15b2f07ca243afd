#include "base/folder.h"

#include "base/fail.h"
#include "base/name.h"
#include "base/os.h"

#include <errno.h>
#include <string.h>

typedef struct {
    char *path;
    OsKind kind;
    GHashTable *children; /* of a folder that was read: Item by folded name */
    GPtrArray *twins;     /* spellings that a child of the same folded name hides */
} Item;

struct Folder {
    GMutex mutex;
    Item *root;
};

static Item *item_new(char *path, OsKind kind)
{
    Item *item = g_new0(Item, 1);
    item->path = path;
    item->kind = kind;
    return item;
}

static void item_free(gpointer data)
{
    Item *item = data;
    g_clear_pointer(&item->children, g_hash_table_unref);
    g_clear_pointer(&item->twins, g_ptr_array_unref);
    g_free(item->path);
    g_free(item);
}

static void start_children(Item *item)
{
    item->children = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, item_free);
}

static Item *add_child(Item *parent, const char *part, OsKind kind)
{
    Item *child = item_new(g_build_filename(parent->path, part, NULL), kind);
    g_hash_table_replace(parent->children, name_fold(part), child);
    return child;
}

static Item *find_child(const Item *parent, const char *part)
{
    g_autofree char *folded = name_fold(part);
    return g_hash_table_lookup(parent->children, folded);
}

static void add_twin(Item *parent, const char *part)
{
    if (!parent->twins)
        parent->twins = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(parent->twins, g_strdup(part));
}

static void on_listed(const char *part, OsKind kind, gpointer data)
{
    Item *parent = data;
    const Item *other = find_child(parent, part);
    /* Of two spellings the more lower-case one counts, in whatever order they are listed.
     * A backslash can be in a name here, but the game would take it for a folder. */
    if (strchr(part, '\\') || (other && strcmp(name_last_part(other->path), part) > 0)) {
        add_twin(parent, part);
        return;
    }
    if (other)
        add_twin(parent, name_last_part(other->path));
    add_child(parent, part, kind);
}

static gboolean read_children(Item *item, GError **error)
{
    if (item->children)
        return TRUE;
    start_children(item);
    if (os_list(item->path, on_listed, item))
        return TRUE;
    os_set_error(error, item->path, "read the folder");
    g_clear_pointer(&item->children, g_hash_table_unref);
    g_clear_pointer(&item->twins, g_ptr_array_unref);
    return FALSE;
}

static gboolean expect_kind(const Item *item, OsKind kind, GError **error)
{
    if (item->kind == kind)
        return TRUE;
    if (item->kind == OS_LINK)
        return fail(error, G_FILE_ERROR, G_FILE_ERROR_LOOP,
                    "%s: it is a link, which could lead out of the folder; put a real %s there",
                    item->path, kind == OS_FILE ? "file" : "folder");
    if (kind == OS_FOLDER)
        return fail(error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR, "%s: it is not a folder", item->path);
    return fail(error, G_FILE_ERROR, G_FILE_ERROR_ISDIR, "%s: it is not an ordinary file",
                item->path);
}

Folder *folder_new(const char *path)
{
    Folder *folder = g_new0(Folder, 1);
    g_mutex_init(&folder->mutex);
    folder->root = item_new(g_strdup(path), OS_FOLDER);
    return folder;
}

void folder_free(Folder *folder)
{
    if (!folder)
        return;
    item_free(folder->root);
    g_mutex_clear(&folder->mutex);
    g_free(folder);
}

const char *folder_path(const Folder *folder)
{
    return folder->root->path;
}

static char *fail_missing(const Folder *folder, const char *name, GError **error)
{
    g_autofree char *native = g_strdelimit(g_strdup(name), "/\\", G_DIR_SEPARATOR);
    g_autofree char *path = g_build_filename(folder->root->path, native, NULL);
    return fail_null(error, G_FILE_ERROR, G_FILE_ERROR_NOENT, "%s: there is no such file or folder",
                     path);
}

static char *find(Folder *folder, const char *name, OsKind kind, GError **error)
{
    if (!name_check(name, error))
        return NULL;
    g_auto(GStrv) parts = g_strsplit_set(name, "/\\", -1);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&folder->mutex);
    Item *item = folder->root;
    for (char **part = parts; *part; part++) {
        if (!read_children(item, error))
            return NULL;
        item = find_child(item, *part);
        OsKind wanted = part[1] ? OS_FOLDER : kind;
        if (!item || (item->kind != wanted && item->kind != OS_LINK))
            return fail_missing(folder, name, error);
        if (!expect_kind(item, wanted, error))
            return NULL;
    }
    return g_strdup(item->path);
}

char *folder_find(Folder *folder, const char *name, GError **error)
{
    return find(folder, name, OS_FILE, error);
}

char *folder_find_folder(Folder *folder, const char *name, GError **error)
{
    return find(folder, name, OS_FOLDER, error);
}

static Item *make_child_folder(Item *parent, const char *part, GError **error)
{
    g_autofree char *path = g_build_filename(parent->path, part, NULL);
    if (os_make_folder(path)) {
        Item *child = add_child(parent, part, OS_FOLDER);
        start_children(child);
        return child;
    }
    /* Another program may have been faster. */
    OsInfo info;
    if (errno == EEXIST && os_lstat(path, &info))
        return add_child(parent, part, info.kind);
    os_set_error(error, path, "make the folder");
    return NULL;
}

char *folder_place(Folder *folder, const char *name, gboolean *existed, GError **error)
{
    if (!name_check(name, error))
        return NULL;
    g_auto(GStrv) parts = g_strsplit_set(name, "/\\", -1);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&folder->mutex);
    Item *item = folder->root;
    if (!item->children && !os_make_folders(item->path)) {
        os_set_error(error, item->path, "make the folder");
        return NULL;
    }
    for (char **part = parts; *part; part++) {
        if (!read_children(item, error))
            return NULL;
        Item *child = find_child(item, *part);
        if (existed)
            *existed = child != NULL;
        if (!child)
            child =
                part[1] ? make_child_folder(item, *part, error) : add_child(item, *part, OS_FILE);
        if (!child || !expect_kind(child, part[1] ? OS_FOLDER : OS_FILE, error))
            return NULL;
        item = child;
    }
    return g_strdup(item->path);
}

typedef struct {
    char *folded;
    char *name;
} Listed;

static void listed_clear(gpointer data)
{
    Listed *listed = data;
    g_free(listed->folded);
    g_free(listed->name);
}

static int compare_listed(gconstpointer a, gconstpointer b)
{
    return strcmp(((const Listed *)a)->folded, ((const Listed *)b)->folded);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The depth is bounded by the longest path that the system lists. */
static gboolean collect(Item *item, const char *prefix, GArray *files, GPtrArray *skipped,
                        GError **error)
{
    if (!read_children(item, error))
        return FALSE;
    for (guint i = 0; skipped && item->twins && i < item->twins->len; i++)
        g_ptr_array_add(skipped, g_strconcat(prefix, item->twins->pdata[i], NULL));

    GHashTableIter children;
    gpointer value;
    g_hash_table_iter_init(&children, item->children);
    while (g_hash_table_iter_next(&children, NULL, &value)) {
        Item *child = value;
        g_autofree char *name = g_strconcat(prefix, name_last_part(child->path),
                                            child->kind == OS_FOLDER ? "\\" : "", NULL);
        if (child->kind == OS_FOLDER) {
            if (!collect(child, name, files, skipped, error))
                return FALSE;
        } else if (child->kind == OS_FILE) {
            Listed listed = {.folded = name_fold(name)};
            listed.name = g_steal_pointer(&name);
            g_array_append_val(files, listed);
        } else if (skipped) {
            g_ptr_array_add(skipped, g_steal_pointer(&name));
        }
    }
    return TRUE;
}

GPtrArray *folder_list(Folder *folder, GPtrArray *skipped, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&folder->mutex);
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(Listed));
    g_array_set_clear_func(files, listed_clear);
    if (!collect(folder->root, "", files, skipped, error))
        return NULL;
    g_array_sort(files, compare_listed);
    if (skipped)
        g_ptr_array_sort(skipped, compare_names);

    GPtrArray *names = g_ptr_array_new_full(files->len, g_free);
    for (guint i = 0; i < files->len; i++)
        g_ptr_array_add(names, g_steal_pointer(&g_array_index(files, Listed, i).name));
    return names;
}

static void add_part(const char *part, OsKind kind, gpointer parts)
{
    g_ptr_array_add(parts, g_strdup(part));
}

gboolean folder_remove_all(const char *path)
{
    OsInfo info;
    if (!os_lstat(path, &info))
        return errno == ENOENT;
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    if (info.kind == OS_FOLDER)
        os_list(path, add_part, parts);
    for (guint i = 0; i < parts->len; i++) {
        g_autofree char *child = g_build_filename(path, parts->pdata[i], NULL);
        folder_remove_all(child);
    }
    return os_remove(path);
}
