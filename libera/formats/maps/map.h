/* A map, gathered from the files that belong to it. */
#pragma once

#include "formats/format.h"
#include "formats/maps/terrain.h"

/* In the order in which they are drawn. */
typedef enum {
    MARK_SCENERY,
    MARK_OBJECT,
    MARK_RESOURCE,
    MARK_SMALL_BASE,
    MARK_BASE,
    MARK_START,
    MARK_KINDS,
} MarkKind;

typedef struct {
    float x; /* in the game's units */
    float z;
    guint number; /* of a start */
} Mark;

typedef struct {
    Terrain *terrain;
    EraTexture *paint; /* or NULL */
    GArray *marks[MARK_KINDS];
} GameMap;

/* The input is a scenario (.scn) or its scenery (.sc2). The other files are looked for beside it,
 * and then in the game. Scenery is marked only for a .sc2. */
GameMap *game_map_read(const FormatInput *input, GError **error);
void game_map_free(GameMap *map);

/* The ground from above, with x to the right and z upward, and the marks on it. */
EraTexture *game_map_draw(const GameMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameMap, game_map_free)
