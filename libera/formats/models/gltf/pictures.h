/* A material's textures in the form that glTF wants. */
#pragma once

#include "formats/models/scene/art.h"

typedef struct {
    MapSlot slot;
    const char *key;       /* of the material's field */
    const char *inside;    /* the object in the material that has the field, or NULL */
    const char *extension; /* or the extension that has it */
} GltfMap;

#define GLTF_N_MAPS 5
#define GLTF_SPECULAR "KHR_materials_specular"
extern const GltfMap GLTF_MAPS[GLTF_N_MAPS];

/* Whether the opacity map can become the alpha of the base colour: both use the same UV set. */
gboolean gltf_merges_opacity(const Art *art, const Material *material);
/* The map that gives one of GLTF_MAPS its name and UV set; NULL if `art` has loaded none. */
const Map *gltf_leading_map(const Art *art, const Material *material, MapSlot slot);
/* The picture for a slot that has such a map. The base colour takes in the opacity. A normal map
 * gets its green turned over, and its blue. */
EraTexture *gltf_picture(const Art *art, const Material *material, MapSlot slot, GError **error);
/* What a picture is called in the file: the stem of its texture, and a hash of its pixels. Blender
 * keeps that name, so it tells later whether the picture was painted there. */
char *gltf_picture_name(const char *texture, const EraTexture *picture);
