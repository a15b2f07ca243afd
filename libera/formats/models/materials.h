/* A model's materials. `bytes` is a model, a data tree, or a data tree as XML. Errors start with
 * `name`. */
#pragma once

#include <era/assets.h>

GBytes *materials_to_xml(GBytes *bytes, const char *name, EraTask *task, GError **error);
GBytes *materials_to_tree(GBytes *bytes, const char *name, EraTask *task, GError **error);

/* Replaces the materials of the model at `path`. Its other chunks keep their bytes and places. */
gboolean materials_save_into(GBytes *bytes, const char *name, const char *path, EraTask *task,
                             GError **error);
