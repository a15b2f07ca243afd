#include "archive/file.h"

#include "archive/format.h"
#include "base/fail.h"
#include "core/task.h"
#include "system/os.h"

gboolean open_file(OpenFile *file, const char *path, GError **error)
{
    int fd = os_open_read(path);
    if (fd < 0)
        return os_fail(error, path, "read it");
    *file = (OpenFile){.path = path, .fd = fd};
    OsInfo info;
    if (!os_fstat(fd, &info))
        return os_fail(error, path, "read it");
    file->size = info.size;
    return TRUE;
}

void open_file_close(OpenFile *file)
{
    if (g_steal_pointer(&file->path))
        os_close(file->fd);
}

gboolean open_file_read_at(const OpenFile *file, void *buffer, gsize size, guint64 offset,
                           GError **error)
{
    gssize count = os_read_at(file->fd, buffer, size, offset);
    if (count < 0)
        return os_fail(error, file->path, "read it");
    return (gsize)count == size ||
           fail(error, G_FILE_ERROR, G_FILE_ERROR_AGAIN,
                "%s: it changed while it was being read; try again", file->path);
}

GBytes *open_file_read(const OpenFile *file, GError **error)
{
    gsize size = (gsize)file->size;
    g_autofree guint8 *data = g_malloc(size + 1);
    if (!open_file_read_at(file, data, size, 0, error))
        return NULL;
    return g_bytes_new_take(g_steal_pointer(&data), size);
}

gboolean open_file_send(const OpenFile *file, EraSinkFunc sink, gpointer data, EraTask *task,
                        GError **error)
{
    g_autofree guint8 *piece = g_malloc(ARCHIVE_PIECE_SIZE);
    for (guint64 at = 0; at < file->size; at += ARCHIVE_PIECE_SIZE) {
        gsize count = (gsize)MIN(ARCHIVE_PIECE_SIZE, file->size - at);
        if (!task_advance(task, 0, error) || !open_file_read_at(file, piece, count, at, error) ||
            !sink(piece, count, data, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean hash_piece(const guint8 *bytes, gsize size, gpointer hasher, GError **error)
{
    fingerprinter_add(hasher, bytes, size);
    return TRUE;
}

gboolean open_file_fingerprint(const OpenFile *file, Fingerprint *hash, EraTask *task,
                               GError **error)
{
    g_autoptr(Fingerprinter) hasher = fingerprinter_new();
    if (!open_file_send(file, hash_piece, hasher, task, error))
        return FALSE;
    *hash = fingerprinter_finish(hasher);
    return TRUE;
}

Fingerprint file_fingerprint(const char *path)
{
    g_auto(OpenFile) file = {0};
    Fingerprint hash = {0};
    if (open_file(&file, path, NULL))
        open_file_fingerprint(&file, &hash, NULL, NULL);
    return hash;
}
