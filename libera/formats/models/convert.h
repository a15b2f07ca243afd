/* The conversions between models and glTF or pictures, for the table of formats. */
#pragma once

#include "formats/format.h"

/* Of a model or a visual. */
GBytes *scene_to_glb(const FormatInput *input, GError **error);
GBytes *scene_to_gltf(const FormatInput *input, GError **error);
GBytes *scene_to_png(const FormatInput *input, GError **error);

/* Fails for a file with new pictures, since those become files of their own. */
GBytes *gltf_to_model(const FormatInput *input, GError **error);
/* Writes the model, and the textures of its new pictures beside it. */
gboolean gltf_save_model(const FormatInput *input, GError **error);
