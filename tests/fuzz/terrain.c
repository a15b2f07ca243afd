/* The input is a map's heights (.xsd) or its painted ground (.xtt). A small map is drawn. */
#include "fuzz.h"

#include "formats/maps/map.h"

#define MOST_DRAWN_TILES 16

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    era_texture_free(terrain_read_paint(input, "fuzz", NULL));
    g_autoptr(Terrain) terrain = terrain_read(input, "fuzz", NULL);
    if (!terrain || terrain->tiles > MOST_DRAWN_TILES)
        return 0;
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    g_array_append_vals(marks, (const Mark[]){{0, 0, 1}, {9, 30, 42}, {9e6F, 1, 0}}, 3);
    GameMap map = {terrain};
    for (gsize kind = 0; kind < MARK_KINDS; kind++)
        map.marks[kind] = marks;
    g_autoptr(EraTexture) picture = game_map_draw(&map);
    g_assert(picture->width == picture->height && !picture->has_alpha);
    return 0;
}
