#include "formats/models/render/shade.h"

#include <string.h>

#define HIGHLIGHT_EDGE 0.9F
#define EVEN_BYTES 0x00FF00FFU

typedef struct {
    const Triangle *triangle;
    float shares[3]; /* of the corners */
    float uv[2];     /* of the first set */
} Sample;

/* Whatever rounding does to a sliver, the shares stay from 0 to 1. */
static inline float unit_range(float value)
{
    return value > 0 ? (value < 1 ? value : 1) : 0;
}

static inline float blend_uv(const Sample *sample, guint set, guint axis)
{
    const Vertex *const *v = sample->triangle->vertices;
    return v[0]->uv[set][axis] * sample->shares[0] + v[1]->uv[set][axis] * sample->shares[1] +
           v[2]->uv[set][axis] * sample->shares[2];
}

static inline void place_sample(Sample *sample, const Triangle *triangle, float x, float y)
{
    float depth = 1 / slope_at(triangle->nearness, x, y);
    float second = unit_range(slope_at(triangle->second, x, y) * depth);
    float third = unit_range(slope_at(triangle->third, x, y) * depth);
    *sample = (Sample){triangle, {1 - second - third, second, third}};
    sample->uv[0] = blend_uv(sample, 0, 0);
    sample->uv[1] = blend_uv(sample, 0, 1);
}

static inline Vector blend(const Sample *sample, Vector a, Vector b, Vector c)
{
    return vector_add_scaled(
        vector_add_scaled(vector_scale(a, sample->shares[0]), b, sample->shares[1]), c,
        sample->shares[2]);
}

/* Of two pixels, two channels at a time. `share` is that of `b`, of 256. */
static inline guint32 mix(guint32 a, guint32 b, guint32 share)
{
    guint32 even = (a & EVEN_BYTES) * (256 - share) + (b & EVEN_BYTES) * share;
    guint32 odd = (a >> 8 & EVEN_BYTES) * (256 - share) + (b >> 8 & EVEN_BYTES) * share;
    return (even >> 8 & EVEN_BYTES) | (odd & ~EVEN_BYTES);
}

/* The two pixels around a coordinate in a texture that repeats, and the share of the second. */
typedef struct {
    guint first;
    guint second;
    guint32 share;
} Between;

static inline Between locate(float coordinate, guint size)
{
    guint64 fraction = (guint64)(gint64)(coordinate * 0x1000000) & 0xFFFFFF;
    guint place = (guint)(fraction * size >> 16) + 128;
    guint second = place >> 8;
    return (Between){second ? second - 1 : size - 1, second < size ? second : 0, place & 255};
}

/* Red is the lowest byte. */
static inline guint32 look_up(const Sample *sample, MapSlot slot)
{
    const Triangle *triangle = sample->triangle;
    const TextureLevel *level = &triangle->surface->textures[slot]->levels[triangle->levels[slot]];
    guint set = triangle->surface->material->maps[slot].uv_set;
    Between x = locate(set ? blend_uv(sample, set, 0) : sample->uv[0], level->width);
    Between y = locate(set ? blend_uv(sample, set, 1) : sample->uv[1], level->height);
    const guint32 *upper = level->pixels + (gsize)y.first * level->width;
    const guint32 *lower = level->pixels + (gsize)y.second * level->width;
    return GUINT32_FROM_LE(mix(mix(upper[x.first], upper[x.second], x.share),
                               mix(lower[x.first], lower[x.second], x.share), y.share));
}

float shade_opacity(const Triangle *triangle, float x, float y)
{
    const Surface *surface = triangle->surface;
    if (!surface->textures[MAP_OPACITY])
        return surface->material->opacity;
    Sample sample;
    place_sample(&sample, triangle, x, y);
    return surface->material->opacity * (float)(look_up(&sample, MAP_OPACITY) >> 8 & 255) / 255;
}

/* The light is worked out for four samples at once. */
typedef float Floats __attribute__((vector_size(16)));
typedef gint32 Integers __attribute__((vector_size(16)));

