#include "system/input.h"

#include "base/fail.h"
#include "system/os.h"

#include <string.h>

#define PIECE_SIZE ((gsize)256 * 1024)

static GBytes *fail_too_large(const char *name, gsize limit, GError **error)
{
    g_autofree char *size = limit >= 1 << 20
                                ? g_strdup_printf("%" G_GSIZE_FORMAT " MiB", limit >> 20)
                                : g_strdup_printf("%" G_GSIZE_FORMAT " bytes", limit);
    return fail_null(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                     "%s: it is larger than %s, the limit for this kind of file", name, size);
}

GBytes *input_read_fd(int fd, const char *name, gsize limit, GError **error)
{
    OsInfo info;
    gboolean sized = os_fstat(fd, &info) && info.kind == OS_FILE;
    if (sized && info.size > limit)
        return fail_too_large(name, limit, error);

    /* One byte more than is expected, to see the end and to hold the NUL. */
    gsize room = (sized ? (gsize)info.size : MIN(PIECE_SIZE, limit)) + 1;
    g_autofree char *data = g_malloc(room);
    gsize size = 0;
    for (gssize count; (count = os_read(fd, data + size, room - size)) != 0;) {
        if (count < 0) {
            os_set_error(error, name, "read it");
            return NULL;
        }
        size += count;
        if (size > limit)
            return fail_too_large(name, limit, error);
        if (size == room) {
            room = MIN(room * 2, limit) + 1;
            data = g_realloc(data, room);
        }
    }
    data[size] = '\0';
    return g_bytes_new_take(g_steal_pointer(&data), size);
}

GBytes *input_read(const char *path, gsize limit, GError **error)
{
    int fd = os_open_read(path);
    if (fd < 0) {
        os_set_error(error, path, "read it");
        return NULL;
    }
    GBytes *bytes = input_read_fd(fd, path, limit, error);
    os_close(fd);
    return bytes;
}

GBytes *input_read_head(const char *path, gsize size, GError **error)
{
    g_autofree char *data = g_malloc0(size + 1);
    int fd = os_open_read(path);
    gssize count = fd < 0 ? -1 : os_read_at(fd, data, size, 0);
    if (count < 0)
        os_set_error(error, path, "read it");
    if (fd >= 0)
        os_close(fd);
    return count < 0 ? NULL : g_bytes_new_take(g_steal_pointer(&data), count);
}

static gboolean open_files_equal(int a, int b)
{
    OsInfo first;
    OsInfo second;
    if (!os_fstat(a, &first) || !os_fstat(b, &second) || first.kind != OS_FILE ||
        second.kind != OS_FILE || first.size != second.size)
        return FALSE;

    gsize piece = (gsize)MIN(PIECE_SIZE, first.size);
    g_autofree char *buffer = g_malloc(2 * piece);
    for (guint64 at = 0; at < first.size; at += piece) {
        gssize count = os_read_at(a, buffer, piece, at);
        if (count <= 0 || os_read_at(b, buffer + piece, piece, at) != count ||
            memcmp(buffer, buffer + piece, count) != 0)
            return FALSE;
    }
    return TRUE;
}

gboolean input_files_equal(const char *a, const char *b)
{
    int first = os_open_read(a);
    int second = os_open_read(b);
    gboolean equal = first >= 0 && second >= 0 && open_files_equal(first, second);
    if (first >= 0)
        os_close(first);
    if (second >= 0)
        os_close(second);
    return equal;
}
