/* A still picture that a unit fills, on a transparent background. */
#pragma once

#include <era/models.h>

/* At the start of `animation`, counted as in EraSceneView; at rest if it has no such one. */
EraTexture *scene_portrait(const EraScene *scene, guint animation, guint width, guint height,
                           EraTask *task, GError **error);
