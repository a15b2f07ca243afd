#include "formats/models/write.h"

#include "base/fail.h"
#include "core/task.h"
#include "formats/half.h"
#include "formats/models/layout.h"
#include "formats/models/packed.h"
#include "formats/models/regroup.h"
#include "formats/models/skeleton.h"

#include <xmb/datatree.h>

#define SKINNED_BONE 0x7FFFFFFFU
#define NO_TREE_BONE 32767
#define ABSENT_POINTER 0xFFFFFFFFU
#define HALF_ONE 0x3C00
/* Modders report that the game fails on models with more. */
#define SAFE_VERTICES 65535

typedef struct {
    const Skeleton *skeleton;
    const GArray *sections;
    gboolean rigid;
    GByteArray *layout;
    GByteArray *vertices;
    GByteArray *indices;
} Writing;

static const Section *section_at(const Writing *writing, guint index)
{
    return &g_array_index(writing->sections, Section, index);
}

static void add_vertex(GByteArray *out, const Vertex *vertex, gboolean rigid, guint uv_sets)
{
    gsize at = packed_reserve(out, 32, 1);
    packed_put_u16(out, at, half_from_float(vertex->position.x));
    packed_put_u16(out, at + 2, half_from_float(vertex->position.y));
    packed_put_u16(out, at + 4, half_from_float(vertex->position.z));
    packed_put_u16(out, at + 6, HALF_ONE);
    packed_put_vector(out, at + 8, vertex->normal);
    packed_put_vector(out, at + 20, vector_scale(vertex->tangent, vertex->side > 0 ? 0.5F : 1));
    if (!rigid) {
        guint8 skin[2 * MODEL_INFLUENCES];
        for (guint i = 0; i < MODEL_INFLUENCES; i++) {
            skin[i] = (guint8)(vertex->bones[vertex->weights[i] > 0 ? i : 0] + 1);
            skin[MODEL_INFLUENCES + i] = (guint8)lrintf(vertex->weights[i] * 255);
        }
        g_byte_array_append(out, skin, sizeof skin);
    }
    for (guint i = 0; i < 2 * uv_sets; i++)
        packed_put_u16(out, packed_reserve(out, 2, 1), half_from_float(vertex->uv[i / 2][i % 2]));
}

static void add_section(Writing *writing, const Section *section, gsize at)
{
    static const guint32 TYPES[] = {SECTION_ELEMENT_TYPES};
    gboolean rigid = writing->rigid;
    guint offset = writing->vertices->len;
    for (guint i = 0; i < section->n_vertices; i++)
        add_vertex(writing->vertices, &section->vertices[i], rigid, section->uv_sets);
    guint size = writing->vertices->len - offset;
    gsize first = packed_reserve(writing->indices, 2 * (gsize)section->n_indices, 1);
    for (gsize i = 0; i < section->n_indices; i++)
        packed_put_u16(writing->indices, first + 2 * i, (guint16)section->indices[i]);

    GByteArray *layout = writing->layout;
    packed_put_u32(layout, at + SECTION_MATERIAL, section->material);
    packed_put_u32(layout, at + SECTION_ACCESSORY, section->mesh);
    packed_put_u32(layout, at + SECTION_INFLUENCES, rigid ? 1 : MODEL_INFLUENCES);
    packed_put_u32(layout, at + SECTION_BONE, rigid ? section->vertices[0].bones[0] : SKINNED_BONE);
    packed_put_u32(layout, at + SECTION_FIRST_INDEX, (guint32)first / 2);
    packed_put_u32(layout, at + SECTION_TRIANGLES, section->n_indices / 3);
    packed_put_u32(layout, at + SECTION_VERTEX_OFFSET, offset);
    packed_put_u32(layout, at + SECTION_VERTEX_BYTES, size);
    packed_put_u32(layout, at + SECTION_STRIDE, size / MAX(section->n_vertices, 1));
    packed_put_u32(layout, at + SECTION_VERTICES, section->n_vertices);
    packed_add_array(layout, at + SECTION_REMAP, 0, 0, 1);
    g_autofree char *order =
        g_strdup_printf("PNA0%s%.*s", rigid ? "" : "S", 2 * (int)section->uv_sets, "T0T1T2");
    packed_add_string(layout, at + SECTION_PACK_ORDER, order);
    packed_put_pointer(layout, at + SECTION_DECLARATION, ABSENT_POINTER);
    for (gsize i = 0; i < G_N_ELEMENTS(TYPES); i++)
        packed_put_u32(layout, at + SECTION_TYPES + 4 * i, TYPES[i]);
    layout->data[at + SECTION_RIGID] = (guint8)rigid;
}

