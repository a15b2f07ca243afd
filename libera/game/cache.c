#include "game/cache.h"

#include "base/hash.h"
#include "system/input.h"

#include <xxhash.h>

/* File systems round the time of a change, FAT to two seconds. A file that was read this soon after
 * one can change again and keep its time. */
#define SETTLED_AFTER ((gint64)3 * G_USEC_PER_SEC)

struct GameCache {
    GMutex mutex;
    GHashTable *archives; /* CachedArchive by path */
    GHashTable *files;    /* EraFileCache by path */
};

typedef struct {
    gconstpointer key;
    gpointer value;
    GDestroyNotify destroy;
} Kept;

static guint take_serials(guint count)
{
    static gint last;
    return (guint)g_atomic_int_add(&last, (gint)count) + 1;
}

EraFileCache *file_cache_new(GBytes *bytes)
{
    EraFileCache *cache = g_new(EraFileCache, 1);
    *cache = (EraFileCache){1, take_serials(1), bytes ? g_bytes_ref(bytes) : NULL};
    g_mutex_init(&cache->mutex);
    return cache;
}

EraFileCache *file_cache_ref(EraFileCache *cache)
{
    g_atomic_int_inc(&cache->references);
    return cache;
}

static void file_cache_clear(EraFileCache *cache)
{
    for (guint i = 0; cache->kept && i < cache->kept->len; i++) {
        const Kept *kept = &g_array_index(cache->kept, Kept, i);
        if (kept->destroy)
            kept->destroy(kept->value);
    }
    g_clear_pointer(&cache->kept, g_array_unref);
    g_clear_pointer(&cache->document, xmb_document_free);
    g_clear_pointer(&cache->bytes, g_bytes_unref);
    g_clear_error(&cache->malformed);
    g_mutex_clear(&cache->mutex);
}

void file_cache_unref(gpointer data)
{
    EraFileCache *cache = data;
    if (cache && g_atomic_int_dec_and_test(&cache->references)) {
        file_cache_clear(cache);
        g_free(cache);
    }
}

guint64 file_cache_hash(GBytes *bytes)
{
    return XXH3_64bits(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static gpointer find_kept(const EraFileCache *cache, gconstpointer key)
{
    for (guint i = 0; cache->kept && i < cache->kept->len; i++)
        if (g_array_index(cache->kept, Kept, i).key == key)
            return g_array_index(cache->kept, Kept, i).value;
    return NULL;
}

gpointer file_cache_kept(EraFileCache *cache, gconstpointer key)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->mutex);
    return find_kept(cache, key);
}

gpointer file_cache_keep(EraFileCache *cache, gconstpointer key, gpointer value,
                         GDestroyNotify destroy)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->mutex);
    gpointer first = find_kept(cache, key);
    if (first && destroy)
        destroy(value);
    if (first)
        return first;
    if (!cache->kept)
        cache->kept = g_array_new(FALSE, FALSE, sizeof(Kept));
    g_array_append_vals(cache->kept, &(Kept){key, value, destroy}, 1);
    return value;
}

static CachedArchive *cached_archive_new(const char *path, const OsInfo *info, GError **error)
{
    EraArchive *archive = era_archive_open(path, error);
    if (!archive)
        return NULL;
    guint count = era_archive_count(archive);
    CachedArchive *cached = g_new(CachedArchive, 1);
    *cached = (CachedArchive){1, *info, archive, g_new0(EraFileCache, count)};
    guint serial = take_serials(count);
    for (guint i = 0; i < count; i++) {
        cached->files[i].serial = serial + i;
        g_mutex_init(&cached->files[i].mutex);
    }
    return cached;
}

void cached_archive_unref(gpointer data)
{
    CachedArchive *cached = data;
    if (!g_atomic_int_dec_and_test(&cached->references))
        return;
    for (guint i = 0; i < era_archive_count(cached->archive); i++)
        file_cache_clear(&cached->files[i]);
    g_free(cached->files);
    era_archive_free(cached->archive);
    g_free(cached);
}

