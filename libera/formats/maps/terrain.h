/* A map's ground: its heights and obstructions (.xsd), and its painted picture (.xtt). Errors start
 * with `name`. */
#pragma once

#include <era/assets.h>

#define TERRAIN_ECF_KIND 0x77826U

/* x runs to the east and z to the north, both from 0. */
typedef struct {
    guint tiles;     /* a side */
    float tile_size; /* in the game's units */
    float *heights;  /* at the corners of the tiles: z * (tiles + 1) + x */
    guint8 *blocked; /* not 0 for a tile that units cannot cross: z * tiles + x */
} Terrain;

Terrain *terrain_read(GBytes *bytes, const char *name, GError **error);
void terrain_free(Terrain *terrain);
/* Between the corners. The place counts tiles, and one outside is taken at the edge. */
float terrain_height(const Terrain *terrain, float x, float z);

/* The painted ground, with x to the right and z upward. */
EraTexture *terrain_read_paint(GBytes *bytes, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Terrain, terrain_free)
