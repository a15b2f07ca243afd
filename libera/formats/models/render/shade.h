/* The colours of triangles at samples. `x` and `y` are measured from a triangle's first corner. */
#pragma once

#include "formats/models/render/frame.h"

#define BATCH_SIZE 64

/* Samples are shaded many at a time, one step for all of them and then the next: the steps of one
 * sample wait for each other, and those of different samples do not. */
typedef struct {
    guint count;
    const Triangle *triangles[BATCH_SIZE];
    float x[BATCH_SIZE];
    float y[BATCH_SIZE];
    guint32 colours[BATCH_SIZE]; /* the result, opaque, as a texture has its pixels */
} Batch;

void shade_batch(const Frame *frame, Batch *batch);
/* From 0 to 1. */
float shade_opacity(const Triangle *triangle, float x, float y);
