#include "spool.h"

#include "base/fail.h"
#include "system/folder.h"
#include "system/os.h"
#include "system/output.h"

#define PIPE_PIECE_SIZE ((gsize)64 * 1024)

gboolean spool_open(Spool *spool, const char *name, GError **error)
{
    spool->folder = g_dir_make_tmp("erakit-XXXXXX", error);
    spool->path = spool->folder ? g_build_filename(spool->folder, name, NULL) : NULL;
    return spool->path != NULL;
}

void spool_clear(Spool *spool)
{
    if (spool->folder)
        folder_remove_all(spool->folder);
    g_free(spool->folder);
    g_free(spool->path);
}

gboolean spool_fill(Spool *spool, const char *name, GError **error)
{
    g_autoptr(Output) output =
        spool_open(spool, name, error) ? output_open(spool->path, OUTPUT_DEFAULT, error) : NULL;
    g_autofree guint8 *piece = g_malloc(PIPE_PIECE_SIZE);
    if (!output)
        return FALSE;
    gssize size;
    while ((size = os_read(0, piece, PIPE_PIECE_SIZE)) > 0) {
        if (!output_write(output, piece, (gsize)size, error))
            return FALSE;
    }
    return size < 0 ? os_fail(error, "standard input", "read it") : output_commit(output, error);
}

gboolean spool_drain(const Spool *spool, Cli *cli, GError **error)
{
    int fd = os_open_read(spool->path);
    if (fd < 0)
        return os_fail(error, spool->path, "read it");
    g_autofree guint8 *piece = g_malloc(PIPE_PIECE_SIZE);
    gssize size;
    do
        size = os_read(fd, piece, PIPE_PIECE_SIZE);
    while (size > 0 && cli_write(cli, piece, (gsize)size, error));
    if (size < 0)
        os_set_error(error, spool->path, "read it");
    os_close(fd);
    return size == 0;
}
