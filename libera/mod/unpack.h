/* Reading a zip, 7z or rar from a stranger. */
#pragma once

#include "system/folder.h"

#include <era/core.h>

/* Files and folders together. */
#define UNPACK_MAX_NAMES 65535U
/* A package may unpack to this many bytes, plus this many times its own size. */
#define UNPACK_FREE_BYTES ((guint64)64 * 1024 * 1024)
#define UNPACK_MAX_RATIO 100U

/* Reads the names and sizes alone, and refuses a package with an unsafe name, a link or a password,
 * or one beyond the limits. `bytes` gets what it unpacks to. */
gboolean unpack_check(const char *package, guint64 *bytes, EraTask *task, GError **error);
/* Makes the same checks while it writes the files, and advances the task by their bytes. */
gboolean unpack_into(const char *package, Folder *folder, EraTask *task, GError **error);