#define LANES 4
#define GROUPS (BATCH_SIZE / LANES)

typedef struct {
    Floats normal[3][GROUPS];
    Floats tangent[3][GROUPS]; /* 0 without a normal map */
    Floats side[GROUPS];
    Floats lit[GROUPS];    /* 1, or 0 for what the light does not change */
    Floats facing[GROUPS]; /* 1 for a front face, and -1 for a back face */
    Integers texels[MAP_USED][GROUPS];
    Floats sun[GROUPS];       /* how squarely it falls */
    Floats highlight[GROUPS]; /* how nearly it is mirrored into the eye */
} Lanes;

#define LANE(array, index) (array)[(index) / LANES][(index) % LANES]

static inline Floats at_least(Floats a, float least)
{
    Floats bound = (Floats){0} + least;
    Integers above = a > bound;
    return (Floats)(((Integers)a & above) | ((Integers)bound & ~above));
}

static inline Floats at_most(Floats a, float most)
{
    return -at_least(-a, -most);
}

/* To a part in 500, by one step of Newton's method from a guess at the exponent. */
static inline Floats inverse_root(Floats a)
{
    Floats guess = (Floats)(0x5F3759DF - ((Integers)a >> 1));
    return guess * (1.5F - 0.5F * a * guess * guess);
}

static inline Floats root(Floats a)
{
    a = at_least(a, 1e-9F);
    return a * inverse_root(a);
}

static inline Floats channel(Integers texels, int index)
{
    return __builtin_convertvector(texels >> 8 * index & 255, Floats);
}

static void read_corners(const Frame *frame, const Sample *sample, guint i, Lanes *lanes)
{
    const Triangle *triangle = sample->triangle;
    const Point *const *p = triangle->points;
    float side = triangle->surface->textures[MAP_NORMAL] ? triangle->vertices[0]->side : 0;
    Vector normal = blend(sample, p[0]->normal, p[1]->normal, p[2]->normal);
    Vector tangent =
        side != 0 ? blend(sample, p[0]->tangent, p[1]->tangent, p[2]->tangent) : (Vector){0};
    LANE(lanes->normal[0], i) = normal.x;
    LANE(lanes->normal[1], i) = normal.y;
    LANE(lanes->normal[2], i) = normal.z;
    LANE(lanes->tangent[0], i) = tangent.x;
    LANE(lanes->tangent[1], i) = tangent.y;
    LANE(lanes->tangent[2], i) = tangent.z;
    LANE(lanes->side, i) = side;
    LANE(lanes->lit, i) =
        frame->lit && triangle->surface->material->blend != BLEND_ADDITIVE ? 1 : 0;
    LANE(lanes->facing, i) = triangle->back ? -1 : 1;
}

static void read_texels(const Sample *samples, guint count, MapSlot slot, guint32 absent,
                        Lanes *lanes)
{
    for (guint i = 0; i < count; i++)
        LANE(lanes->texels[slot], i) =
            (gint32)(samples[i].triangle->surface->textures[slot] ? look_up(&samples[i], slot)
                                                                  : absent);
}

/* Colours stay as the textures have them, so the light is taken to their gamma, by a square root.
 */
static Floats find_light(const Frame *frame, Lanes *lanes, guint g)
{
    Floats u = channel(lanes->texels[MAP_NORMAL][g], 0) * (2 / 255.0F) - 1;
    Floats v = channel(lanes->texels[MAP_NORMAL][g], 1) * (2 / 255.0F) - 1;
    Floats out = root(1 - u * u - v * v);
    Floats n[3];
    for (guint axis = 0; axis < 3; axis++) {
        guint next = (axis + 1) % 3, last = (axis + 2) % 3;
        Floats along_v = lanes->normal[next][g] * lanes->tangent[last][g] -
                         lanes->normal[last][g] * lanes->tangent[next][g];
        n[axis] = lanes->normal[axis][g] * out + lanes->tangent[axis][g] * u +
                  along_v * v * lanes->side[g];
    }
    Floats unit =
        inverse_root(at_least(n[0] * n[0] + n[1] * n[1] + n[2] * n[2], 1e-20F)) * lanes->facing[g];
    Vector sun = frame->sun, halfway = frame->halfway;
    lanes->sun[g] = at_least((n[0] * sun.x + n[1] * sun.y + n[2] * sun.z) * unit, 0);
    lanes->highlight[g] =
        (n[0] * halfway.x + n[1] * halfway.y + n[2] * halfway.z) * unit * lanes->lit[g];
    Floats sky =
        (0.24F + 0.12F * n[1] * unit) * channel(lanes->texels[MAP_OCCLUSION][g], 1) * (1 / 255.0F);
    return root(sky + 1.1F * lanes->sun[g]) * lanes->lit[g] + (1 - lanes->lit[g]);
}