GameCache *game_cache_new(void)
{
    GameCache *cache = g_atomic_rc_box_new0(GameCache);
    g_mutex_init(&cache->mutex);
    cache->archives = g_hash_table_new_full(hash_string, g_str_equal, g_free, cached_archive_unref);
    cache->files = g_hash_table_new_full(hash_string, g_str_equal, g_free, file_cache_unref);
    return cache;
}

GameCache *game_cache_ref(GameCache *cache)
{
    return g_atomic_rc_box_acquire(cache);
}

static void game_cache_clear(gpointer data)
{
    GameCache *cache = data;
    g_hash_table_unref(cache->files);
    g_hash_table_unref(cache->archives);
    g_mutex_clear(&cache->mutex);
}

void game_cache_unref(GameCache *cache)
{
    g_atomic_rc_box_release_full(cache, game_cache_clear);
}

/* Both kinds of value start with their count of references. */
static gboolean is_unused(gpointer path, gpointer value, gpointer data)
{
    return g_atomic_int_get((gint *)value) == 1;
}

/* What was written stays, since the next game may be one without that mod. */
static gboolean is_unused_file(gpointer path, gpointer file, gpointer data)
{
    return !((EraFileCache *)file)->bytes && is_unused(path, file, data);
}

void game_cache_sweep(GameCache *cache)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->mutex);
    g_hash_table_foreach_remove(cache->archives, is_unused, NULL);
    g_hash_table_foreach_remove(cache->files, is_unused_file, NULL);
}

static gboolean looks_the_same(const OsInfo *a, const OsInfo *b)
{
    return a->size == b->size && a->modified == b->modified && a->device == b->device &&
           a->inode == b->inode;
}

CachedArchive *game_cache_archive(GameCache *cache, const char *path, GError **error)
{
    OsInfo info;
    os_stat(path, &info);
    if (!cache)
        return cached_archive_new(path, &info, error);

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->mutex);
    CachedArchive *cached = g_hash_table_lookup(cache->archives, path);
    if (!cached || !looks_the_same(&cached->info, &info)) {
        cached = cached_archive_new(path, &info, error);
        if (!cached)
            return NULL;
        g_hash_table_insert(cache->archives, g_strdup(path), cached);
    }
    g_atomic_int_inc(&cached->references);
    return cached;
}

static gboolean is_still_true(EraFileCache *file, const char *path, const OsInfo *info)
{
    if (!looks_the_same(&file->info, info))
        return FALSE;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&file->mutex);
    if (file->hash_time > info->modified + SETTLED_AFTER)
        return TRUE;
    gint64 now = g_get_real_time();
    /* Without a tree there is no hash to compare, but something may have been kept. */
    if (!file->document && !file->malformed)
        return !file->kept;
    g_autoptr(GBytes) bytes = input_read(path, XMB_MAX_DOCUMENT_SIZE, NULL);
    if (!bytes || file_cache_hash(bytes) != file->hash)
        return FALSE;
    file->hash_time = now;
    return TRUE;
}

EraFileCache *game_cache_file(GameCache *cache, const char *path, const OsInfo *info)
{
    g_autoptr(GMutexLocker) locker = cache ? g_mutex_locker_new(&cache->mutex) : NULL;
    EraFileCache *file = cache ? g_hash_table_lookup(cache->files, path) : NULL;
    if (file && is_still_true(file, path, info))
        return file_cache_ref(file);
    file = file_cache_new(NULL);
    file->info = *info;
    file->hash_time = g_get_real_time();
    if (cache)
        g_hash_table_insert(cache->files, g_strdup(path), file_cache_ref(file));
    return file;
}

void game_cache_adopt(GameCache *cache, const char *path, EraFileCache *file)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->mutex);
    g_autoptr(GMutexLocker) inner = g_mutex_locker_new(&file->mutex);
    if (!file->document || !os_stat(path, &file->info))
        return;
    /* Another program may have come between, so its first use compares the bytes. */
    file->hash_time = 0;
    g_hash_table_insert(cache->files, g_strdup(path), file_cache_ref(file));
}
