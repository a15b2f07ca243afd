/* A model in memory. Its space is the game's: left-handed, with y up and z forward. Front faces are
 * clockwise. */
#pragma once

#include "base/arena.h"
#include "formats/models/geometry.h"
#include "formats/models/material.h"

#include <era/models.h>
#include <xmb/ecf.h>

#define MODEL_UV_SETS 3
#define MODEL_INFLUENCES 4
#define NO_BONE (-1)

/* In model space, in the rest pose. */
typedef struct {
    Vector position;
    Vector normal;  /* of unit length */
    Vector tangent; /* along increasing u, of unit length */
    float side; /* 1 if v increases along normal × tangent, -1 if against, 0 without a tangent */
    float uv[MODEL_UV_SETS][2];
    /* The weights descend and sum to 1. A weight of 0 has bone 0. */
    guint16 bones[MODEL_INFLUENCES];
    float weights[MODEL_INFLUENCES];
} Vertex;

/* Triangles of one material and one mesh. It is never empty. */
typedef struct {
    guint material; /* may be one that the model lacks */
    guint mesh;     /* 0 unless the model's meshes are separate */
    guint uv_sets;
    Vertex *vertices;
    guint n_vertices;
    guint32 *indices;
    guint n_indices;
} Section;

typedef struct {
    const char *name;
    const char *stored_name; /* the same in the file's encoding */
    int parent;              /* an earlier bone, or NO_BONE */
    Matrix local;
    Matrix world; /* in the rest pose, with the placement */
    Matrix inverse_bind;
} Bone;

typedef struct {
    Bone *bones;
    guint n_bones; /* at least 1 */
    Matrix placement;
    const char **meshes; /* their names, and then NULL */
    guint n_meshes;
    GBytes *chunk; /* that it was read from */
} Skeleton;

struct EraModel {
    Arena arena;
    Skeleton skeleton;
    GArray *sections; /* of Section */
    /* Whether each mesh has sections of its own, so that the game can hide or throw it. */
    gboolean separate_meshes;
    Materials *materials;
    Box box;
    EraModelInfo info;
};

/* An empty array of Sections, which frees what they hold. */
GArray *sections_new(void);

static inline const Section *model_section(const EraModel *model, guint index)
{
    return &g_array_index(model->sections, Section, index);
}

/* Whether a mesh shows only while an animation of the visual enables it. */
static inline gboolean mesh_is_optional(const char *name)
{
    return g_ascii_strncasecmp(name, "optional", sizeof "optional" - 1) == 0;
}

/* Adds `weight` to that of `bone`, and keeps the largest weights in descending order. */
void vertex_add_weight(Vertex *vertex, guint bone, float weight);
/* Makes the weights sum to 1. Fails if there are none. */
gboolean vertex_finish_weights(Vertex *vertex);
/* The sum of `matrices`, one for each bone, by the vertex's weights. */
Matrix vertex_blend(const Vertex *vertex, const Matrix *matrices);

/* The ECF file, if it is of `kind`. `what` is "a model" or "an animation". */
XmbEcf *model_container_open(GBytes *bytes, const char *name, guint32 kind, const char *what,
                             GError **error);
/* One of its chunks, whatever the checksum says: modders' tools leave wrong ones. */
GBytes *model_container_read(const XmbEcf *ecf, guint id, const char *name, GError **error);
