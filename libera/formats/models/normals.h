/* Normals and tangents for triangles that come without. Both may add vertices. */
#pragma once

#include "formats/models/model.h"

/* Gives each triangle three vertices of its own, with its own normal. */
void section_make_flat_normals(Section *section);
/* From the first UV set. A vertex on the seam of a mirrored texture becomes two. */
void section_make_tangents(Section *section);
