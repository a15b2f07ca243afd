/* Which mod a file on disk belongs to. */
#pragma once

#include <glib.h>

/* The absolute path under which the file is changed: where it leads if it is a link, or is reached
 * through one inside its mod. */
char *owner_resolve(const char *path);
/* The level that holds the file at this absolute path, or NULL if it lies in no mod. */
char *owner_level(const char *path);
