/* Reading one version of a file, be it an archive's entry or a loose file. */
#include "game/file.h"

#include "archive/file.h"
#include "base/name.h"
#include "core/documents.h"
#include "game/cache.h"
#include "game/path.h"
#include "system/input.h"

#include <era/file-names.h>
#include <string.h>

#define FILE_WHOLE_SIZE ((guint64)4 * 1024 * 1024)

static EraFile *file_new(const char *name, const char *path, guint64 size, GBytes *bytes)
{
    EraFile *file = g_new(EraFile, 1);
    *file = (EraFile){.name = g_strdup(name),
                      .key = name_key(name),
                      .path = g_strdup(path),
                      .size = size,
                      .cache = file_cache_new(bytes)};
    return file;
}

EraFile *file_new_path(const char *name, const char *path, GError **error)
{
    OsInfo info;
    if (os_stat(path, &info))
        return file_new(name, path, info.size, NULL);
    os_set_error(error, path, "read it");
    return NULL;
}

EraFile *file_new_bytes(const char *name, GBytes *bytes)
{
    return file_new(name, NULL, g_bytes_get_size(bytes), bytes);
}

EraFile *file_new_document(const char *name, GBytes *bytes, XmbDocument *document)
{
    EraFile *file = file_new_bytes(name, bytes);
    file->cache->document = document;
    file->cache->hash = file_cache_hash(bytes);
    return file;
}

void file_free(EraFile *file)
{
    if (!file)
        return;
    file_cache_unref(file->cache);
    g_free((char *)file->name);
    g_free((char *)file->key);
    g_free((char *)file->path);
    g_free(file);
}

const EraFile *era_file_base(const EraFile *file)
{
    while (file && !file->entry && !(file->layer && file->layer->is_base))
        file = file->below;
    return file;
}

const EraFile *era_file_original(const EraFile *file)
{
    while (file && !file->entry)
        file = file->below;
    return file;
}

char *file_name_below(const char *folder, const char *path)
{
    const char *rest = path_is_within(path, folder) ? path + strlen(folder) : "";
    rest += G_IS_DIR_SEPARATOR(*rest);
    return *rest ? g_strdelimit(g_strdup(rest), "/", '\\') : NULL;
}

const EraFile *game_file_twin(const EraFile *file)
{
    return file->below && file->below->layer == file->layer ? file->below : NULL;
}

char *game_file_label(const EraFile *file)
{
    return file->entry ? g_strdup_printf("%s: %s", file->layer->name, file->name)
                       : g_strdup(file->path ? file->path : file->name);
}

static gboolean is_in_memory(const EraFile *file)
{
    return file->cache && file->cache->bytes;
}

GBytes *era_file_read(const EraFile *file, GError **error)
{
    if (is_in_memory(file))
        return g_bytes_ref(file->cache->bytes);
    return file->entry ? era_archive_read(file->layer->archive, file->entry, error)
                       : input_read(file->path, XMB_MAX_DOCUMENT_SIZE, error);
}

static XmbDocument *parse(const EraFile *file, GBytes *bytes, GError **error)
{
    return xmb_document_parse(bytes, file->path ? file->path : file->name, error);
}

XmbDocument *era_file_read_document(const EraFile *file, GError **error)
{
    if (is_in_memory(file))
        return parse(file, file->cache->bytes, error);
    return file->entry ? era_archive_read_document(file->layer->archive, file->entry, error)
                       : xmb_document_load(file->path, error);
}

/* A file that cannot be read is tried again each time, since another program may hold it. */
const XmbDocument *era_file_document(const EraFile *file, GError **error)
{
    EraFileCache *cache = file->cache;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->mutex);
    if (!cache->document && !cache->malformed) {
        cache->hash_time = g_get_real_time();
        g_autoptr(GBytes) bytes = era_file_read(file, error);
        if (!bytes)
            return NULL;
        cache->hash = file_cache_hash(bytes);
        cache->document = parse(file, bytes, &cache->malformed);
    }
    if (cache->malformed)
        g_propagate_error(error, g_error_copy(cache->malformed));
    return cache->document;
}

