#include "formats/models/gltf/export.h"

#include "base/hash.h"
#include "formats/models/scene/pose.h"

/* From the space of the bone's node to the bone's own: the scale and shear that the node lacks. */
static Matrix leftover(const Bone *bone)
{
    return matrix_multiply(bone->inverse_bind, matrix_rigid(bone->world));
}

Matrix export_bone_node(const Skeleton *skeleton, guint bone, Matrix local)
{
    int parent = skeleton->bones[bone].parent;
    Matrix above =
        parent == NO_BONE ? skeleton->placement : matrix_invert(leftover(&skeleton->bones[parent]));
    return matrix_multiply(above, matrix_multiply(local, leftover(&skeleton->bones[bone])));
}

/* `parent` is a node, or -1 for the scene. */
static int add_node(Export *export, int parent, const char *name)
{
    json_t *root = export->writer.root;
    int index = gltf_append(root, "nodes", json_pack("{s:s}", "name", name));
    json_t *above = json_array_get(json_object_get(root, parent < 0 ? "scenes" : "nodes"),
                                   (size_t)MAX(parent, 0));
    gltf_append(above, parent < 0 ? "nodes" : "children", json_integer(index));
    return index;
}

static void set_on_node(Export *export, int node, const char *key, json_t *value)
{
    json_object_set_new(json_array_get(json_object_get(export->writer.root, "nodes"), (size_t)node),
                        key, value);
}

static void place_node(Export *export, int node, Matrix matrix)
{
    GltfPlace place = gltf_place(matrix);
    set_on_node(export, node, "translation", gltf_numbers(place.translation, 3));
    set_on_node(export, node, "rotation", gltf_numbers(place.rotation, 4));
    if (!vector_within((Vector){place.scale[0] - 1, place.scale[1] - 1, place.scale[2] - 1}, 1e-4F))
        set_on_node(export, node, "scale", gltf_numbers(place.scale, 3));
}

/* Returns the skin. */
static int add_bones(Export *export, const Skeleton *skeleton, int holder, const char *name)
{
    json_t *skin = json_pack("{s:s}", "name", name);
    g_autofree float *inverses = g_new(float, 16 * (gsize)skeleton->n_bones);
    for (gsize i = 0; i < skeleton->n_bones; i++) {
        const Bone *bone = &skeleton->bones[i];
        Matrix world = matrix_rigid(bone->world);
        Matrix above = bone->parent == NO_BONE ? MATRIX_IDENTITY
                                               : matrix_rigid(skeleton->bones[bone->parent].world);
        int node = add_node(export, holder + 1 + bone->parent, bone->name);
        place_node(export, node, matrix_multiply(matrix_invert(above), world));
        matrix_to_floats(matrix_mirror(matrix_invert(world)), inverses + 16 * i);
        gltf_append(skin, "joints", json_integer(node));
    }
    int accessor = gltf_add_values(&export->writer, inverses, skeleton->n_bones, 16, GLTF_FLOAT,
                                   GLTF_OTHER, FALSE);
    json_object_set_new(skin, "inverseBindMatrices", json_integer(accessor));
    return gltf_append(export->writer.root, "skins", skin);
}

typedef enum {
    ATTRIBUTE_POSITION,
    ATTRIBUTE_NORMAL,
    ATTRIBUTE_TANGENT,
    ATTRIBUTE_JOINTS,
    ATTRIBUTE_WEIGHTS,
    ATTRIBUTE_UV,
} Attribute;

static void get_attribute(const Vertex *vertex, guint attribute, float values[4])
{
    if (attribute <= ATTRIBUTE_TANGENT) {
        const Vector vectors[] = {vertex->position, vertex->normal, vertex->tangent};
        Vector mirrored = vector_mirror(vectors[attribute]);
        memcpy(values, &(float[]){mirrored.x, mirrored.y, mirrored.z, vertex->side},
               sizeof(float[4]));
    } else if (attribute >= ATTRIBUTE_UV) {
        memcpy(values, vertex->uv[attribute - ATTRIBUTE_UV], sizeof vertex->uv[0]);
    } else {
        for (guint i = 0; i < MODEL_INFLUENCES; i++)
            values[i] =
                attribute == ATTRIBUTE_JOINTS ? (float)vertex->bones[i] : vertex->weights[i];
    }
}

static gboolean has_tangents(const Section *section)
{
    for (guint i = 0; i < section->n_vertices; i++) {
        if (section->vertices[i].side == 0)
            return FALSE;
    }
    return TRUE;
}

