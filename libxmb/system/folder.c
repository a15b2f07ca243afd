#include "system/folder.h"
#include "base/text.h"

#include "base/arena.h"
#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "system/os.h"

#include <errno.h>
#include <string.h>

/* How many folders a thread lists between two turns at the mutex. Waiting for that takes longer
 * than listing one. */
#define READ_AT_ONCE 32

typedef struct Item Item;
struct Item {
    const char *path;
    const char *key; /* its folded name, from the top; "" for that */
    Item *first_child;
    Item *next;
    OsKind kind;
    int failure;     /* the errno, if this folder could not be made */
    gboolean making; /* a thread is making this folder, without the mutex */
    gboolean read;   /* its children are known */
    gboolean hidden; /* by another spelling, or because the game could not name it */
};

struct Folder {
    GMutex mutex;
    GCond made;
    guint waiting; /* for it: waking nobody would still cost a system call */
    Arena arena;
    GHashTable *items; /* by key. All above an item are folders that were read */
    Item top;
    GPtrArray *unread; /* folders for folder_read_ahead, or NULL before that */
    gsize prefix;      /* the length of the top's path in those of the others */
};

Folder *folder_new(const char *path)
{
    Folder *folder = g_new0(Folder, 1);
    g_mutex_init(&folder->mutex);
    g_cond_init(&folder->made);
    folder->items = g_hash_table_new(hash_string, g_str_equal);
    folder->top = (Item){arena_strdup(&folder->arena, path), "", .kind = OS_FOLDER};
    g_autofree char *child = g_build_filename(path, "x", NULL);
    folder->prefix = strlen(child) - 1;
    return folder;
}

void folder_free(Folder *folder)
{
    if (!folder)
        return;
    g_clear_pointer(&folder->unread, g_ptr_array_unref);
    g_hash_table_unref(folder->items);
    arena_clear(&folder->arena);
    g_cond_clear(&folder->made);
    g_mutex_clear(&folder->mutex);
    g_free(folder);
}

const char *folder_path(const Folder *folder)
{
    return folder->top.path;
}

static char *join(Folder *folder, const char *start, char separator, const char *part)
{
    char *joined = arena_alloc(&folder->arena, strlen(start) + strlen(part) + 2);
    char *end = g_stpcpy(joined, start);
    *end = separator;
    g_stpcpy(end + 1, part);
    return joined;
}

/* The caller puts it in `items`, unless it is hidden. */
static Item *new_child(Folder *folder, Item *parent, const char *part, OsKind kind)
{
    g_autofree char *folded = name_fold(part);
    Item *child = arena_alloc(&folder->arena, sizeof *child);
    *child = (Item){.next = parent->first_child, .kind = kind};
    if (parent == &folder->top) {
        g_autofree char *path = g_build_filename(parent->path, part, NULL);
        child->path = arena_strdup(&folder->arena, path);
        child->key = arena_strdup(&folder->arena, folded);
    } else {
        child->path = join(folder, parent->path, G_DIR_SEPARATOR, part);
        child->key = join(folder, parent->key, '\\', folded);
    }
    return parent->first_child = child;
}

/* Of two spellings the more lower-case one counts, in whatever order they are listed. */
static void enter_child(Folder *folder, Item *child)
{
    Item *other = g_hash_table_lookup(folder->items, child->key);
    if (other)
        (strcmp(other->path, child->path) > 0 ? child : other)->hidden = TRUE;
    if (!child->hidden)
        g_hash_table_insert(folder->items, (gpointer)child->key, child);
}

static void on_listed(const char *part, OsKind kind, gpointer parts)
{
    g_string_append_c(parts, (char)kind);
    g_string_append_len(parts, part, (gssize)strlen(part) + 1);
}

/* What is in the folder, each as a byte for its kind and then its name. It needs no mutex. */
static GString *list_parts(const Item *item, GError **error)
{
    g_autoptr(GString) parts = g_string_new(NULL);
    if (!os_list(item->path, on_listed, parts)) {
        os_set_error(error, item->path, "read the folder");
        return NULL;
    }
    return g_steal_pointer(&parts);
}

