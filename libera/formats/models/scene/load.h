/* Reading a scene. */
#pragma once

#include "formats/models/scene/scene.h"

/* Of a model or a visual. It takes `art`. Add animations, and then finish it. */
EraScene *scene_read(GBytes *bytes, const char *name, Art *art, EraTask *task, GError **error);
/* Reads the textures, and fills in the sizes and `info`. Fails only when it is cancelled. */
gboolean scene_finish(EraScene *scene, EraTask *task, GError **error);
