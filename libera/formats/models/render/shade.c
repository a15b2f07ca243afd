#include "formats/models/render/shade.h"

#define PLAIN_GREY 190
#define EVEN_BYTES 0x00FF00FFU

typedef struct {
    const Triangle *triangle;
    float shares[3]; /* of the corners */
} Sample;

/* Whatever rounding does to a sliver, the shares stay from 0 to 1. */
static inline float unit_range(float value)
{
    return value > 0 ? (value < 1 ? value : 1) : 0;
}

static inline Sample sample_at(const Triangle *triangle, float x, float y)
{
    float depth = 1 / slope_at(triangle->nearness, x, y);
    float second = unit_range(slope_at(triangle->second, x, y) * depth);
    float third = unit_range(slope_at(triangle->third, x, y) * depth);
    return (Sample){triangle, {1 - second - third, second, third}};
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

static inline Vector look_up(const Sample *sample, MapSlot slot)
{
    const Triangle *triangle = sample->triangle;
    const TextureLevel *level = &triangle->surface->textures[slot]->levels[triangle->levels[slot]];
    guint set = triangle->surface->material->maps[slot].uv_set;
    float u = 0, v = 0;
    for (guint i = 0; i < 3; i++) {
        u += triangle->vertices[i]->uv[set][0] * sample->shares[i];
        v += triangle->vertices[i]->uv[set][1] * sample->shares[i];
    }
    Between x = locate(u, level->width);
    Between y = locate(v, level->height);
    const guint32 *upper = level->pixels + (gsize)y.first * level->width;
    const guint32 *lower = level->pixels + (gsize)y.second * level->width;
    guint32 pixel = GUINT32_FROM_LE(mix(mix(upper[x.first], upper[x.second], x.share),
                                        mix(lower[x.first], lower[x.second], x.share), y.share));
    return (Vector){(float)(pixel & 255), (float)(pixel >> 8 & 255), (float)(pixel >> 16 & 255)};
}

float shade_opacity(const Triangle *triangle, float x, float y)
{
    const Surface *surface = triangle->surface;
    if (!surface->textures[MAP_OPACITY])
        return surface->material->opacity;
    Sample sample = sample_at(triangle, x, y);
    return surface->material->opacity * look_up(&sample, MAP_OPACITY).y / 255;
}

static inline Vector find_normal(const Sample *sample)
{
    const Triangle *triangle = sample->triangle;
    const Point *const *p = triangle->points;
    Vector normal = blend(sample, p[0]->normal, p[1]->normal, p[2]->normal);
    float side = triangle->vertices[0]->side;
    if (triangle->surface->textures[MAP_NORMAL] && side != 0) {
        Vector tangent = blend(sample, p[0]->tangent, p[1]->tangent, p[2]->tangent);
        Vector stored = look_up(sample, MAP_NORMAL);
        float u = stored.x * (2 / 255.0F) - 1;
        float v = stored.y * (2 / 255.0F) - 1;
        Vector along_v = vector_cross(normal, tangent);
        normal = vector_scale(normal, sqrtf(unit_range(1 - u * u - v * v)));
        normal = vector_add_scaled(vector_add_scaled(normal, tangent, u), along_v, v * side);
    }
    normal = vector_unit(normal, VECTOR_UP);
    return triangle->back ? vector_scale(normal, -1) : normal;
}

static inline Vector multiply(Vector a, Vector b)
{
    return (Vector){a.x * b.x, a.y * b.y, a.z * b.z};
}

/* Colours stay as the textures have them, so the light is taken to their gamma, by a square root.
 */
static inline Vector light(const Frame *frame, const Sample *sample, Vector colour)
{
    const Surface *surface = sample->triangle->surface;
    Vector normal = find_normal(sample);
    float sun = unit_range(vector_dot(normal, frame->sun));
    float sky = 0.24F + 0.12F * normal.y;
    if (surface->textures[MAP_OCCLUSION])
        sky *= look_up(sample, MAP_OCCLUSION).y / 255;
    colour = vector_scale(colour, sqrtf(sky + 1.1F * sun));

    /* Schlick's approximation of a power. Most samples are too far from the highlight to need it.
     */
    float facing = unit_range(vector_dot(normal, frame->halfway));
    if (facing < 0.8F)
        return colour;
    const Material *material = surface->material;
    float power = 2 * material->specular_power + 8;
    float shine = facing / (power - power * facing + facing) * (facing - 0.8F) * 4 * sun;
    Vector gloss = surface->textures[MAP_GLOSS] ? look_up(sample, MAP_GLOSS) : (Vector){96, 96, 96};
    Vector tint = {material->specular[0], material->specular[1], material->specular[2]};
    return vector_add_scaled(colour, multiply(gloss, tint), shine);
}

Vector shade_colour(const Frame *frame, const Triangle *triangle, float x, float y)
{
    const Surface *surface = triangle->surface;
    Sample sample = sample_at(triangle, x, y);
    Vector colour = surface->textures[MAP_DIFFUSE] ? look_up(&sample, MAP_DIFFUSE)
                                                   : (Vector){PLAIN_GREY, PLAIN_GREY, PLAIN_GREY};
    if (surface->textures[MAP_TEAM]) {
        float plain = look_up(&sample, MAP_TEAM).y / 255;
        colour = multiply(colour,
                          vector_add_scaled((Vector){plain, plain, plain}, frame->team, 1 - plain));
    }
    if (frame->lit && surface->material->blend != BLEND_ADDITIVE)
        colour = light(frame, &sample, colour);
    if (surface->textures[MAP_EMISSIVE])
        colour = vector_add(colour, look_up(&sample, MAP_EMISSIVE));
    return (Vector){MIN(colour.x, 255), MIN(colour.y, 255), MIN(colour.z, 255)};
}