static json_t *add_attributes(GltfWriter *writer, const Section *section, guint uv_sets)
{
    static const struct {
        const char *name;
        guint width;
    } ATTRIBUTES[] = {
        {"POSITION", 3},  {"NORMAL", 3},     {"TANGENT", 4},    {"JOINTS_0", 4},
        {"WEIGHTS_0", 4}, {"TEXCOORD_0", 2}, {"TEXCOORD_1", 2}, {"TEXCOORD_2", 2},
    };
    json_t *attributes = json_object();
    g_autofree float *values = g_new(float, 4 * (gsize)section->n_vertices);
    for (guint a = 0; a < ATTRIBUTE_UV + MIN(uv_sets, MODEL_UV_SETS); a++) {
        if (a == ATTRIBUTE_TANGENT && !has_tangents(section))
            continue;
        for (gsize i = 0; i < section->n_vertices; i++)
            get_attribute(&section->vertices[i], a, values + i * ATTRIBUTES[a].width);
        int accessor = gltf_add_values(writer, values, section->n_vertices, ATTRIBUTES[a].width,
                                       a == ATTRIBUTE_JOINTS ? GLTF_U16 : GLTF_FLOAT, GLTF_VERTICES,
                                       a == ATTRIBUTE_POSITION);
        json_object_set_new(attributes, ATTRIBUTES[a].name, json_integer(accessor));
    }
    return attributes;
}

static int add_indices(GltfWriter *writer, const Section *section)
{
    /* The mirror turns each triangle over. */
    static const guint CORNERS[] = {0, 2, 1};
    g_autofree float *values = g_new(float, section->n_indices);
    for (guint i = 0; i < section->n_indices; i++)
        values[i] = (float)section->indices[i - i % 3 + CORNERS[i % 3]];
    return gltf_add_values(writer, values, section->n_indices, 1,
                           section->n_vertices < G_MAXUINT16 ? GLTF_U16 : GLTF_U32, GLTF_INDICES,
                           FALSE);
}

static gboolean add_mesh(Export *export, const Part *part, guint number, int skin, GError **error)
{
    const EraModel *model = part->model;
    const char *name = model->separate_meshes ? model->skeleton.meshes[number] : part->name;
    json_auto_t *mesh = json_pack("{s:s}", "name", name);
    for (guint i = 0; i < model->sections->len; i++) {
        const Section *section = model_section(model, i);
        int material = 0;
        if (section->mesh != number)
            continue;
        if (!export_material(export, part, section, &material, error))
            return FALSE;
        guint uv_sets = material_uv_sets(materials_get(model->materials, section->material));
        json_t *attributes =
            add_attributes(&export->writer, section, MAX(uv_sets, section->uv_sets));
        gltf_append(mesh, "primitives",
                    json_pack("{s:o,s:i,s:i}", "attributes", attributes, "indices",
                              add_indices(&export->writer, section), "material", material));
    }
    if (json_object_get(mesh, "primitives")) {
        int node = add_node(export, -1, name);
        set_on_node(export, node, "mesh",
                    json_integer(gltf_append(export->writer.root, "meshes", json_incref(mesh))));
        set_on_node(export, node, "skin", json_integer(skin));
    }
    return TRUE;
}

/* An attachment's node does not hang on its bone, but is placed and animated as though it did:
 * Blender 3.4 exports nothing that is below an object on a bone. */
static gboolean add_part(Export *export, guint index, Matrix place, GError **error)
{
    const Part *part = scene_part(export->scene, index);
    export->holders[index] = -1;
    if (!part->model || scene_count_hidden(export->scene, index) == export->scene->clips->len)
        return TRUE;
    g_autofree char *stem = gltf_short_stem(part->name);
    g_autofree char *name = part->parent == NO_PART ? g_strconcat(stem, GLTF_SKELETON, NULL)
                                                    : g_strconcat(GLTF_ATTACHED, stem, NULL);
    int holder = export->holders[index] = add_node(export, -1, name);
    place_node(export, holder, place);
    const Skeleton *skeleton = &part->model->skeleton;
    int skin = add_bones(export, skeleton, holder, name);
    for (guint i = 0; i < (part->model->separate_meshes ? skeleton->n_meshes : 1); i++) {
        if (!add_mesh(export, part, i, skin, error))
            return FALSE;
    }
    return TRUE;
}

GBytes *gltf_export(const EraScene *scene, gboolean binary, const char *name, EraTask *task,
                    GError **error)
{
    g_autoptr(GHashTable) materials = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) textures = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    Export export = {
        .scene = scene, .name = name, .task = task, .materials = materials, .textures = textures};
    gltf_writer_init(&export.writer);
    gltf_append(export.writer.root, "scenes", json_object());
    Matrix places[SCENE_MAX_PARTS];
    pose_place_parts(scene, 0, 0, places);
    gboolean done = TRUE;
    for (guint i = 0; done && i < scene->parts->len; i++)
        done = add_part(&export, i, places[i], error);
    GBytes *file = done && export_animations(&export, error)
                       ? gltf_writer_finish(&export.writer, binary)
                       : NULL;
    gltf_writer_clear(&export.writer);
    return file;
}