static void add_bones(GByteArray *layout, const Skeleton *skeleton)
{
    gsize at = packed_add_array(layout, HEADER_BONES, skeleton->n_bones, BONE_COPY_SIZE, 16);
    for (guint i = 0; i < skeleton->n_bones; i++, at += BONE_COPY_SIZE) {
        const Bone *bone = &skeleton->bones[i];
        packed_add_string(layout, at, bone->stored_name);
        packed_put_matrix(layout, at + BONE_COPY_INVERSE_BIND, bone->inverse_bind);
        packed_put_u32(layout, at + BONE_COPY_PARENT, (guint32)bone->parent);
    }
}

static void add_numbers(GByteArray *layout, gsize field, const GArray *numbers)
{
    gsize at = packed_add_array(layout, field, numbers->len, 4, 4);
    for (gsize i = 0; i < numbers->len; i++)
        packed_put_u32(layout, at + 4 * i, g_array_index(numbers, guint, i));
}

static void add_accessories(const Writing *writing, guint count)
{
    GByteArray *layout = writing->layout;
    g_autoptr(GArray) used = g_array_new(FALSE, FALSE, sizeof(guint));
    gsize at = packed_add_array(layout, HEADER_ACCESSORIES, count, ACCESSORY_SIZE, 8);
    for (guint mesh = 0; mesh < count; mesh++, at += ACCESSORY_SIZE) {
        g_autoptr(GArray) own = g_array_new(FALSE, FALSE, sizeof(guint));
        for (guint i = 0; i < writing->sections->len; i++) {
            if (section_at(writing, i)->mesh == mesh)
                g_array_append_val(own, i);
        }
        packed_put_u32(layout, at + ACCESSORY_BONES, writing->skeleton->n_bones);
        add_numbers(layout, at + ACCESSORY_SECTIONS, own);
        if (own->len > 0)
            g_array_append_val(used, mesh);
    }
    add_numbers(layout, HEADER_USED_ACCESSORIES, used);
}

static void add_bounds(const Writing *writing)
{
    guint n_bones = writing->skeleton->n_bones;
    Box whole = BOX_EMPTY;
    g_autofree Box *boxes = g_new(Box, n_bones);
    for (guint i = 0; i < n_bones; i++)
        boxes[i] = BOX_EMPTY;
    for (guint s = 0; s < writing->sections->len; s++) {
        const Section *section = section_at(writing, s);
        for (guint v = 0; v < section->n_vertices; v++) {
            const Vertex *vertex = &section->vertices[v];
            box_add(&whole, vertex->position);
            for (guint i = 0; i < MODEL_INFLUENCES && vertex->weights[i] > 0; i++)
                box_add(&boxes[vertex->bones[i]], vertex->position);
        }
    }
    GByteArray *layout = writing->layout;
    packed_put_vector(layout, HEADER_SPHERE, box_centre(whole));
    packed_put_float(layout, HEADER_SPHERE + 12, box_diagonal(whole) / 2);
    packed_put_vector(layout, HEADER_BOX, whole.low);
    packed_put_vector(layout, HEADER_BOX + 12, whole.high);
    gsize lows = packed_add_array(layout, HEADER_BONE_LOWS, n_bones, 12, 4);
    gsize highs = packed_add_array(layout, HEADER_BONE_HIGHS, n_bones, 12, 4);
    for (gsize i = 0; i < n_bones; i++) {
        packed_put_vector(layout, lows + 12 * i, boxes[i].low);
        packed_put_vector(layout, highs + 12 * i, boxes[i].high);
    }
}

