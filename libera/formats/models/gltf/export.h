/* A scene as glTF. */
#pragma once

#include "formats/models/gltf/writer.h"
#include "formats/models/scene/scene.h"

/* As a .glb, or else as a .gltf. Either holds its pictures. */
GBytes *gltf_export(const EraScene *scene, gboolean binary, const char *name, EraTask *task,
                    GError **error);

/* For the files of the export. */

typedef struct {
    GltfWriter writer;
    const EraScene *scene;
    const char *name;
    EraTask *task;
    int holders[SCENE_MAX_PARTS]; /* the node of each part, or -1; those of its bones follow it */
    GHashTable *materials;        /* from Material to its place in the file, plus 1 */
    GHashTable *textures;         /* likewise, from what a picture is made of */
} Export;

/* A bone's node has no scale, since Blender deforms a mesh whose bones rest with one. This is the
 * node's local matrix when the bone's is `local`. */
Matrix export_bone_node(const Skeleton *skeleton, guint bone, Matrix local);

/* Sets `index` to the file's material for that of `section`. */
gboolean export_material(Export *export, const Part *part, const Section *section, int *index,
                         GError **error);
gboolean export_animations(Export *export, GError **error);
