/* One picture of a scene while it is drawn: its triangles on the screen, and how they look. */
#pragma once

#include "formats/models/render/camera.h"

/* A material with its textures. */
typedef struct {
    const Material *material;
    const Texture *textures[MAP_USED]; /* NULL for those that are missing or switched off */
    gboolean blended;
} Surface;

/* A value that is linear on the screen, measured from a triangle's first corner. */
typedef struct {
    float start;
    float per_x;
    float per_y;
} Slope;

typedef struct {
    const Surface *surface;
    const Vertex *vertices[3];
    const Point *points[3];
    ScreenPoint corners[3];
    Slope nearness;
    Slope second; /* the share of the second corner, times the nearness */
    Slope third;
    guint8
        levels[MAP_USED]; /* of each texture: the one whose pixels are as large as the screen's */
    gboolean back;
} Triangle;

typedef struct {
    ScreenPoint from;
    ScreenPoint to;
    guint8 colour[4];
    guint width;
    gboolean on_top; /* triangles do not hide it */
} Line;

typedef struct {
    guint width; /* in samples, of which a smooth picture has two for each of its own pixels */
    guint height;
    Camera camera;
    Vector sun;     /* towards it */
    Vector halfway; /* between that and the eye */
    Vector team;
    gboolean lit;
    Pose *pose;
    Surface *surfaces;
    GArray *triangles; /* of Triangle: the solid ones, then the blended ones from far to near */
    GArray *lines;     /* of Line */
} Frame;

Frame *frame_new(const EraScene *scene, const EraSceneView *view, guint samples);
void frame_free(Frame *frame);

static inline float slope_at(Slope slope, float x, float y)
{
    return slope.start + slope.per_x * x + slope.per_y * y;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Frame, frame_free)
