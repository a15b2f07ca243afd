#include "formats/models/skeleton.h"

#include "base/fail.h"
#include "formats/models/layout.h"
#include "formats/models/packed.h"

#define MAX_MESHES 4096

typedef struct {
    guint64 model;
    PackedList bones;
    PackedList meshes; /* pointers, in the order of the accessories */
} Lists;

static Lists find_lists(Cursor *chunk)
{
    PackedList models = packed_list(chunk, FILE_MODELS, POINTER_SIZE);
    chunk->failed |= models.count == 0;
    Lists lists = {.model = packed_pointer(chunk, models.at)};
    guint64 skeleton = packed_pointer(chunk, lists.model + MODEL_SKELETON);
    lists.bones = packed_list(chunk, skeleton + SKELETON_BONES, BONE_SIZE);
    lists.meshes = packed_list(chunk, lists.model + MODEL_MESHES, POINTER_SIZE);
    chunk->failed |= lists.bones.count == 0;
    return lists;
}

static void read_bone(Skeleton *skeleton, guint index, Cursor *chunk, guint64 at, Arena *arena)
{
    guint32 parent = packed_u32(chunk, at + BONE_PARENT);
    float inverse_bind[16];
    packed_floats(chunk, at + BONE_INVERSE_BIND, inverse_bind, G_N_ELEMENTS(inverse_bind));
    Bone *bone = &skeleton->bones[index];
    *bone = (Bone){
        .name = packed_name(chunk, at, arena),
        .stored_name = packed_string(chunk, at),
        .parent = parent < index ? (int)parent : NO_BONE,
        .local = packed_transform(chunk, at + BONE_TRANSFORM),
        .inverse_bind = matrix_from_floats(inverse_bind),
    };
    bone->world = matrix_multiply(
        bone->parent == NO_BONE ? skeleton->placement : skeleton->bones[parent].world, bone->local);
}

gboolean skeleton_read(Skeleton *skeleton, GBytes *chunk, const char *name, Arena *arena,
                       GError **error)
{
    skeleton->chunk = chunk;
    Cursor cursor = packed_over(chunk);
    Lists lists = find_lists(&cursor);
    if (lists.bones.count > ERA_MAX_BONES || lists.meshes.count > MAX_MESHES)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "%s: the model has more than %u bones or %u meshes", name, ERA_MAX_BONES,
                    MAX_MESHES);
    skeleton->placement = packed_transform(&cursor, lists.model + MODEL_PLACEMENT);
    skeleton->n_bones = lists.bones.count;
    skeleton->bones = arena_alloc(arena, skeleton->n_bones * sizeof(Bone));
    for (guint i = 0; i < skeleton->n_bones; i++)
        read_bone(skeleton, i, &cursor, packed_item(lists.bones, i), arena);

    skeleton->n_meshes = lists.meshes.count;
    skeleton->meshes = arena_alloc(arena, (skeleton->n_meshes + 1) * sizeof(char *));
    for (guint i = 0; i < skeleton->n_meshes; i++) {
        guint64 mesh = packed_pointer(&cursor, packed_item(lists.meshes, i));
        packed_bytes(&cursor, mesh, MESH_BINDINGS + 4 + POINTER_SIZE);
        skeleton->meshes[i] = packed_name(&cursor, mesh, arena);
    }
    skeleton->meshes[skeleton->n_meshes] = NULL;
    return !cursor.failed || fail(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                                  "%s: the model is damaged: its skeleton cannot be read", name);
}

int skeleton_find(const Skeleton *skeleton, const char *name)
{
    int found = NO_BONE;
    for (guint i = 0; name && i < skeleton->n_bones; i++) {
        if (g_ascii_strcasecmp(skeleton->bones[i].name, name) != 0)
            continue;
        if (g_str_equal(skeleton->bones[i].name, name))
            return (int)i;
        found = found == NO_BONE ? (int)i : found;
    }
    return found;
}

static void put_transform(GByteArray *chunk, gsize at, Matrix matrix)
{
    Vector position, scale;
    Quaternion rotation;
    matrix_split(matrix, &position, &rotation, &scale);
    /* The flags say which parts are not those of the identity. */
    gboolean scaled = !vector_within(vector_subtract(scale, (Vector){1, 1, 1}), 1e-6F);
    packed_put_u32(chunk, at,
                   (vector_within(position, 0) ? 0 : 1) | (rotation.w == 1 ? 0 : 2) |
                       (scaled ? 4 : 0));
    packed_put_vector(chunk, at + 4, position);
    packed_put_vector(chunk, at + 16, (Vector){rotation.x, rotation.y, rotation.z});
    packed_put_float(chunk, at + 28, rotation.w);
    packed_put_float(chunk, at + 32, scale.x);
    packed_put_float(chunk, at + 48, scale.y);
    packed_put_float(chunk, at + 64, scale.z);
}

/* Adds a struct with a name, and points the field at `at` to it. */
static gsize add_named(GByteArray *chunk, gsize at, gsize size, const char *name)
{
    gsize start = packed_reserve(chunk, size, 16);
    packed_put_pointer(chunk, at, start);
    packed_add_string(chunk, start, name);
    return start;
}