static void add_children(Folder *folder, Item *item, const GString *parts)
{
    for (const char *at = parts->str; at < parts->str + parts->len; at += strlen(at + 1) + 2) {
        Item *child = new_child(folder, item, at + 1, (OsKind)*at);
        /* A backslash can be in a name here, but the game would take it for a folder. */
        child->hidden = strchr(at + 1, '\\') != NULL;
        if (!child->hidden)
            enter_child(folder, child);
    }
    item->read = TRUE;
}

static gboolean read_children(Folder *folder, Item *item, GError **error)
{
    g_autoptr(GString) parts = item->read ? NULL : list_parts(item, error);
    if (parts)
        add_children(folder, item, parts);
    return item->read;
}

/* With the mutex held, which it lets go of meanwhile. It leaves half of what waits to others. */
static void read_some(Folder *folder)
{
    GPtrArray *unread = folder->unread;
    guint count = MIN((unread->len + 1) / 2, READ_AT_ONCE);
    Item *items[READ_AT_ONCE];
    GString *parts[READ_AT_ONCE];
    for (guint i = 0; i < count; i++)
        items[i] = g_ptr_array_steal_index(unread, unread->len - 1);
    g_mutex_unlock(&folder->mutex);
    for (guint i = 0; i < count; i++)
        parts[i] = list_parts(items[i], NULL);
    g_mutex_lock(&folder->mutex);

    for (guint i = 0; i < count; i++) {
        g_autoptr(GString) own = parts[i];
        if (own && !items[i]->read)
            add_children(folder, items[i], own);
        for (Item *child = items[i]->first_child; child; child = child->next)
            if (child->kind == OS_FOLDER && !child->hidden && !child->making)
                g_ptr_array_add(unread, child);
    }
}

void folder_read_ahead(Folder *folder)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&folder->mutex);
    if (!folder->unread) {
        folder->unread = g_ptr_array_new();
        g_ptr_array_add(folder->unread, &folder->top);
    }
    while (folder->unread->len)
        read_some(folder);
}

static gboolean expect_kind(const Item *item, OsKind kind, GError **error)
{
    if (item->kind == kind)
        return TRUE;
    if (item->failure) {
        errno = item->failure;
        return os_fail(error, item->path, "make the folder");
    }
    if (item->kind == OS_LINK)
        return fail(error, G_FILE_ERROR, G_FILE_ERROR_LOOP,
                    "%s: it is a link, which could lead out of the folder; put a real %s there",
                    item->path, kind == OS_FILE ? "file" : "folder");
    if (kind == OS_FOLDER)
        return fail(error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR, "%s: it is not a folder", item->path);
    return fail(error, G_FILE_ERROR, G_FILE_ERROR_ISDIR, "%s: it is not an ordinary file",
                item->path);
}

/* Making a folder takes as long as all else that a small file needs here, so others go on. */
static void make_folder(Folder *folder, Item *item)
{
    item->making = TRUE;
    g_mutex_unlock(&folder->mutex);
    gboolean made = os_make_folder(item->path);
    int failure = made ? 0 : errno;
    /* Another program may have been faster. */
    OsInfo info = {.kind = made ? OS_FOLDER : OS_MISSING};
    if (failure == EEXIST && os_lstat(item->path, &info))
        failure = 0;
    g_mutex_lock(&folder->mutex);
    item->kind = info.kind;
    item->failure = failure;
    item->read = made;
    item->making = FALSE;
    if (folder->waiting)
        g_cond_broadcast(&folder->made);
}

static Item *look_up(Folder *folder, const char *key)
{
    Item *item = g_hash_table_lookup(folder->items, key);
    for (; item && item->making; folder->waiting--) {
        folder->waiting++;
        g_cond_wait(&folder->made, &folder->mutex);
    }
    return item;
}

/* A name on its way to an item. */
typedef struct {
    Folder *folder;
    gboolean placing; /* add what is missing */
    gboolean added;   /* the last part was */
} Search;

