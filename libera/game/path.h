/* Paths on this system, and the Windows paths by which the game knows them. */
#pragma once

#include "system/os.h"

/* Absolute and tidy. Links stay as they are, unless a `..` makes them matter. */
char *path_absolute(const char *path);
/* `text` without the blanks around it, and without the quotes that "Copy as path" adds. */
char *path_unquote(const char *text);
/* Whether `path` is `folder` or lies below it. Both are absolute and tidy. */
gboolean path_is_within(const char *path, const char *folder);
/* Whether one of the folders of `path` is called `part`, in any case. */
gboolean path_has_part(const char *path, const char *part);
/* The sorted names of the files or folders in `folder`, links to such included. A folder that
 * cannot be read has none. */
GPtrArray *path_children(const char *folder, OsKind kind);
/* The path of what `folder` holds under `name`, in any case; or NULL. */
char *path_child(const char *folder, const char *name, OsKind kind);

/* Whether `text` starts with a drive and a slash, or with two backslashes. */
gboolean path_is_windows(const char *text);
/* How the game that reads `manifest` must be told of the absolute `folder`. Fails for a folder
 * that a line of the manifest cannot name. */
char *path_to_game(const char *folder, const char *manifest, GError **error);
/* The reverse. Text that names nothing on this system comes back as it is. */
char *path_from_game(const char *text, const char *manifest);
