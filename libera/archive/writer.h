/* Writes an archive from front to back in little memory: the names, each entry's stored bytes in
 * turn, and at last the header and table, for which room was left. */
#pragma once

#include "archive/format.h"
#include "system/output.h"

#define ARCHIVE_DEFAULT_LEVEL 4

/* The level for an entry with this content, where the user has named none. */
int archive_default_level(GBytes *content);

typedef struct ArchiveWriter ArchiveWriter;

/* `names` has `count` entries, within the limits. `path` is for messages. */
ArchiveWriter *archive_writer_new(Output *output, const char *path, gboolean encrypted,
                                  const char *const *names, guint count, GError **error);
void archive_writer_free(ArchiveWriter *writer);

/* For each entry: begin, append its stored bytes, end. The writer adds the offsets and the stored
 * size to `record`. Appending is an EraSinkFunc, with the writer for `data`. */
gboolean archive_writer_begin(ArchiveWriter *writer, guint8 align, GError **error);
gboolean archive_writer_append(const guint8 *bytes, gsize size, gpointer data, GError **error);
void archive_writer_end(ArchiveWriter *writer, const ArchiveRecord *record);

/* Makes the archive end in `footer` (see footer.h), which the caller keeps. NULL is none. */
void archive_writer_set_footer(ArchiveWriter *writer, GBytes *footer);
/* Leaves committing the output to the caller. */
gboolean archive_writer_finish(ArchiveWriter *writer, guint64 *size, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArchiveWriter, archive_writer_free)
