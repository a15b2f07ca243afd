/* Keeping a file before it is replaced: as `NAME.orig`, and then `NAME.orig.2` and so on, since no
 * kept file is ever replaced. */
#pragma once

#include <glib.h>

/* The path of the one with this number, from 1. */
char *original_path(const char *path, guint number);

/* Whether one of them has the file's content. */
gboolean original_is_kept(const char *path);

/* Copies the file to the first free number, and returns that path. */
char *original_keep(const char *path, GError **error);
