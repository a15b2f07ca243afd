/* Where a scene is seen from. */
#pragma once

#include "formats/models/scene/pose.h"

typedef struct {
    Vector eye;
    Vector right; /* these three have unit length */
    Vector up;
    Vector forward;
    float near;
    float focal; /* pixels for a unit of width at a unit of depth */
    float middle_x;
    float middle_y;
} Camera;

/* In pixels, from the top left corner. */
typedef struct {
    float x;
    float y;
    float nearness; /* 1 divided by the depth; 0 for a point that cannot be drawn */
} ScreenPoint;

Camera camera_place(const EraScene *scene, const EraSceneView *view, guint width, guint height);
/* Zooms and pans until `pose` fills the picture but for a margin. */
void camera_fill(Camera *camera, const Pose *pose, guint width, guint height);
ScreenPoint camera_project(const Camera *camera, Vector point);
