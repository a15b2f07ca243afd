/* Values as they are shown in one line. Free each result with g_free. */
#pragma once

#include <glib.h>

/* `value`, cut short if it is long, and in quotes if it would otherwise be hard to see. It is cut
 * so that the first place where it differs from `other`, which may be NULL, shows. */
char *summary_value_against(const char *value, const char *other);
/* A file as a value: "1204 bytes". */
char *summary_size(guint64 size);
/* The same on one line, and a number loses what only its spelling adds: `1.14999998` is "1.15". */
char *summary_for_players(const char *value);
