/* A model of a glTF file. */
#pragma once

#include "formats/models/gltf/reader.h"
#include "formats/models/scene/art.h"

typedef struct {
    GBytes *bytes;
    const char *name;
    const char *path; /* on disk, or NULL */
    /* The model whose skeleton and materials the result takes, or NULL. */
    const EraModel *donor;
    const char *donor_name;
    Art *art; /* has the donor's textures */
    /* The game's name for the result. New textures are named after it, in its folder. */
    const char *target;
} ImportRequest;

typedef struct {
    char *name; /* in the game */
    GBytes *bytes;
} ImportedTexture;

typedef struct {
    GBytes *model;
    GPtrArray *textures; /* of ImportedTexture: the pictures that are new, or were changed */
} Imported;

Imported *gltf_import(const ImportRequest *request, EraTask *task, GError **error);
void imported_free(Imported *imported);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Imported, imported_free)

/* For the files of the import. All matrices are in the game's space. */

typedef struct Node Node;
struct Node {
    const json_t *json;
    const char *name;
    Node *parent;
    const Node *holder; /* of the attachment that it belongs to, or NULL */
    Matrix world;
    gboolean in_scene;
};

typedef struct {
    const Node *node;
    int bone;      /* of the donor, or NO_BONE */
    gboolean used; /* some vertex follows it */
} Joint;

typedef struct {
    Joint *joints;
    Matrix *moves; /* from the mesh's space to the model's */
    guint count;
} Skin;

typedef struct {
    const ImportRequest *request;
    GltfFile *file;
    EraTask *task;
    Node *nodes;
    guint n_nodes;
    const Node *holder; /* of the attachment that is wanted, or NULL */
    Matrix to_model;    /* from the file's space */
    GHashTable *skins;  /* from its JSON to each Skin that was read */
    /* Sections. Until the materials are read, each has the place of the file's material plus 1. */
    GArray *pieces;
    guint n_vertices;
    guint n_triangles;
} Import;

gboolean import_nodes(Import *import, GError **error);
/* NULL unless `index` is that of a node. */
Node *import_node(const Import *import, const json_t *index);
/* The place in `names` of what Blender calls `name` after `earlier` others of that name; or -1. */
int import_find_name(const char *const *names, const char *name, guint earlier);
/* `name` without the number that Blender gives to a second of its kind, as in `Cube.001`.
 * `number` becomes that, or 0. */
char *import_bare_name(const char *name, guint *number);

Skin *import_skin(Import *import, const Node *mesh, GError **error);
void skin_free(Skin *skin);
/* Once all meshes are read: whether the bones are still where the donor has them. */
gboolean import_check_bones(const Import *import, GError **error);

/* Adds the pieces of a node's mesh, as the donor's mesh `number`. */
gboolean import_mesh(Import *import, const Node *node, guint number, GError **error);

/* Whether the material at `index` has a picture. */
gboolean import_has_pictures(const Import *import, const json_t *index);
/* Gives the pieces the numbers and UV sets of their materials, and returns the data tree. */
GBytes *import_materials(Import *import, GPtrArray *textures, GError **error);
