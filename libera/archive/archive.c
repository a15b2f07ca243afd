/* Opening an archive, and finding its entries. */
#include "archive/reader.h"
#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "system/os.h"

#include <string.h>

static EraArchive *archive_new(const char *path, int fd, gboolean owns_fd)
{
    EraArchive *archive = g_new0(EraArchive, 1);
    archive->info.path = arena_strdup(&archive->arena, path);
    archive->fd = fd;
    archive->owns_fd = owns_fd;
    return archive;
}

void era_archive_free(EraArchive *archive)
{
    if (!archive)
        return;
    if (archive->owns_fd)
        os_close(archive->fd);
    g_clear_pointer(&archive->by_name, g_hash_table_unref);
    output_free(archive->spool);
    arena_clear(&archive->arena);
    g_bytes_unref(archive->footer);
    g_free(archive->name_text);
    g_free(archive->items);
    g_free(archive);
}

/* A pipe can be read only once and in order, so its bytes go to a temporary file. */
static gboolean spool_pipe(EraArchive *archive, GError **error)
{
    g_autofree char *place = g_build_filename(g_get_tmp_dir(), "erakit-input", NULL);
    archive->spool = output_open(place, OUTPUT_DEFAULT, error);
    if (!archive->spool)
        return FALSE;
    g_autofree guint8 *buffer = g_malloc(ARCHIVE_PIECE_SIZE);
    for (gssize count; (count = os_read(archive->fd, buffer, ARCHIVE_PIECE_SIZE)) != 0;) {
        if (count < 0)
            return os_fail(error, archive->info.path, "read it");
        archive->info.size += count;
        if (archive->info.size > G_MAXUINT32)
            return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                        "%s: it is larger than 4 GiB, the limit for an archive",
                        archive->info.path);
        if (!output_write(archive->spool, buffer, count, error))
            return FALSE;
    }
    if (archive->owns_fd)
        os_close(archive->fd);
    archive->owns_fd = FALSE;
    archive->fd = output_fd(archive->spool);
    return TRUE;
}

static gboolean archive_load(EraArchive *archive, GError **error)
{
    OsInfo info;
    if (os_fstat(archive->fd, &info) && info.kind == OS_FILE)
        archive->info.size = info.size;
    else if (!spool_pipe(archive, error))
        return FALSE;
    return archive_read_table(archive, error);
}

EraArchive *era_archive_open(const char *path, GError **error)
{
    if (os_kind(path) == OS_FOLDER)
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                         "%s: it is a folder, not an archive", path);
    int fd = os_open_read(path);
    if (fd < 0) {
        os_set_error(error, path, "read it");
        return NULL;
    }
    g_autoptr(EraArchive) archive = archive_new(path, fd, TRUE);
    return archive_load(archive, error) ? g_steal_pointer(&archive) : NULL;
}

EraArchive *archive_open_if_file(const char *path)
{
    return path && os_kind(path) == OS_FILE ? era_archive_open(path, NULL) : NULL;
}

EraArchive *era_archive_open_fd(int fd, const char *name, GError **error)
{
    g_autoptr(EraArchive) archive = archive_new(name, fd, FALSE);
    return archive_load(archive, error) ? g_steal_pointer(&archive) : NULL;
}

const EraArchiveInfo *era_archive_info(const EraArchive *archive)
{
    return &archive->info;
}

guint era_archive_count(const EraArchive *archive)
{
    return archive->count;
}

const EraEntry *era_archive_entry(const EraArchive *archive, guint index)
{
    return index < archive->count ? &archive->items[index].entry : NULL;
}

static GHashTable *index_names(const EraArchive *archive)
{
    GHashTable *by_name = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    for (guint i = archive->count; i-- > 0;)
        g_hash_table_insert(by_name, name_fold(archive->items[i].entry.name), &archive->items[i]);
    return by_name;
}

const EraEntry *archive_lookup(const EraArchive *archive, const char *name)
{
    /* The game's layers keep an index of their own, and should not pay for this one. */
    GHashTable **by_name = (GHashTable **)&archive->by_name;
    if (g_once_init_enter(by_name))
        g_once_init_leave(by_name, index_names(archive));
    g_autofree char *folded = name_fold(name);
    return g_hash_table_lookup(*by_name, folded);
}

gboolean archive_entry_is_repeat(const EraArchive *archive, const EraEntry *entry)
{
    return archive_lookup(archive, entry->name) != entry;
}

/* The entry that someone who asks for `name` may have meant. */
static const char *suggest(const EraArchive *archive, const char *name)
{
    g_autofree char *wanted = name_key(name);
    g_autoptr(GPtrArray) keys = g_ptr_array_new_full(archive->count, g_free);
    for (guint i = 0; i < archive->count; i++) {
        char *key = name_key(archive->items[i].entry.name);
        g_ptr_array_add(keys, key);
        if (g_str_equal(name_last_part(key), name_last_part(wanted)))
            return archive->items[i].entry.name;
    }
    const char *nearest = name_nearest(wanted, (const char *const *)keys->pdata, keys->len);
    guint index = 0;
    return nearest && g_ptr_array_find(keys, nearest, &index) ? archive->items[index].entry.name
                                                              : NULL;
}

const EraEntry *era_archive_find(const EraArchive *archive, const char *name, GError **error)
{
    const EraEntry *entry = archive_lookup(archive, name);
    if (!entry) {
        g_autofree char *twin = name_has_ending(name, ".xmb") ? name_without_ending(name, ".xmb")
                                                              : g_strconcat(name, ".xmb", NULL);
        entry = archive_lookup(archive, twin);
    }
    if (entry || !error)
        return entry;
    const char *meant = suggest(archive, name);
    return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "%s: it has no file %s%s%s%s",
                     archive->info.path, name, meant ? "; did you mean " : "", meant ? meant : "",
                     meant ? "?" : "");
}

char *archive_own_name(const char *path)
{
    char *name = g_path_get_basename(path);
    char *backup = g_strrstr(name, ".orig");
    if (backup && backup[strlen(".orig") + strspn(backup + strlen(".orig"), ".0123456789")] == '\0')
        *backup = '\0';
    return name;
}

char *archive_stem(const char *path)
{
    static const char *const ENDINGS[] = {".bin", ".era"};
    char *stem = archive_own_name(path);
    for (gsize i = 0; i < G_N_ELEMENTS(ENDINGS); i++)
        if (name_has_ending(stem, ENDINGS[i]))
            stem[strlen(stem) - strlen(ENDINGS[i])] = '\0';
    /* `.era` and `...era` have no stem that could name a folder. */
    if (stem[strspn(stem, ".")] != '\0')
        return stem;
    g_free(stem);
    return g_strdup("archive");
}
