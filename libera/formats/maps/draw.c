/* Drawing a map from above. */
#include "formats/maps/map.h"

#include "formats/textures/blocks.h"
#include "formats/textures/picture.h"

#include <stdlib.h>

#define TILE_PIXELS 4
/* The sizes of marks are for a picture of this side, and grow with a larger one. */
#define USUAL_SIDE 1024

typedef struct {
    Pixel *pixels;
    int side;
} Canvas;

static void blend(guint8 *pixel, guint32 colour, float share)
{
    for (guint c = 0; c < 3; c++) {
        float old = pixel[c];
        pixel[c] = (guint8)lrintf(old + ((float)(colour >> (16 - 8 * c) & 255) - old) * share);
    }
    pixel[3] = 255;
}

static int compare_heights(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* Without the extremes, since one pit or peak would take all the colours. */
static void find_range(const Terrain *terrain, float *low, float *high)
{
    gsize count = (gsize)(terrain->tiles + 1) * (terrain->tiles + 1);
    g_autofree float *sorted = g_memdup2(terrain->heights, count * sizeof(float));
    qsort(sorted, count, sizeof(float), compare_heights);
    *low = sorted[count / 50];
    *high = MAX(sorted[count - 1 - count / 50], *low + 1);
}

/* `level` runs from 0 to 1. */
static void colour_height(guint8 *pixel, float level)
{
    static const guint32 STEPS[] = {0x3F6B55, 0x6F9460, 0xB3B276, 0xC2A078, 0xEAE2D4};
    float place = CLAMP(level, 0, 0.999F) * (float)(G_N_ELEMENTS(STEPS) - 1);
    blend(pixel, STEPS[(int)place], 1);
    blend(pixel, STEPS[(int)place + 1], place - floorf(place));
}

/* How much more light than level ground the place gets from the top left, from -1 to 1. */
static float light_at(const Terrain *terrain, float x, float z)
{
    float east = terrain_height(terrain, x + 0.5F, z) - terrain_height(terrain, x - 0.5F, z);
    float north = terrain_height(terrain, x, z + 0.5F) - terrain_height(terrain, x, z - 0.5F);
    float size = terrain->tile_size;
    return (east - north) / sqrtf(2 * (east * east + north * north + size * size));
}

static void shade_ground(const Canvas *canvas, const Terrain *terrain, gboolean painted)
{
    float low = 0;
    float high = 0;
    find_range(terrain, &low, &high);
    float step = (float)terrain->tiles / (float)canvas->side;
    guint8 *pixel = canvas->pixels[0];
    for (int row = 0; row < canvas->side; row++) {
        float z = ((float)(canvas->side - row) - 0.5F) * step;
        for (int column = 0; column < canvas->side; column++, pixel += sizeof(Pixel)) {
            float x = ((float)column + 0.5F) * step;
            if (!painted) {
                colour_height(pixel, (terrain_height(terrain, x, z) - low) / (high - low));
                if (terrain->blocked[(gsize)z * terrain->tiles + (gsize)x])
                    blend(pixel, 0x30343C, 0.45F);
            }
            float light = light_at(terrain, x, z) * (painted ? 0.5F : 0.8F);
            blend(pixel, light > 0 ? 0xFFFFFF : 0, light > 0 ? light / 2 : -light);
        }
    }
}

typedef enum {
    SHAPE_DISC,
    SHAPE_SQUARE,
    SHAPE_DIAMOND,
} Shape;

typedef struct {
    Shape shape;
    float radius;
    float outline;
    guint32 colour;
} Style;

static const Style STYLES[MARK_KINDS] = {
    [MARK_SCENERY] = {SHAPE_DISC, 1.8F, 0.8F, 0x7CFF6B},
    [MARK_OBJECT] = {SHAPE_DISC, 3, 1, 0xFFFFFF},
    [MARK_RESOURCE] = {SHAPE_DIAMOND, 4, 1.2F, 0xFFD91F},
    [MARK_SMALL_BASE] = {SHAPE_SQUARE, 6, 1.5F, 0xF2622E},
    [MARK_BASE] = {SHAPE_SQUARE, 11, 2, 0xF2622E},
    [MARK_START] = {SHAPE_DISC, 16, 2, 0x1C71F0},
};

static void fill_shape(const Canvas *canvas, Shape shape, float x, float y, float radius,
                       guint32 colour)
{
    int reach = (int)(radius * 1.5F) + 2;
    for (int row = MAX((int)y - reach, 0); row < MIN((int)y + reach, canvas->side); row++) {
        for (int column = MAX((int)x - reach, 0); column < MIN((int)x + reach, canvas->side);
             column++) {
            float across = fabsf((float)column + 0.5F - x);
            float down = fabsf((float)row + 0.5F - y);
            float distance = shape == SHAPE_DISC     ? sqrtf(across * across + down * down)
                             : shape == SHAPE_SQUARE ? MAX(across, down)
                                                     : (across + down) / (float)G_SQRT2;
            float cover = CLAMP(radius + 0.5F - distance, 0, 1);
            if (cover > 0)
                blend(canvas->pixels[(gsize)row * canvas->side + column], colour, cover);
        }
    }
}

/* `number` is below 100, and `dot` is the side of one of a digit's 3 by 5 squares. */
static void write_number(const Canvas *canvas, guint number, float x, float y, float dot)
{
    /* In octal each figure is a row, the top one first. */
    static const guint16 DIGITS[] = {075557, 026227, 071747, 071717, 055711,
                                     074717, 074757, 071111, 075757, 075717};
    float right = roundf(x + dot * (number < 10 ? 1.5F : 3.5F));
    float bottom = roundf(y + dot * 2.5F);
    for (int place = 0; place == 0 || number > 0; place++, number /= 10) {
        for (int bit = 0; bit < 15; bit++) {
            int row = bit / 3;
            if (DIGITS[number % 10] >> bit & 1)
                fill_shape(canvas, SHAPE_SQUARE,
                           right - dot * ((float)(4 * place + bit % 3) + 0.5F),
                           bottom - dot * ((float)row + 0.5F), dot / 2, 0xFFFFFF);
        }
    }
}

static void draw_marks(const Canvas *canvas, const GameMap *map, MarkKind kind)
{
    const Style *style = &STYLES[kind];
    float side = (float)canvas->side;
    float zoom = MAX(side / USUAL_SIDE, 1);
    float scale = side / ((float)map->terrain->tiles * map->terrain->tile_size);
    for (guint i = 0; i < map->marks[kind]->len; i++) {
        const Mark *mark = &g_array_index(map->marks[kind], Mark, i);
        float x = mark->x * scale;
        float y = side - mark->z * scale;
        if (x > side || y < 0)
            continue;
        fill_shape(canvas, style->shape, x, y, (style->radius + style->outline) * zoom, 0x101010);
        fill_shape(canvas, style->shape, x, y, style->radius * zoom, style->colour);
        if (kind == MARK_START)
            write_number(canvas, mark->number % 100, x, y, roundf(3 * zoom));
    }
}

EraTexture *game_map_draw(const GameMap *map)
{
    gsize side = map->paint ? map->paint->width : map->terrain->tiles * TILE_PIXELS;
    gsize size = side * side * sizeof(Pixel);
    const Canvas canvas = {map->paint ? g_memdup2(g_bytes_get_data(map->paint->pixels, NULL), size)
                                      : g_malloc0(size),
                           (int)side};
    shade_ground(&canvas, map->terrain, map->paint != NULL);
    for (MarkKind kind = 0; kind < MARK_KINDS; kind++)
        draw_marks(&canvas, map, kind);
    return picture_new((guint)side, (guint)side, canvas.pixels,
                       map->paint ? map->paint->format : "shaded heights");
}
