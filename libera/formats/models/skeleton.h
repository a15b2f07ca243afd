/* A model's skeleton chunk: its bones, and the names of its meshes. */
#pragma once

#include "formats/models/model.h"

/* `chunk` must outlive the skeleton. The rest lives in `arena`. */
gboolean skeleton_read(Skeleton *skeleton, GBytes *chunk, const char *name, Arena *arena,
                       GError **error);

/* The first bone of this name, in its own case or else in any; NO_BONE if there is none, or if
 * `name` is NULL. */
int skeleton_find(const Skeleton *skeleton, const char *name);

/* A new chunk. Of a bone it takes the stored name, the parent and the local matrix, which has no
 * shear. `meshes` ends with NULL. */
GBytes *skeleton_write(const Bone *bones, guint n_bones, const char *const *meshes);

/* The skeleton's chunk, in which the first `n_meshes` meshes list the bones that move their
 * `sections`, and a box for each. All else keeps its bytes and its place. */
GBytes *skeleton_bind(const Skeleton *skeleton, guint n_meshes, const GArray *sections);
