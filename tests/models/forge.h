/* Writes animations by hand, from the offsets that the format gives. erakit only reads them. */
#pragma once

#include <glib.h>

typedef enum {
    FORGE_ROTATION = 20,
    FORGE_POSITION = 36,
    FORGE_SCALE = 52,
} ForgeCurve;

typedef struct {
    GByteArray *chunk;
    gsize tracks;
} Forge;

/* One track for each of `bones`, which ends with NULL. All their curves are the identity. */
Forge forge_new(float seconds, float time_step, const char *const *bones);
/* Gives a track a curve of `size` bytes, all zero after the first two, and returns its offset. */
gsize forge_curve(Forge *forge, guint track, ForgeCurve which, guint8 format, guint8 degree,
                  gsize size);
/* Writes `size` bytes at an offset. */
void forge_put(Forge *forge, gsize at, const void *data, gsize size);
/* Adds `count` items, and makes the list at `at` of them. */
void forge_list(Forge *forge, gsize at, const void *items, guint count, gsize item_size);
/* A curve of format 1: `count` knots, and as many controls of `width` floats. */
void forge_spline(Forge *forge, guint track, ForgeCurve which, guint8 degree, const float *knots,
                  const float *controls, guint count, guint width);
/* The whole file. */
GBytes *forge_finish(Forge *forge);
