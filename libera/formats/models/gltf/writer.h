/* Builds a glTF file: its JSON, and one buffer. */
#pragma once

#include "formats/models/geometry.h"
#include "formats/models/gltf/gltf.h"

typedef struct {
    json_t *root;
    GByteArray *buffer;
} GltfWriter;

void gltf_writer_init(GltfWriter *writer);
void gltf_writer_clear(GltfWriter *writer);

/* Appends `item`, which it takes, to the array `key` of `object`, and returns its place there. */
int gltf_append(json_t *object, const char *key, json_t *item);
/* JSON has only finite numbers, so others become 0. */
json_t *gltf_numbers(const float *values, guint count);

/* What the data is for. */
typedef enum {
    GLTF_OTHER = 0,
    GLTF_VERTICES = 34962,
    GLTF_INDICES = 34963,
} GltfTarget;

/* Returns the buffer view. */
int gltf_add_view(GltfWriter *writer, const void *data, gsize size);
/* Stores `count` items of `width` values as `component`s, and returns the accessor. With `bounds`
 * it states their least and greatest values. */
int gltf_add_values(GltfWriter *writer, const float *values, guint count, guint width,
                    GltfComponent component, GltfTarget target, gboolean bounds);

/* A matrix of the game's space as glTF's translation, rotation and scale. */
typedef struct {
    float translation[3];
    float rotation[4];
    float scale[3];
} GltfPlace;

GltfPlace gltf_place(Matrix matrix);

/* As a .glb, or else as a .gltf with the buffer inside. */
GBytes *gltf_writer_finish(GltfWriter *writer, gboolean binary);
