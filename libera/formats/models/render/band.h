/* Draws some rows of a frame. Bands share nothing, so each thread draws its own. */
#pragma once

#include "formats/models/render/frame.h"

#define BAND_ROWS 16

typedef struct {
    const Frame *frame;
    int top;
    int bottom;          /* the row after the last */
    guint8 (*colour)[4]; /* for each sample, premultiplied */
    float *nearness;
    const Triangle **nearest;
} Band;

void band_init(Band *band, const Frame *frame);
void band_clear(Band *band);
/* `triangles` has the places in the frame's list of those that may touch these rows, in order. */
void band_draw(Band *band, guint top, const GArray *triangles);
