#include "formats/maps/terrain.h"

#include "base/cursor.h"
#include "base/fail.h"
#include "formats/chunks/chunks.h"
#include "formats/half.h"
#include "formats/textures/blocks.h"
#include "formats/textures/picture.h"

#define VERSION 4
#define MAX_TILES 1024
/* Heights are stored in squares of this side. */
#define GROUP 8

enum {
    CHUNK_HEADER = 0x1111,
    CHUNK_HEIGHTS = 0x2222,
    CHUNK_OBSTRUCTIONS = 0x4444,
    CHUNK_PAINT = 0x6666,
};

static gpointer fail_damaged(const char *name, GError **error)
{
    return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT, "%s: the terrain is damaged", name);
}

static GBytes *read_chunk(const XmbEcf *ecf, guint id, guint64 least, const char *name,
                          GError **error)
{
    const XmbChunk *chunk = xmb_ecf_find(ecf, id);
    g_autoptr(GBytes) bytes = chunk ? chunks_read(ecf, chunk, name, NULL, error) : NULL;
    if (!chunk || (bytes && g_bytes_get_size(bytes) < least))
        return fail_damaged(name, error);
    return g_steal_pointer(&bytes);
}

static Cursor cursor_on(GBytes *bytes)
{
    return cursor_over(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), ORDER_BIG);
}

static XmbEcf *open_terrain(GBytes *bytes, const char *name, GError **error)
{
    g_autoptr(XmbEcf) ecf = chunks_open(bytes, name, error);
    g_autoptr(GBytes) header = ecf ? read_chunk(ecf, CHUNK_HEADER, 4, name, error) : NULL;
    if (!header)
        return NULL;
    if (xmb_ecf_kind(ecf) != TERRAIN_ECF_KIND ||
        load_u32(g_bytes_get_data(header, NULL), ORDER_BIG) != VERSION)
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                         "%s: this is no terrain of Halo Wars; it may be of Halo Wars 2", name);
    return g_steal_pointer(&ecf);
}

static void fill_heights(Terrain *terrain, const guint8 *stored, gsize padded)
{
    gsize side = terrain->tiles + 1;
    terrain->heights = g_new(float, side *side);
    for (gsize z = 0; z < side; z++) {
        for (gsize x = 0; x < side; x++) {
            gsize group = z / GROUP * (padded / GROUP) + x / GROUP;
            gsize at = (group * GROUP + z % GROUP) * GROUP + x % GROUP;
            float height = half_to_float(load_u16(stored + 2 * at, ORDER_BIG));
            terrain->heights[z * side + x] = isfinite(height) ? height : 0;
        }
    }
}

Terrain *terrain_read(GBytes *bytes, const char *name, GError **error)
{
    g_autoptr(XmbEcf) ecf = open_terrain(bytes, name, error);
    g_autoptr(GBytes) header = ecf ? read_chunk(ecf, CHUNK_HEADER, 24, name, error) : NULL;
    if (!header)
        return NULL;
    const guint8 *fields = g_bytes_get_data(header, NULL);
    gsize tiles = load_u32(fields + 4, ORDER_BIG);
    guint32 size_bits = load_u32(fields + 8, ORDER_BIG);
    float tile_size = 0;
    memcpy(&tile_size, &size_bits, sizeof tile_size);
    gsize padded = load_u32(fields + 20, ORDER_BIG);
    if (tiles > MAX_TILES)
        return fail_null(error, ERA_ERROR, ERA_ERROR_LIMIT,
                         "%s: the terrain is larger than the limit of %u tiles a side", name,
                         MAX_TILES);
    if (tiles == 0 || !(tile_size > 0.01F && tile_size < 1000) ||
        load_u32(fields + 16, ORDER_BIG) != tiles + 1 || padded != align_up(tiles + 1, GROUP))
        return fail_damaged(name, error);
    g_autoptr(GBytes) heights = read_chunk(ecf, CHUNK_HEIGHTS, 2 * padded * padded, name, error);
    g_autoptr(GBytes) obstructions =
        heights ? read_chunk(ecf, CHUNK_OBSTRUCTIONS, tiles * tiles, name, error) : NULL;
    if (!obstructions)
        return NULL;

    Terrain *terrain = g_new(Terrain, 1);
    *terrain = (Terrain){(guint)tiles, tile_size, .blocked = g_malloc(tiles * tiles)};
    fill_heights(terrain, g_bytes_get_data(heights, NULL), padded);
    /* Unlike the heights, these are stored with a row for each x. */
    const guint8 *stored = g_bytes_get_data(obstructions, NULL);
    for (gsize i = 0; i < tiles * tiles; i++)
        terrain->blocked[i] = stored[i % tiles * tiles + i / tiles];
    return terrain;
}

void terrain_free(Terrain *terrain)
{
    if (!terrain)
        return;
    g_free(terrain->heights);
    g_free(terrain->blocked);
    g_free(terrain);
}

float terrain_height(const Terrain *terrain, float x, float z)
{
    x = CLAMP(x, 0, (float)terrain->tiles);
    z = CLAMP(z, 0, (float)terrain->tiles);
    gsize column = MIN((guint)x, terrain->tiles - 1);
    gsize row = MIN((guint)z, terrain->tiles - 1);
    const float *south = terrain->heights + row * (terrain->tiles + 1) + column;
    const float *north = south + terrain->tiles + 1;
    float east = x - (float)column;
    float low = south[0] + (south[1] - south[0]) * east;
    float high = north[0] + (north[1] - north[0]) * east;
    return low + (high - low) * (z - (float)row);
}

EraTexture *terrain_read_paint(GBytes *bytes, const char *name, GError **error)
{
    g_autoptr(XmbEcf) ecf = open_terrain(bytes, name, error);
    g_autoptr(GBytes) paint = ecf ? read_chunk(ecf, CHUNK_PAINT, 16, name, error) : NULL;
    if (!paint)
        return NULL;
    Cursor cursor = cursor_on(paint);
    cursor_seek(&cursor, 4);
    gsize side = cursor_u32(&cursor);
    gsize height = cursor_u32(&cursor);
    cursor_seek(&cursor, 16);
    if (!picture_check_size(side, height, name, error))
        return NULL;
    const guint8 *block = cursor_take(&cursor, side * side / 2);
    if (!block || height != side || side % BLOCK_SIDE != 0)
        return fail_damaged(name, error);

    /* It is BC1 with a row for each x. */
    Pixel *pixels = g_new(Pixel, side * side);
    for (gsize x = 0; x < side; x += BLOCK_SIDE) {
        for (gsize z = 0; z < side; z += BLOCK_SIDE, block += 8) {
            Pixel decoded[BLOCK_PIXELS];
            block_decode_bc1(block, decoded);
            for (gsize i = 0; i < BLOCK_PIXELS; i++) {
                decoded[i][3] = 255;
                memcpy(pixels[(side - 1 - z - i % BLOCK_SIDE) * side + x + i / BLOCK_SIDE],
                       decoded[i], sizeof(Pixel));
            }
        }
    }
    return picture_new((guint)side, (guint)side, pixels, "painted ground");
}
