/* A visual (.vis): the models of a unit, where they hang, and their animations. */
#pragma once

#include "formats/models/scene/scene.h"

/* Gives an empty scene its parts and clips. */
gboolean visual_read(EraScene *scene, GBytes *bytes, const char *name, EraTask *task,
                     GError **error);
