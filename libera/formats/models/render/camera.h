/* Where a scene is seen from. */
#pragma once

#include "formats/models/render/frame.h"

Camera camera_place(const EraScene *scene, const EraSceneView *view, guint width, guint height);
/* Zooms and pans until `pose` fills the picture but for a margin. */
void camera_fill(Camera *camera, const Pose *pose, guint width, guint height);
ScreenPoint camera_project(const Camera *camera, Vector point);