static void add_bones(GByteArray *chunk, gsize skeleton, const Bone *bones, guint n_bones)
{
    gsize at = packed_add_list(chunk, skeleton + SKELETON_BONES, n_bones, BONE_SIZE);
    g_autofree Matrix *world = g_new(Matrix, n_bones);
    for (guint i = 0; i < n_bones; i++, at += BONE_SIZE) {
        const Bone *bone = &bones[i];
        world[i] = i == 0 ? bone->local : matrix_multiply(world[bone->parent], bone->local);
        packed_add_string(chunk, at, bone->stored_name);
        packed_put_u32(chunk, at + BONE_PARENT, (guint32)bone->parent);
        put_transform(chunk, at + BONE_TRANSFORM, bone->local);
        packed_put_matrix(chunk, at + BONE_INVERSE_BIND, matrix_invert(world[i]));
    }
}

GBytes *skeleton_write(const Bone *bones, guint n_bones, const char *const *meshes)
{
    GByteArray *chunk = g_byte_array_new();
    packed_reserve(chunk, FILE_SIZE, 1);
    packed_add_string(chunk, FILE_SOURCE, GRANNY_SOURCE);
    const char *root = bones[0].stored_name;
    gsize skeleton = add_named(chunk, packed_add_list(chunk, FILE_SKELETONS, 1, POINTER_SIZE),
                               SKELETON_SIZE, root);
    add_bones(chunk, skeleton, bones, n_bones);
    gsize model =
        add_named(chunk, packed_add_list(chunk, FILE_MODELS, 1, POINTER_SIZE), MODEL_SIZE, root);
    packed_put_pointer(chunk, model + MODEL_SKELETON, skeleton);
    put_transform(chunk, model + MODEL_PLACEMENT, MATRIX_IDENTITY);

    guint n_meshes = g_strv_length((char **)meshes);
    gsize in_file = packed_add_list(chunk, FILE_MESHES, n_meshes, POINTER_SIZE);
    gsize in_model = packed_add_list(chunk, model + MODEL_MESHES, n_meshes, POINTER_SIZE);
    for (gsize i = 0; i < n_meshes; i++) {
        gsize mesh = add_named(chunk, in_file + i * POINTER_SIZE, MESH_SIZE, meshes[i]);
        packed_put_pointer(chunk, in_model + i * POINTER_SIZE, mesh);
    }
    return g_byte_array_free_to_bytes(chunk);
}

/* For each bone, the box around its vertices of `mesh`, in the bone's space. */
static Box *measure_bones(const Skeleton *skeleton, guint mesh, const GArray *sections)
{
    Box *boxes = g_new(Box, skeleton->n_bones);
    for (guint i = 0; i < skeleton->n_bones; i++)
        boxes[i] = BOX_EMPTY;
    for (guint s = 0; s < sections->len; s++) {
        const Section *section = &g_array_index(sections, Section, s);
        for (guint v = 0; section->mesh == mesh && v < section->n_vertices; v++) {
            const Vertex *vertex = &section->vertices[v];
            for (guint i = 0; i < MODEL_INFLUENCES && vertex->weights[i] > 0; i++) {
                guint bone = vertex->bones[i];
                box_add(&boxes[bone],
                        matrix_point(&skeleton->bones[bone].inverse_bind, vertex->position));
            }
        }
    }
    return boxes;
}

static GByteArray *write_bindings(Cursor *old, PackedList bones, const Box *boxes)
{
    GByteArray *bindings = g_byte_array_new();
    for (guint i = 0; i < bones.count; i++) {
        if (box_is_empty(boxes[i]))
            continue;
        gsize at = packed_reserve(bindings, BINDING_SIZE, 1);
        packed_put_pointer(bindings, at, packed_pointer(old, packed_item(bones, i)));
        packed_put_vector(bindings, at + BINDING_BOX, boxes[i].low);
        packed_put_vector(bindings, at + BINDING_BOX + 12, boxes[i].high);
    }
    return bindings;
}

/* If so, they are not added again: a model that is its own donor does not grow each time. */
static gboolean has_bindings(Cursor chunk, guint64 mesh, const GByteArray *bindings)
{
    PackedList list = packed_list(&chunk, mesh + MESH_BINDINGS, BINDING_SIZE);
    return list.count * list.item_size == bindings->len &&
           memcmp(chunk.data + list.at, bindings->data, bindings->len) == 0;
}

GBytes *skeleton_bind(const Skeleton *skeleton, guint n_meshes, const GArray *sections)
{
    Cursor old = packed_over(skeleton->chunk);
    Lists lists = find_lists(&old);
    GByteArray *chunk = g_byte_array_append(g_byte_array_new(), old.data, (guint)old.size);
    for (guint i = 0; i < MIN(n_meshes, lists.meshes.count); i++) {
        g_autofree Box *boxes = measure_bones(skeleton, i, sections);
        g_autoptr(GByteArray) bindings = write_bindings(&old, lists.bones, boxes);
        guint64 mesh = packed_pointer(&old, packed_item(lists.meshes, i));
        if (bindings->len == 0 || has_bindings(old, mesh, bindings))
            continue;
        gsize at = packed_add_list(chunk, mesh + MESH_BINDINGS, bindings->len / BINDING_SIZE,
                                   BINDING_SIZE);
        memcpy(chunk->data + at, bindings->data, bindings->len);
    }
    return g_byte_array_free_to_bytes(chunk);
}