/* Finds the item of this kind. `name` and `key` are cut short for a while, to find its parent.
 * Returns NULL without an error if there is none. */
static Item *reach(Search *search, char *name, char *key, OsKind kind, GError **error)
{
    Folder *folder = search->folder;
    Item *item = look_up(folder, key);
    if (!item) {
        char *part = (char *)name_last_part(name);
        char *key_end = strrchr(key, '\\');
        Item *parent = &folder->top;
        if (key_end) {
            part[-1] = *key_end = '\0';
            parent = reach(search, name, key, OS_FOLDER, error);
            part[-1] = *key_end = '\\';
        }
        if (!parent || !read_children(folder, parent, error))
            return NULL;
        item = look_up(folder, key);
        search->added = !item && search->placing;
        if (search->added) {
            item = new_child(folder, parent, part, kind);
            enter_child(folder, item);
            if (kind == OS_FOLDER)
                make_folder(folder, item);
        }
    }
    if (!item || (!search->placing && item->kind != kind && item->kind != OS_LINK))
        return NULL;
    return expect_kind(item, kind, error) ? item : NULL;
}

static char *search_for(Search *search, const char *name, GError **error)
{
    if (!name_check(name, error))
        return NULL;
    Folder *folder = search->folder;
    g_autofree char *copy = g_strdup(name);
    g_autofree char *key = name_fold(name);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&folder->mutex);
    if (search->placing && !folder->top.read && !os_make_folders(folder->top.path)) {
        os_set_error(error, folder->top.path, "make the folder");
        return NULL;
    }
    const Item *item = reach(search, copy, key, OS_FILE, error);
    if (item)
        return g_strdup(item->path);
    if (error && !*error) {
        g_autofree char *path =
            g_build_filename(folder->top.path, g_strdelimit(copy, "/\\", G_DIR_SEPARATOR), NULL);
        fail_set(error, G_FILE_ERROR, G_FILE_ERROR_NOENT, "%s: there is no such file or folder",
                 path);
    }
    return NULL;
}

char *folder_find(Folder *folder, const char *name, GError **error)
{
    return search_for(&(Search){folder}, name, error);
}

char *folder_place(Folder *folder, const char *name, gboolean *existed, GError **error)
{
    Search search = {folder, .placing = TRUE};
    char *path = search_for(&search, name, error);
    if (existed)
        *existed = !search.added;
    return path;
}

static char *name_of(const Folder *folder, const Item *item)
{
    char *name = g_strdup(item->path + folder->prefix);
    for (char *at = name; (at = strchr(at, '/'));)
        *at = '\\';
    return name;
}

static int compare_keys(gconstpointer a, gconstpointer b)
{
    return strcmp((*(Item *const *)a)->key, (*(Item *const *)b)->key);
}

/* The depth is bounded by the longest path that the system lists. */
static gboolean collect(Folder *folder, Item *item, GPtrArray *files, GPtrArray *skipped,
                        GError **error)
{
    if (!read_children(folder, item, error))
        return FALSE;
    for (Item *child = item->first_child; child; child = child->next) {
        if (child->making || child->failure)
            continue;
        if (!child->hidden && child->kind == OS_FOLDER) {
            if (!collect(folder, child, files, skipped, error))
                return FALSE;
        } else if (!child->hidden && child->kind == OS_FILE) {
            g_ptr_array_add(files, child);
        } else if (skipped) {
            g_ptr_array_add(skipped, name_of(folder, child));
        }
    }
    return TRUE;
}

GPtrArray *folder_list(Folder *folder, GPtrArray *skipped, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    g_mutex_lock(&folder->mutex);
    gboolean collected = collect(folder, &folder->top, files, skipped, error);
    g_mutex_unlock(&folder->mutex);
    if (!collected)
        return NULL;
    g_ptr_array_sort(files, compare_keys);
    if (skipped)
        g_ptr_array_sort(skipped, text_compare_elements);

    GPtrArray *names = g_ptr_array_new_full(files->len, g_free);
    for (guint i = 0; i < files->len; i++)
        g_ptr_array_add(names, name_of(folder, files->pdata[i]));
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
