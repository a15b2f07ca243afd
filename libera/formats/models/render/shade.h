/* The colour of a triangle at one sample. `x` and `y` are measured from its first corner. */
#pragma once

#include "formats/models/render/frame.h"

/* From 0 to 1. */
float shade_opacity(const Triangle *triangle, float x, float y);
/* Red, green and blue, from 0 to 255. */
Vector shade_colour(const Frame *frame, const Triangle *triangle, float x, float y);
