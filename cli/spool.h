/* A temporary file that stands in for standard input or output, where a format is not read or
 * written from front to back: a zip, an archive, an ECF file. */
#pragma once

#include "cli.h"

typedef struct {
    char *folder;
    char *path;
} Spool;

/* Finds a place for a file called `name`, and does not make it. */
gboolean spool_open(Spool *spool, const char *name, GError **error);
/* The same, and copies standard input into that file. */
gboolean spool_fill(Spool *spool, const char *name, GError **error);
/* Copies the file to standard output. */
gboolean spool_drain(const Spool *spool, Cli *cli, GError **error);
/* Removes it. */
void spool_clear(Spool *spool);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Spool, spool_clear)
