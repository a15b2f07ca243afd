/* What reading and writing glTF 2.0 share. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <string.h>

#define GLB_MAGIC 0x46546C67U /* "glTF" */
#define GLB_JSON 0x4E4F534AU
#define GLB_BINARY 0x004E4942U

typedef enum {
    GLTF_I8 = 5120,
    GLTF_U8 = 5121,
    GLTF_I16 = 5122,
    GLTF_U16 = 5123,
    GLTF_U32 = 5125,
    GLTF_FLOAT = 5126,
} GltfComponent;

/* Only names survive Blender, so they carry what is needed to take a file back. */

/* After the model's stem, in the name of the node that holds its bones. */
#define GLTF_SKELETON " skeleton"
/* Before the model's stem, in the name of the node that holds an attachment's bones. */
#define GLTF_ATTACHED "attached "
/* A material's name: the model's stem, this, its number, a blank and its own name. */
#define GLTF_MATERIAL_MARK " #"

/* As much of a stem as these names hold: Blender cuts a name after 63 bytes. */
static inline char *gltf_short_stem(const char *stem)
{
    return g_utf8_make_valid(stem, (gssize)strnlen(stem, 40));
}

/* The `type` of an accessor whose items have `width` components. */
static inline const char *gltf_type(guint width)
{
    static const char *const TYPES[] = {"SCALAR", "VEC2", "VEC3", "VEC4"};
    return width == 16 ? "MAT4" : TYPES[width - 1];
}
