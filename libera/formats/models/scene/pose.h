/* A scene at one moment of one clip: where its bones and vertices are. */
#pragma once

#include "formats/models/scene/scene.h"

typedef struct {
    Vector position;
    Vector normal; /* neither has unit length under a scaled bone */
    Vector tangent;
} Point;

/* A section that shows. */
typedef struct {
    const EraModel *model;
    const Section *section;
    guint first_point;
} PosedSection;

typedef struct {
    Vector position;
    Vector parent; /* the same for a root and its children, which would only point at the feet */
} PosedBone;

typedef struct {
    Point *points;
    guint n_points;
    GArray *sections; /* of PosedSection */
    GArray *bones;    /* of PosedBone */
} Pose;

/* The animations repeat, and the first part's root stays where it is at the start. */
Pose *pose_new(const EraScene *scene, guint clip, float time);
void pose_free(Pose *pose);

/* For each part, the matrix from its model's space to the scene's. Here the root moves. */
void pose_place_parts(const EraScene *scene, guint clip, float time, Matrix *places);

/* Where an animation is after `time`, which is not negative. At its very end it is not at 0. */
float pose_repeat(const EraAnimation *animation, float time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pose, pose_free)