static Integers find_colours(const Frame *frame, Lanes *lanes, guint g)
{
    const float team[] = {frame->team.x, frame->team.y, frame->team.z};
    Floats light = find_light(frame, lanes, g);
    Floats plain = channel(lanes->texels[MAP_TEAM][g], 1) * (1 / 255.0F);
    Integers colours = {0};
    for (int i = 0; i < 3; i++) {
        Floats value =
            channel(lanes->texels[MAP_DIFFUSE][g], i) * (plain + (1 - plain) * team[i]) * light +
            channel(lanes->texels[MAP_EMISSIVE][g], i);
        colours |= __builtin_convertvector(at_most(at_least(value + 0.5F, 0), 255), Integers)
                   << 8 * i;
    }
    return colours;
}

/* With Schlick's approximation of a power. Most samples are too far from a highlight to need it. */
static guint32 add_highlight(const Sample *sample, guint32 colour, float facing, float sun)
{
    const Material *material = sample->triangle->surface->material;
    float power = 2 * material->specular_power + 8;
    float shine = facing / (power - power * facing + facing) * (facing - HIGHLIGHT_EDGE) * 8 *
                  unit_range(sun);
    guint32 gloss =
        sample->triangle->surface->textures[MAP_GLOSS] ? look_up(sample, MAP_GLOSS) : 0x606060;
    guint32 sum = 0;
    for (guint i = 0; i < 3; i++) {
        guint added = (guint)((float)(gloss >> 8 * i & 255) * material->specular[i] * shine);
        sum |= MIN((colour >> 8 * i & 255) + added, 255) << 8 * i;
    }
    return sum;
}

void shade_batch(const Frame *frame, Batch *batch)
{
    /* The first sample fills up the last group. */
    guint count = (batch->count + LANES - 1) / LANES * LANES;
    Sample samples[BATCH_SIZE] = {0};
    Lanes lanes;
    for (guint i = 0; i < count; i++) {
        guint from = i < batch->count ? i : 0;
        place_sample(&samples[i], batch->triangles[from], batch->x[from], batch->y[from]);
    }
    for (guint i = 0; i < count; i++)
        read_corners(frame, &samples[i], i, &lanes);
    read_texels(samples, count, MAP_DIFFUSE, 0xBEBEBE, &lanes);
    read_texels(samples, count, MAP_NORMAL, 0x8080, &lanes);
    read_texels(samples, count, MAP_TEAM, 0xFFFFFF, &lanes);
    read_texels(samples, count, MAP_EMISSIVE, 0, &lanes);
    read_texels(samples, count, MAP_OCCLUSION, 0xFFFFFF, &lanes);
    for (guint first = 0; first < count; first += LANES) {
        Integers colours = find_colours(frame, &lanes, first / LANES);
        memcpy(batch->colours + first, &colours, sizeof colours);
    }
    for (guint i = 0; i < count; i++) {
        guint32 colour = batch->colours[i];
        if (LANE(lanes.highlight, i) > HIGHLIGHT_EDGE)
            colour = add_highlight(&samples[i], colour, unit_range(LANE(lanes.highlight, i)),
                                   LANE(lanes.sun, i));
        batch->colours[i] = GUINT32_TO_LE(colour | 0xFF000000U);
    }
}
