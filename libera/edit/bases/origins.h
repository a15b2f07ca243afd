/* A mod with a base keeps the version that each of its documents started from (see base_origin),
 * so that its own changes can be told from those of a later version of the base. */
#pragma once

#include <era/changes.h>

/* Makes `bytes` the origin of `name`; NULL removes it. */
gboolean origins_put(EraChanges *changes, const char *name, GBytes *bytes, GError **error);
/* Adds to the change set the origins that its files lack, and removes those of files that go. */
gboolean origins_update(EraChanges *changes, GError **error);
/* Adds the origin of `name`, an object's new copy of the tactics file `source`. */
gboolean origins_add_copy(EraChanges *changes, const char *name, const EraFile *source,
                          GError **error);
