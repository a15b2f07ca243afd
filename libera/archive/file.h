/* A file that is open for reading, whole or in pieces. Messages start with its path. */
#pragma once

#include "archive/digest.h"

#include <era/archive.h>

/* The zero value is a closed one. */
typedef struct {
    const char *path; /* the caller's; NULL while it is closed */
    int fd;
    guint64 size; /* when it was opened */
} OpenFile;

gboolean open_file(OpenFile *file, const char *path, GError **error);
void open_file_close(OpenFile *file);

/* Each of these fails if the file has become shorter. */
gboolean open_file_read_at(const OpenFile *file, void *buffer, gsize size, guint64 offset,
                           GError **error);
GBytes *open_file_read(const OpenFile *file, GError **error);
/* These two ask `task` between the pieces whether to go on. */
gboolean open_file_send(const OpenFile *file, EraSinkFunc sink, gpointer data, EraTask *task,
                        GError **error);
gboolean open_file_fingerprint(const OpenFile *file, Fingerprint *hash, EraTask *task,
                               GError **error);

/* Of the file at `path`; none if it cannot be read. */
Fingerprint file_fingerprint(const char *path);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OpenFile, open_file_close)
