/* Writing a zip, whole or not at all. The same files in the same order give the same bytes. */
#pragma once

#include "system/output.h"

#include <era/game.h>

typedef struct Zip Zip;

Zip *zip_open(const char *path, OutputFlags flags, EraTask *task, GError **error);
/* `name` has forward slashes. Both advance the task by the bytes that they add. */
gboolean zip_add_file(Zip *zip, const char *name, const char *path, GError **error);
gboolean zip_add_bytes(Zip *zip, const char *name, GBytes *bytes, GError **error);
gboolean zip_commit(Zip *zip, GError **error);
void zip_free(Zip *zip);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Zip, zip_free)
