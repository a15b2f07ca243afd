#include "system/output.h"

#include "base/fail.h"
#include "system/input.h"
#include "system/interrupt.h"
#include "system/os.h"

#include <errno.h>
#include <string.h>

struct Output {
    char *path;   /* as the caller wrote it, for messages */
    char *target; /* where a link at `path` leads */
    char *folder;
    char *temporary;
    int fd;
    guint64 end;
    OutputFlags flags;
    gboolean flushes_folder;
};

static gboolean fail_output(const Output *output, GError **error)
{
    return os_fail(error, output->path, "write it");
}

/* Looks at what is about to be replaced. `mode` becomes its permissions, or stays 0. */
static gboolean prepare_replace(Output *output, guint *mode, GError **error)
{
    OsInfo info;
    if (os_lstat(output->target, &info) && info.kind == OS_LINK) {
        char *real = os_real_path(output->target);
        if (real) {
            g_free(output->target);
            output->target = real;
        }
        os_stat(output->target, &info);
    }
    if (info.kind == OS_MISSING)
        return TRUE;
    if (info.kind != OS_FILE)
        return fail(error, G_FILE_ERROR, G_FILE_ERROR_ISDIR, "%s: cannot write it: it is %s",
                    output->path, info.kind == OS_FOLDER ? "a folder" : "not an ordinary file");
    *mode = info.mode;
    return os_can_replace(output->target) || fail_output(output, error);
}

static gboolean create_temporary(Output *output, GError **error)
{
    /* A dot file, so that one which a kill leaves behind is never packed into an archive or mod. */
    do {
        char name[] = ".erakit-0000000000000000.tmp";
        guint64 random = (guint64)g_random_int() << 32 | g_random_int();
        for (char *at = strchr(name, '0'); *at != '.'; random >>= 4)
            *at++ = "0123456789abcdef"[random & 15];
        g_free(output->temporary);
        output->temporary = g_build_filename(output->folder, name, NULL);
        output->fd = os_create(output->temporary);
    } while (output->fd < 0 && errno == EEXIST);
    if (output->fd >= 0)
        return TRUE;
    os_set_error(error, output->path, "write it");
    g_clear_pointer(&output->temporary, g_free);
    return FALSE;
}

Output *output_open(const char *path, OutputFlags flags, GError **error)
{
    Output *output = output_open_for(path, path, flags, error);
    if (output)
        output->flushes_folder = (flags & OUTPUT_FLUSH) != 0;
    return output;
}

Output *output_open_for(const char *path, const char *shown, OutputFlags flags, GError **error)
{
    interrupt_hold();
    g_autoptr(Output) output = g_new(Output, 1);
    *output = (Output){.path = g_strdup(shown), .target = g_strdup(path), .fd = -1, .flags = flags};

    guint mode = 0;
    if ((flags & OUTPUT_REPLACE) && !prepare_replace(output, &mode, error))
        return NULL;
    output->folder = g_path_get_dirname(output->target);
    if ((flags & OUTPUT_PARENTS) && !os_make_folders(output->folder)) {
        os_set_error(error, output->folder, "make the folder");
        return NULL;
    }
    if (!create_temporary(output, error))
        return NULL;
    /* FAT and other file systems without permissions refuse this, and lose nothing by it. */
    if (mode)
        os_set_mode(output->fd, mode);
    return g_steal_pointer(&output);
}

gboolean output_write_at(Output *output, const void *data, gsize size, guint64 offset,
                         GError **error)
{
    return os_write_at(output->fd, data, size, offset) || fail_output(output, error);
}

gboolean output_write(Output *output, const void *data, gsize size, GError **error)
{
    output->end += size;
    return output_write_at(output, data, size, output->end - size, error);
}

int output_fd(const Output *output)
{
    return output->fd;
}

const char *output_temporary_path(const Output *output)
{
    return output->temporary;
}

/* The name is taken, which is fine if it has the bytes that it should get. */
static gboolean accept_existing(const Output *output, GError **error)
{
    OsKind kind = os_kind(output->target);
    if (kind == OS_FOLDER) {
        errno = EISDIR;
        return fail_output(output, error);
    }
    if (kind == OS_FILE && input_files_equal(output->temporary, output->target))
        return TRUE;
    return fail(error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                "%s: it is already there with other content, and was left alone", output->path);
}

gboolean output_commit(Output *output, GError **error)
{
    if ((output->flags & OUTPUT_FLUSH) && !os_flush(output->fd))
        return fail_output(output, error);
    int fd = output->fd;
    output->fd = -1;
    if (!os_close(fd))
        return fail_output(output, error);

    gboolean replace = (output->flags & OUTPUT_REPLACE) != 0;
    if (!os_rename(output->temporary, output->target, replace))
        return errno == EEXIST && !replace ? accept_existing(output, error)
                                           : fail_output(output, error);
    g_clear_pointer(&output->temporary, g_free);
    if (output->flushes_folder)
        os_flush_folder(output->folder);
    return TRUE;
}

void output_free(Output *output)
{
    if (!output)
        return;
    if (output->fd >= 0)
        os_close(output->fd);
    if (output->temporary)
        os_remove(output->temporary);
    g_free(output->temporary);
    g_free(output->folder);
    g_free(output->target);
    g_free(output->path);
    g_free(output);
    interrupt_release();
}

gboolean output_save(const char *path, const void *data, gsize size, OutputFlags flags,
                     GError **error)
{
    g_autoptr(Output) output = output_open(path, flags, error);
    return output && output_write(output, data, size, error) && output_commit(output, error);
}

gboolean output_save_bytes(const char *path, GBytes *bytes, OutputFlags flags, GError **error)
{
    return output_save(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), flags, error);
}

static gboolean copy_open_file(int fd, const char *from, Output *output, GError **error)
{
    OsInfo info;
    if (os_fstat(fd, &info))
        os_set_mode(output->fd, info.mode | 0200);

    const gsize piece = (gsize)1024 * 1024;
    g_autofree char *buffer = g_malloc(piece);
    for (gssize count; (count = os_read_at(fd, buffer, piece, output->end)) != 0;) {
        if (count < 0)
            return os_fail(error, from, "read it");
        if (!output_write(output, buffer, count, error))
            return FALSE;
    }
    return output_commit(output, error);
}

gboolean output_copy(const char *from, const char *to, OutputFlags flags, GError **error)
{
    int fd = os_open_read(from);
    if (fd < 0)
        return os_fail(error, from, "read it");
    g_autoptr(Output) output = output_open(to, flags, error);
    gboolean copied = output && copy_open_file(fd, from, output, error);
    os_close(fd);
    return copied;
}
