/* Making a texture of a picture. */
#pragma once

#include "formats/textures/request.h"

/* The pixels are taken as they are, so a normal map's green must point down the picture. Whatever
 * they have in common with `like` keeps its bytes, and so loses nothing. */
GBytes *texture_encode(const EraTexture *picture, const TextureRequest *request, EraTask *task,
                       GError **error);
/* The same for the file of a picture or a texture. Without `like` or `format`, a texture is only
 * checked and copied. */
GBytes *texture_from_file(GBytes *bytes, const TextureRequest *request, EraTask *task,
                          GError **error);
