/* Reading whole files. Errors are G_FILE_ERROR and start with the path. */
#pragma once

#include <glib.h>

/* A file of more than `limit` bytes is refused before it is read. A NUL follows the bytes. */
GBytes *input_read(const char *path, gsize limit, GError **error);
/* The same for an open file or pipe, called `name` in messages. */
GBytes *input_read_fd(int fd, const char *name, gsize limit, GError **error);
/* The first `size` bytes, or fewer if the file is shorter. */
GBytes *input_read_head(const char *path, gsize size, GError **error);
/* Whether both files can be read and hold the same bytes. It takes little memory. */
gboolean input_files_equal(const char *a, const char *b);
