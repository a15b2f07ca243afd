/* Installing a mod over another one of its name. */
#pragma once

#include <era/core.h>

/* The first file in which the folder `fresh` differs from `old`, or NULL. Free with g_free. */
char *overwrite_find_difference(const char *fresh, const char *old);
/* Gives `target` the files of `fresh`, and keeps what it had as `NAME.old`. */
gboolean overwrite_mod(const char *fresh, const char *target, EraTask *task, GError **error);
