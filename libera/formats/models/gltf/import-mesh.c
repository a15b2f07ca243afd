/* The triangles of one mesh, in the rest pose and in the game's space. */
#include "formats/models/gltf/import.h"

#include "base/fail.h"
#include "formats/half.h"
#include "formats/models/normals.h"
#include "formats/models/write.h"

#define MAX_WEIGHT_SETS 4
/* What Blender binds the vertices to that have no weight. */
#define BLENDER_NO_BONE "neutral_bone"

enum {
    MODE_TRIANGLES = 4,
    MODE_STRIP,
    MODE_FAN
};

typedef struct {
    Import *import;
    const Node *node;
    Skin *skin;  /* or NULL */
    Matrix move; /* without a skin */
    guint bone;  /* likewise */
    /* The primitive's attributes; NULL for those that it lacks. */
    float *positions;
    float *normals;
    float *tangents;
    float *uvs[MODEL_UV_SETS];
    float *joints[MAX_WEIGHT_SETS];
    float *weights[MAX_WEIGHT_SETS];
} Primitive;

static void primitive_clear(Primitive *primitive)
{
    g_free(primitive->positions);
    g_free(primitive->normals);
    g_free(primitive->tangents);
    for (guint i = 0; i < MODEL_UV_SETS; i++)
        g_free(primitive->uvs[i]);
    for (guint i = 0; i < MAX_WEIGHT_SETS; i++) {
        g_free(primitive->joints[i]);
        g_free(primitive->weights[i]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Primitive, primitive_clear)

static gboolean refuse(const Primitive *primitive, const char *why, GError **error)
{
    return fail(error, ERA_ERROR, ERA_ERROR_INVALID, "%s: the mesh \"%s\" %s",
                primitive->import->file->name, primitive->node->name, why);
}

static gboolean read_attributes(Primitive *primitive, const json_t *attributes, guint count,
                                GError **error)
{
    const struct {
        const char *name;
        guint width;
        guint sets; /* 0 if the name has no number */
        float **values;
    } wanted[] = {
        {"POSITION", 3, 0, &primitive->positions},
        {"NORMAL", 3, 0, &primitive->normals},
        {"TANGENT", 4, 0, &primitive->tangents},
        {"TEXCOORD", 2, MODEL_UV_SETS, primitive->uvs},
        {"JOINTS", 4, MAX_WEIGHT_SETS, primitive->joints},
        {"WEIGHTS", 4, MAX_WEIGHT_SETS, primitive->weights},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(wanted); i++) {
        for (guint set = 0; set < MAX(wanted[i].sets, 1); set++) {
            char name[16];
            g_snprintf(name, sizeof name, wanted[i].sets ? "%s_%u" : "%s", wanted[i].name, set);
            const json_t *index = json_object_get(attributes, name);
            if (!index)
                break;
            wanted[i].values[set] =
                gltf_read_values(primitive->import->file, index, count, wanted[i].width, error);
            if (!wanted[i].values[set])
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean refuse_unweighted(const Primitive *primitive, GError **error)
{
    return refuse(primitive,
                  "has vertices that follow no bone; in Blender, find them with Select All by "
                  "Trait > Ungrouped Vertices, and assign them to a bone's vertex group",
                  error);
}

static gboolean check_joint(const Primitive *primitive, const Joint *joint, GError **error)
{
    if (joint->bone != NO_BONE && joint->bone < MODEL_MAX_WEIGHTED_BONES)
        return TRUE;
    if (g_str_equal(joint->node->name, BLENDER_NO_BONE))
        return refuse_unweighted(primitive, error);
    return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                "%s: the mesh \"%s\" follows the bone \"%s\", which %s %s; in Blender, give the "
                "bone its old name, or move its weights to another bone",
                primitive->import->file->name, primitive->node->name, joint->node->name,
                primitive->import->request->donor_name,
                joint->bone == NO_BONE ? "does not have" : "has too far down its list");
}

/* Gives the vertex its bones, and finds the matrix that takes it to the rest pose. */
static gboolean read_weights(const Primitive *primitive, gsize index, Vertex *vertex, Matrix *move,
                             GError **error)
{
    const Skin *skin = primitive->skin;
    Matrix sum = {0};
    float total = 0;
    for (guint set = 0; set < MAX_WEIGHT_SETS && primitive->joints[set] && primitive->weights[set];
         set++) {
        for (gsize i = 4 * index; i < 4 * index + 4; i++) {
            float slot = primitive->joints[set][i];
            float weight = primitive->weights[set][i];
            if (weight <= 0)
                continue;
            if (slot < 0 || slot >= (float)skin->count)
                return gltf_fail_damaged(primitive->import->file, "a joint is missing", error);
            Joint *joint = &skin->joints[(guint)slot];
            if (!check_joint(primitive, joint, error))
                return FALSE;
            joint->used = TRUE;
            vertex_add_weight(vertex, (guint)joint->bone, weight);
            matrix_accumulate(&sum, &skin->moves[(guint)slot], weight);
            total += weight;
        }
    }
    if (!vertex_finish_weights(vertex))
        return refuse_unweighted(primitive, error);
    *move = (Matrix){0};
    matrix_accumulate(move, &sum, 1 / total);
    return TRUE;
}

static Vector game_vector(const float *values)
{
    return vector_mirror((Vector){values[0], values[1], values[2]});
}

static gboolean read_vertex(const Primitive *primitive, gsize index, Vertex *vertex, GError **error)
{
    Matrix move = primitive->move;
    if (!primitive->skin)
        vertex_add_weight(vertex, primitive->bone, 1);
    else if (!read_weights(primitive, index, vertex, &move, error))
        return FALSE;
    vertex->position = matrix_point(&move, game_vector(primitive->positions + 3 * index));
    if (!vector_within(vertex->position, HALF_MAX))
        return refuse(primitive,
                      "reaches more than 65,504 units from the origin; in Blender, "
                      "scale it down",
                      error);
    if (primitive->normals)
        vertex->normal = matrix_normal(&move, game_vector(primitive->normals + 3 * index));
    if (primitive->normals && primitive->tangents) {
        const float *tangent = primitive->tangents + 4 * index;
        vertex->tangent = vector_unit(matrix_direction(&move, game_vector(tangent)),
                                      vector_perpendicular(VECTOR_UP, vertex->normal));
        vertex->side = (tangent[3] < 0) == (matrix_determinant(move) < 0) ? 1 : -1;
    }
    /* A material may read a set that the mesh lacks. That one is like the first. */
    for (guint set = 0; primitive->uvs[0] && set < MODEL_UV_SETS; set++) {
        const float *uv = primitive->uvs[primitive->uvs[set] ? set : 0] + 2 * index;
        if (!vector_within((Vector){uv[0], uv[1]}, HALF_MAX))
            return refuse(primitive,
                          "has UVs beyond 65,504; in Blender, move its UV map nearer to "
                          "the picture",
                          error);
        memcpy(vertex->uv[set], uv, sizeof vertex->uv[set]);
    }
    return TRUE;
}

/* Which of the primitive's indices is this corner of this triangle. */
static guint corner_place(int mode, guint triangle, guint corner)
{
    if (mode == MODE_TRIANGLES)
        return 3 * triangle + corner;
    if (mode == MODE_FAN)
        return corner == 2 ? 0 : triangle + corner + 1;
    return triangle + (triangle % 2 && corner ? 3 - corner : corner);
}

static gboolean read_triangles(const Primitive *primitive, const json_t *index, guint count,
                               int mode, Section *piece, GError **error)
{
    GltfFile *file = primitive->import->file;
    g_autofree float *listed = index ? gltf_read_values(file, index, count, 1, error) : NULL;
    if (index && !listed)
        return FALSE;
    /* The mirror into the game's space turns each triangle over, and so does one in the node. */
    gboolean turn = primitive->skin || matrix_determinant(primitive->move) >= 0;
    piece->indices = g_new(guint32, piece->n_indices);
    for (guint i = 0; i < piece->n_indices; i++) {
        guint place = corner_place(mode, i / 3, turn ? (3 - i % 3) % 3 : i % 3);
        float vertex = listed ? listed[place] : (float)place;
        if (vertex < 0 || vertex >= (float)piece->n_vertices)
            return gltf_fail_damaged(file, "a triangle uses a vertex that is missing", error);
        piece->indices[i] = (guint32)vertex;
    }
    return TRUE;
}

static gboolean read_piece(Primitive *primitive, const json_t *json, Section *piece, GError **error)
{
    if (!read_attributes(primitive, json_object_get(json, "attributes"), piece->n_vertices, error))
        return FALSE;
    piece->vertices = g_new0(Vertex, piece->n_vertices);
    for (gsize i = 0; i < piece->n_vertices; i++) {
        if (!read_vertex(primitive, i, &piece->vertices[i], error))
            return FALSE;
    }
    while (piece->uv_sets < MODEL_UV_SETS && primitive->uvs[piece->uv_sets])
        piece->uv_sets++;
    const json_t *material = json_object_get(json, "material");
    if (gltf_item(primitive->import->file, "materials", material))
        piece->material = (guint)json_integer_value(material) + 1;
    if (piece->uv_sets == 0 && import_has_pictures(primitive->import, material))
        return refuse(primitive, "has a picture but no UV map; in Blender, unwrap it", error);
    if (!primitive->normals)
        section_make_flat_normals(piece);
    if (!primitive->normals || !primitive->tangents)
        section_make_tangents(piece);
    return TRUE;
}

static gboolean add_primitive(const Primitive *mesh, const json_t *json, guint number,
                              GError **error)
{
    g_auto(Primitive) primitive = *mesh;
    Import *import = mesh->import;
    const json_t *given = json_object_get(json, "mode");
    json_int_t mode = given ? json_integer_value(given) : MODE_TRIANGLES;
    if (mode < MODE_TRIANGLES || mode > MODE_FAN)
        return refuse(mesh,
                      "has loose points or edges; in Blender, use Mesh > Clean Up > Delete "
                      "Loose",
                      error);
    const json_t *indices = json_object_get(json, "indices");
    guint vertices =
        gltf_count(import->file, json_object_get(json_object_get(json, "attributes"), "POSITION"));
    guint count = indices ? gltf_count(import->file, indices) : vertices;
    guint triangles = mode == MODE_TRIANGLES ? count / 3 : MAX(count, 2) - 2;
    if (vertices == 0 || triangles == 0)
        return TRUE;
    /* Without normals, no two triangles share a vertex. */
    gboolean flat = !json_object_get(json_object_get(json, "attributes"), "NORMAL");
    guint64 needed = MAX(vertices, flat ? 3ULL * triangles : 0);
    if (needed > ERA_MAX_VERTICES - import->n_vertices ||
        triangles > ERA_MAX_TRIANGLES - import->n_triangles)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "%s: with the mesh \"%s\" the model has more than %u vertices or triangles; in "
                    "Blender, add a Decimate modifier",
                    import->file->name, mesh->node->name, ERA_MAX_VERTICES);
    import->n_vertices += (guint)needed;
    import->n_triangles += triangles;
    Section added = {.mesh = number, .n_vertices = vertices, .n_indices = 3 * triangles};
    g_array_append_val(import->pieces, added);
    Section *piece = &g_array_index(import->pieces, Section, import->pieces->len - 1);
    return read_triangles(mesh, indices, count, (int)mode, piece, error) &&
           read_piece(&primitive, json, piece, error);
}

static gboolean uses_shape_keys(const json_t *node, const json_t *mesh)
{
    const json_t *weights =
        json_object_get(json_object_get(node, "weights") ? node : mesh, "weights");
    for (size_t i = 0; i < json_array_size(weights); i++) {
        if (json_number_value(json_array_get(weights, i)) != 0)
            return TRUE;
    }
    return FALSE;
}

/* The nearest node from `node` up that is one of the donor's bones, or else the root. */
static guint bone_above(const EraModel *donor, const Node *node)
{
    for (guint depth = 0; donor && node && depth < ERA_MAX_BONES; node = node->parent, depth++) {
        int bone = import_find_name(donor->info.bones, node->name, 0);
        if (bone >= 0 && bone < MODEL_MAX_WEIGHTED_BONES)
            return (guint)bone;
    }
    return 0;
}

gboolean import_mesh(Import *import, const Node *node, guint number, GError **error)
{
    const json_t *json = gltf_item(import->file, "meshes", json_object_get(node->json, "mesh"));
    Primitive mesh = {import, node, .move = matrix_multiply(import->to_model, node->world),
                      .bone = bone_above(import->request->donor, node)};
    if (!json)
        return gltf_fail_damaged(import->file, "a mesh is missing", error);
    if (uses_shape_keys(node->json, json))
        return refuse(&mesh,
                      "is changed by shape keys, which the game does not have; in Blender, "
                      "apply them or set their values to 0",
                      error);
    if (json_object_get(node->json, "skin")) {
        mesh.skin = import_skin(import, node, error);
        if (!mesh.skin)
            return FALSE;
    }
    const json_t *primitives = json_object_get(json, "primitives");
    for (size_t i = 0; i < json_array_size(primitives); i++) {
        if (!add_primitive(&mesh, json_array_get(primitives, i), number, error))
            return FALSE;
    }
    return TRUE;
}
