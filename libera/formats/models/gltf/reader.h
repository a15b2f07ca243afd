/* Reads a .glb or a .gltf: its JSON, and the numbers and pictures that this points at. It opens no
 * file outside the folder of the glTF file. Errors start with the file's name. */
#pragma once

#include "formats/models/gltf/gltf.h"
#include "system/folder.h"

#include <era/assets.h>

typedef struct {
    const char *name;
    json_t *root;
    GBytes *binary;      /* of a .glb, or NULL */
    Folder *folder;      /* NULL if the file is not on disk */
    GHashTable *buffers; /* that were read, by their JSON */
    gsize loaded;        /* their size */
} GltfFile;

/* By the first bytes. */
gboolean gltf_detect(GBytes *bytes);

/* `path` may be NULL. */
GltfFile *gltf_open(GBytes *bytes, const char *name, const char *path, GError **error);
void gltf_free(GltfFile *file);

/* The object at the place `index` of the top array `list`; NULL if there is none. */
json_t *gltf_item(const GltfFile *file, const char *list, const json_t *index);
/* Never NULL. */
const char *gltf_text(const json_t *object, const char *key);
/* Overwrites `values` if the object has an array of that many numbers. Fails for any other value.
 */
gboolean gltf_get_numbers(const json_t *object, const char *key, float *values, guint count);

/* Sets the error for a file that breaks the rules of glTF. */
gboolean gltf_fail_damaged(const GltfFile *file, const char *what, GError **error);

/* How many items the accessor at `index` says that it has, or 0. */
guint gltf_count(const GltfFile *file, const json_t *index);
/* Its first `count` items, each of `width` finite values. Free with g_free. */
float *gltf_read_values(GltfFile *file, const json_t *index, guint count, guint width,
                        GError **error);
/* The picture of an item of `images`. */
EraTexture *gltf_read_image(GltfFile *file, const json_t *image, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GltfFile, gltf_free)
