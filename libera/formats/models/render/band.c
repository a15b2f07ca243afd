/* Solid triangles first only find out which is the nearest at each sample, so that each sample is
 * shaded once. */
#include "formats/models/render/band.h"

#include "formats/models/render/shade.h"

#include <string.h>

void band_init(Band *band, const Frame *frame)
{
    gsize count = (gsize)frame->width * BAND_ROWS;
    *band = (Band){.frame = frame,
                   .colour = g_malloc_n(count, 4),
                   .nearness = g_new(float, count),
                   .nearest = g_new(const Triangle *, count)};
}

void band_clear(Band *band)
{
    g_free(band->colour);
    g_free(band->nearness);
    g_free(band->nearest);
}

/* The first sample, from `least` to `most`, whose middle is not before `place`. */
static inline int first_sample(float place, int least, int most)
{
    float from = CLAMP(place - 0.5F, (float)least, (float)most);
    int whole = (int)from;
    return whole + ((float)whole < from);
}

/* Two triangles that share an edge both follow it downwards, so no sample falls between them. */
static inline float edge_at(const ScreenPoint *upper, const ScreenPoint *lower, float y)
{
    return upper->x + (lower->x - upper->x) * ((y - upper->y) / (lower->y - upper->y));
}

static inline void cover(guint8 *under, Vector colour, float opacity, float hiding)
{
    const float over[] = {colour.x, colour.y, colour.z, 255};
    float alpha = hiding > 0 ? opacity : opacity * MAX(colour.x, MAX(colour.y, colour.z)) / 255;
    for (guint i = 0; i < 4; i++) {
        float value = over[i] * (i < 3 ? opacity : alpha) + (float)under[i] * (1 - hiding) + 0.5F;
        under[i] = (guint8)MIN(value, 255);
    }
}

/* Samples that wait to be shaded, and their places in the band. */
typedef struct {
    Batch batch;
    gsize places[BATCH_SIZE];
} Queue;

static void flush(Band *band, Queue *queue)
{
    Batch *batch = &queue->batch;
    shade_batch(band->frame, batch);
    for (guint i = 0; i < batch->count; i++) {
        const Triangle *triangle = batch->triangles[i];
        guint8 *sample = band->colour[queue->places[i]];
        const guint8 *bytes = (const guint8 *)&batch->colours[i];
        if (!triangle->surface->blended) {
            memcpy(sample, bytes, 4);
            continue;
        }
        float opacity = shade_opacity(triangle, batch->x[i], batch->y[i]);
        cover(sample, (Vector){bytes[0], bytes[1], bytes[2]}, opacity,
              triangle->surface->material->blend == BLEND_ADDITIVE ? 0 : opacity);
    }
    batch->count = 0;
}

static inline void enqueue(Band *band, Queue *queue, const Triangle *triangle, float x, float y,
                           gsize place)
{
    guint i = queue->batch.count++;
    queue->batch.triangles[i] = triangle;
    queue->batch.x[i] = x;
    queue->batch.y[i] = y;
    queue->places[i] = place;
    if (queue->batch.count == BATCH_SIZE)
        flush(band, queue);
}

static void draw_span(Band *band, Queue *queue, const Triangle *triangle, int row, int left,
                      int right)
{
    gboolean blended = triangle->surface->blended;
    gboolean has_holes = triangle->surface->textures[MAP_OPACITY] != NULL;
    gsize at = (gsize)(row - band->top) * band->frame->width + (gsize)left;
    float y = (float)row + 0.5F - triangle->corners[0].y;
    float start = 0.5F - triangle->corners[0].x;
    const Slope slope = triangle->nearness;
    for (int column = left; column < right; column++, at++) {
        float x = (float)column + start;
        float nearness = slope_at(slope, x, y);
        if (!(nearness > band->nearness[at]))
            continue;
        if (blended) {
            enqueue(band, queue, triangle, x, y, at);
        } else if (!has_holes || shade_opacity(triangle, x, y) >= 0.5F) {
            band->nearness[at] = nearness;
            band->nearest[at] = triangle;
        }
    }
}

static inline void order(const ScreenPoint **upper, const ScreenPoint **lower)
{
    const ScreenPoint *first = *upper;
    if (first->y > (*lower)->y) {
        *upper = *lower;
        *lower = first;
    }
}

