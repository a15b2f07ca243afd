/* A scene: models that hang on each other's bones, and the animations that they play together. */
#pragma once

#include "formats/models/scene/art.h"

#define SCENE_MAX_PARTS 256
#define SCENE_MAX_CLIPS 1024
#define NO_PART (-1)

typedef struct {
    const char *file;
    const EraModel *model; /* NULL for a part that only holds others */
    int parent;            /* an earlier part, or NO_PART */
    int bone;              /* of the parent, or NO_BONE for its origin */
    Matrix offset;         /* from the model's space to that bone's */
    const char *name;      /* the stem of the file, which scene_add_part fills in */
} Part;

/* What one part does in one clip. */
typedef struct {
    const EraAnimation *animation; /* or NULL */
    gboolean hidden;
    /* The optional meshes that show, and then NULL. All of them do if this is NULL. */
    const char *const *optional_meshes;
} PartState;

typedef struct {
    const char *name;
    float seconds;
    float time_step;
    PartState *parts;
} Clip;

struct EraScene {
    Arena arena;
    Art *art;
    GArray *parts;    /* of Part; the first has no parent */
    GArray *clips;    /* of Clip; the first is the rest pose */
    GPtrArray *owned; /* EraAnimations that are not the art's */
    EraModel *model;  /* likewise, or NULL */
    guint n_vertices;
    Box box;      /* at rest */
    float radius; /* around the middle of the box */
    EraSceneInfo info;
};

static inline const Part *scene_part(const EraScene *scene, guint index)
{
    return &g_array_index(scene->parts, Part, index);
}

static inline const Clip *scene_clip(const EraScene *scene, guint index)
{
    return &g_array_index(scene->clips, Clip, index);
}

/* An empty one, which takes `art`. */
EraScene *scene_new(Art *art);
/* A clip in which the first part plays `animation`, which outlives the scene. */
void scene_add_animation(EraScene *scene, const EraAnimation *animation, const char *file);

/* All parts come before the first clip. */
gboolean scene_add_part(EraScene *scene, Part part, const char *name, GError **error);
/* The name gets a number if it is taken. It lasts as long as `lead`, which may be NULL. */
void scene_add_clip(EraScene *scene, const char *name, const PartState *parts,
                    const EraAnimation *lead);

/* In how many clips the part is hidden. */
guint scene_count_hidden(const EraScene *scene, guint part);
/* How many bones of `model`, other than its root, `animation` moves. */
guint scene_count_moved(const EraModel *model, const EraAnimation *animation);
