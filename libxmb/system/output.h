/* Writing files so that nothing is lost: under a temporary name, then renamed.
 * Errors are G_FILE_ERROR and start with the path. */
#pragma once

#include <glib.h>

/* By default a file that is there with other content stays, and the call fails with
 * G_FILE_ERROR_EXIST. One with the same content stays too, and that is success. */
typedef enum {
    OUTPUT_DEFAULT = 0,
    /* Replace it. Its permissions carry over, a link to it stays a link, and one that is read-only
     * or in use is refused. */
    OUTPUT_REPLACE = 1 << 0,
    /* Flush to the disk before the rename. */
    OUTPUT_FLUSH = 1 << 1,
    /* Make the folders above the file. */
    OUTPUT_PARENTS = 1 << 2,
} OutputFlags;

typedef struct Output Output;

Output *output_open(const char *path, OutputFlags flags, GError **error);
/* For a file on its way to `shown`, which messages name. The caller flushes its folder. */
Output *output_open_for(const char *path, const char *shown, OutputFlags flags, GError **error);
/* Writes after the furthest byte that output_write wrote. */
gboolean output_write(Output *output, const void *data, gsize size, GError **error);
/* Writes anywhere. Several threads may do so at once. */
gboolean output_write_at(Output *output, const void *data, gsize size, guint64 offset,
                         GError **error);
/* The temporary file, for os_read_at, os_truncate and os_set_mode, and its name. */
int output_fd(const Output *output);
const char *output_temporary_path(const Output *output);
/* Gives the file its name. Nothing but output_free may follow. */
gboolean output_commit(Output *output, GError **error);
/* Removes the temporary file unless it was committed. */
void output_free(Output *output);

/* Open, write and commit in one. */
gboolean output_save(const char *path, const void *data, gsize size, OutputFlags flags,
                     GError **error);
gboolean output_save_bytes(const char *path, GBytes *bytes, OutputFlags flags, GError **error);
/* Copies a file of any size in little memory, with its permissions but always writable. */
gboolean output_copy(const char *from, const char *to, OutputFlags flags, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Output, output_free)