static void draw_triangle(Band *band, Queue *queue, const Triangle *triangle)
{
    const ScreenPoint *top = &triangle->corners[0], *middle = top + 1, *bottom = top + 2;
    order(&top, &middle);
    order(&middle, &bottom);
    order(&top, &middle);
    int width = (int)band->frame->width;
    int end = first_sample(bottom->y, band->top, band->bottom);
    for (int row = first_sample(top->y, band->top, band->bottom); row < end; row++) {
        float y = (float)row + 0.5F;
        float a = edge_at(top, bottom, y);
        float b = y < middle->y ? edge_at(top, middle, y) : edge_at(middle, bottom, y);
        draw_span(band, queue, triangle, row, first_sample(MIN(a, b), 0, width),
                  first_sample(MAX(a, b), 0, width));
    }
}

static void shade_nearest(Band *band, Queue *queue)
{
    gsize at = 0;
    for (int row = band->top; row < band->bottom; row++) {
        for (guint column = 0; column < band->frame->width; column++, at++) {
            const Triangle *triangle = band->nearness[at] > 0 ? band->nearest[at] : NULL;
            if (triangle)
                enqueue(band, queue, triangle, (float)column + 0.5F - triangle->corners[0].x,
                        (float)row + 0.5F - triangle->corners[0].y, at);
        }
    }
    flush(band, queue);
}

static void draw_line_row(Band *band, const Line *line, int row)
{
    const ScreenPoint *from = &line->from, *to = &line->to;
    order(&from, &to);
    /* The piece of the line whose square brush touches this row, as shares of its length. */
    float half = (float)line->width / 2;
    float rise = to->y - from->y;
    float y = (float)row + 0.5F - from->y;
    float first = rise > 1e-3F ? CLAMP((y - half) / rise, 0, 1) : 0;
    float last = rise > 1e-3F ? CLAMP((y + half) / rise, 0, 1) : 1;
    float run = to->x - from->x;
    int width = (int)band->frame->width;
    int end = first_sample(from->x + MAX(first * run, last * run) + half, 0, width);
    for (int column = first_sample(from->x + MIN(first * run, last * run) - half, 0, width);
         column < end; column++) {
        float share = fabsf(run) > rise ? CLAMP(((float)column - from->x) / run, 0, 1) : first;
        gsize at = (gsize)(row - band->top) * band->frame->width + (gsize)column;
        float opacity = (float)line->colour[3] / 255;
        if (line->on_top || 0.995F * (from->nearness + share * (to->nearness - from->nearness)) >
                                band->nearness[at])
            cover(band->colour[at], (Vector){line->colour[0], line->colour[1], line->colour[2]},
                  opacity, opacity);
    }
}

static void draw_lines(Band *band, gboolean on_top)
{
    for (guint i = 0; i < band->frame->lines->len; i++) {
        const Line *line = &g_array_index(band->frame->lines, Line, i);
        float half = (float)line->width / 2;
        int end = first_sample(MAX(line->from.y, line->to.y) + half, band->top, band->bottom);
        int row = first_sample(MIN(line->from.y, line->to.y) - half, band->top, band->bottom);
        for (; line->on_top == on_top && row < end; row++)
            draw_line_row(band, line, row);
    }
}

static const Triangle *triangle_at(const Band *band, const GArray *places, guint index)
{
    return &g_array_index(band->frame->triangles, Triangle, g_array_index(places, guint, index));
}

void band_draw(Band *band, guint top, const GArray *triangles)
{
    band->top = (int)top;
    band->bottom = (int)MIN(top + BAND_ROWS, band->frame->height);
    gsize count = (gsize)band->frame->width * BAND_ROWS;
    memset(band->colour, 0, count * sizeof *band->colour);
    memset(band->nearness, 0, count * sizeof *band->nearness);
    Queue queue = {0};
    guint i = 0;
    for (; i < triangles->len && !triangle_at(band, triangles, i)->surface->blended; i++)
        draw_triangle(band, &queue, triangle_at(band, triangles, i));
    if (i > 0)
        shade_nearest(band, &queue);
    draw_lines(band, FALSE);
    for (; i < triangles->len; i++)
        draw_triangle(band, &queue, triangle_at(band, triangles, i));
    flush(band, &queue);
    draw_lines(band, TRUE);
}