const XmbDocument *file_borrow_document(const EraFile *file, XmbDocument **owned, GError **error)
{
    g_mutex_lock(&file->cache->mutex);
    gboolean parsed = file->cache->document || file->cache->malformed;
    g_mutex_unlock(&file->cache->mutex);
    *owned = parsed ? NULL : era_file_read_document(file, error);
    return parsed ? era_file_document(file, error) : *owned;
}

gboolean file_was_parsed_from(const EraFile *file, GBytes *bytes)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&file->cache->mutex);
    return file->cache->document && file->cache->hash == file_cache_hash(bytes);
}

gpointer file_kept(const EraFile *file, gconstpointer key)
{
    return file_cache_kept(file->cache, key);
}

gpointer file_keep(const EraFile *file, gconstpointer key, gpointer value, GDestroyNotify destroy)
{
    return file_cache_keep(file->cache, key, value, destroy);
}

guint file_serial(const EraFile *file)
{
    return file->cache->serial;
}

static gboolean is_loose_xmb(const EraFile *file)
{
    GBytes *bytes = is_in_memory(file) ? file->cache->bytes : NULL;
    return bytes ? xmb_is_binary(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes))
                 : document_file_is_xmb(file->path);
}

GBytes *era_file_read_xml(const EraFile *file, GError **error)
{
    if (file->entry)
        return era_archive_read_xml(file->layer->archive, file->entry, error);
    if (!is_loose_xmb(file))
        return era_file_read(file, error);

    g_autofree char *label = game_file_label(file);
    g_autoptr(XmbDocument) document = era_file_read_document(file, error);
    return document ? document_write_named(document, XMB_FORMAT_XML, label, error) : NULL;
}

static gboolean stream_loose(const char *path, EraSinkFunc sink, gpointer data, GError **error)
{
    g_auto(OpenFile) file = {0};
    return open_file(&file, path, error) && open_file_send(&file, sink, data, NULL, error);
}

gboolean era_file_stream(const EraFile *file, gboolean as_xml, EraSinkFunc sink, gpointer data,
                         GError **error)
{
    if (file->entry)
        return era_archive_stream(file->layer->archive, file->entry, as_xml, sink, data, error);
    if (!is_in_memory(file) && !(as_xml && is_loose_xmb(file)))
        return stream_loose(file->path, sink, data, error);
    g_autoptr(GBytes) bytes = as_xml ? era_file_read_xml(file, error) : era_file_read(file, error);
    return bytes && sink(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), data, error);
}

gboolean game_file_is_stamp(const EraFile *file)
{
    return g_str_equal(file->key, "version.txt");
}

gboolean game_file_is_held_whole(const EraFile *file)
{
    return file->size <= FILE_WHOLE_SIZE ||
           (file->size <= XMB_MAX_DOCUMENT_SIZE &&
            (era_name_is_document(file->name) || name_has_ending(file->name, ".xmb")));
}

static gboolean add_to_digest(const guint8 *bytes, gsize size, gpointer checksum, GError **error)
{
    g_checksum_update(checksum, bytes, (gssize)size);
    return TRUE;
}

char *game_file_digest(const EraFile *file, GError **error)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    return era_file_stream(file, FALSE, add_to_digest, checksum, error)
               ? g_strdup(g_checksum_get_string(checksum))
               : NULL;
}

gboolean game_file_same(const EraFile *a, const EraFile *b)
{
    if (game_file_is_held_whole(a) && game_file_is_held_whole(b)) {
        g_autoptr(GBytes) left = era_file_read(a, NULL);
        g_autoptr(GBytes) right = era_file_read(b, NULL);
        return left && right && xmb_bytes_same(left, right);
    }
    if (a->size != b->size)
        return FALSE;
    g_autofree char *left = game_file_digest(a, NULL);
    g_autofree char *right = game_file_digest(b, NULL);
    return left && right && g_str_equal(left, right);
}