static void put_header(const Writing *writing)
{
    guint bone = section_at(writing, 0)->vertices[0].bones[0];
    gboolean one_bone = writing->rigid;
    guint step = 1;
    for (guint i = 0; i < writing->sections->len; i++) {
        one_bone &= section_at(writing, i)->vertices[0].bones[0] == bone;
        while (step < section_at(writing, i)->n_vertices)
            step *= 2;
    }
    GByteArray *layout = writing->layout;
    packed_put_u32(layout, 0, MODEL_SIGNATURE);
    packed_put_u32(layout, HEADER_ONE_BONE, one_bone ? bone : 0);
    packed_put_u16(layout, HEADER_INSTANCES, 1);
    packed_put_u16(layout, HEADER_INSTANCE_STEP, (guint16)step);
    packed_put_u16(layout, HEADER_TREE_BONE, NO_TREE_BONE);
    const guint8 flags[] = {(guint8)writing->rigid, 1, !writing->rigid, (guint8)one_bone};
    memcpy(layout->data + HEADER_FLAGS, flags, sizeof flags);
}

static gboolean check_size(const GArray *sections, const char *name, EraTask *task, GError **error)
{
    if (sections->len > MODEL_MAX_SECTIONS)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "%s: its meshes and materials need %u sections, and the game's models have at "
                    "most %u; in Blender, use fewer materials",
                    name, sections->len, MODEL_MAX_SECTIONS);
    guint vertices = 0;
    for (guint i = 0; i < sections->len; i++)
        vertices += g_array_index(sections, Section, i).n_vertices;
    if (vertices > ERA_MAX_VERTICES)
        return fail(
            error, ERA_ERROR, ERA_ERROR_LIMIT,
            "%s: the model needs more than %u vertices; in Blender, add a Decimate modifier", name,
            ERA_MAX_VERTICES);
    if (vertices > SAFE_VERTICES)
        task_note(task, ERA_SEVERITY_WARNING,
                  "%s: the model has %u vertices, and modders report trouble above %u; in Blender, "
                  "a Decimate modifier makes them fewer",
                  name, vertices, SAFE_VERTICES);
    return TRUE;
}

GBytes *model_write(const ModelSource *source, const char *name, EraTask *task, GError **error)
{
    gboolean rigid = FALSE;
    g_autoptr(GArray) sections = regroup(source->pieces, &rigid);
    if (!check_size(sections, name, task, error))
        return NULL;
    Writing writing = {source->skeleton,   sections,           rigid,
                       g_byte_array_new(), g_byte_array_new(), g_byte_array_new()};
    packed_reserve(writing.layout, HEADER_SIZE, 1);
    put_header(&writing);
    gsize at = packed_add_array(writing.layout, HEADER_SECTIONS, sections->len, SECTION_SIZE, 16);
    for (guint i = 0; i < sections->len; i++, at += SECTION_SIZE)
        add_section(&writing, section_at(&writing, i), at);
    add_bones(writing.layout, source->skeleton);
    add_accessories(&writing, source->n_meshes);
    add_bounds(&writing);

    g_autoptr(GBytes) skeleton = skeleton_bind(source->skeleton, source->n_meshes, sections);
    g_autoptr(GBytes) layout = g_byte_array_free_to_bytes(writing.layout);
    g_autoptr(GBytes) vertices = g_byte_array_free_to_bytes(writing.vertices);
    g_autoptr(GBytes) indices = g_byte_array_free_to_bytes(writing.indices);
    const XmbChunkSource chunks[] = {
        {{CHUNK_SKELETON, .align = 4}, skeleton},
        {{CHUNK_LAYOUT, .align = 4}, layout},
        {{CHUNK_VERTICES, .align = 5, .flags = XMB_CHUNK_CONTIGUOUS}, vertices},
        {{CHUNK_INDICES, .align = 5, .flags = XMB_CHUNK_CONTIGUOUS}, indices},
        {{XMB_CHUNK_MATERIALS, .align = 2}, source->materials},
    };
    GBytes *file = xmb_ecf_write(XMB_ECF_KIND_MODEL, 0, chunks, G_N_ELEMENTS(chunks), error);
    if (!file)
        fail_prefix(error, "%s: ", name);
    return file;
}
