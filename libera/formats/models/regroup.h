/* Sorts triangles into the sections that a model can hold. */
#pragma once

#include "formats/models/model.h"

/* The most that the game's own models have. */
#define MODEL_MAX_SECTIONS 250
#define SECTION_MAX_VERTICES 16384

/* Sections by mesh and material, with positions and weights rounded as they will be stored. If
 * `rigid` becomes TRUE, each also follows one bone alone. There may be too many. */
GArray *regroup(const GArray *pieces, gboolean *rigid);
