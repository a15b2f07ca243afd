#include "formats/models/sections.h"

#include "base/fail.h"
#include "formats/half.h"
#include "formats/models/layout.h"
#include "formats/models/packed.h"

#define MAX_SECTIONS 4096
#define PLAIN_STRIDE 24

/* Offsets in a vertex, which starts with its position and its normal. 0 stands for none. */
typedef struct {
    guint tangent;
    guint skin;
    guint uv;
    guint uv_sets;
    guint stride;
} VertexFormat;

static void clear_section(gpointer data)
{
    Section *section = data;
    g_free(section->vertices);
    g_free(section->indices);
}

GArray *sections_new(void)
{
    GArray *sections = g_array_new(FALSE, TRUE, sizeof(Section));
    g_array_set_clear_func(sections, clear_section);
    return sections;
}

/* Steps over `letters` if they come next, and returns the offset of that element. */
static guint take_element(const char **order, const char *letters, guint size, guint *stride)
{
    if (!g_str_has_prefix(*order, letters))
        return 0;
    *order += strlen(letters);
    *stride += size;
    return *stride - size;
}

static gboolean parse_pack_order(const char *order, VertexFormat *format)
{
    static const char *const UV_SETS[MODEL_UV_SETS] = {"T0", "T1", "T2"};
    take_element(&order, "PN", 20, &format->stride);
    if (format->stride == 0)
        return FALSE;
    format->tangent = take_element(&order, "A0", 12, &format->stride);
    format->skin = take_element(&order, "S", 8, &format->stride);
    format->uv = format->stride;
    while (format->uv_sets < MODEL_UV_SETS &&
           take_element(&order, UV_SETS[format->uv_sets], 4, &format->stride))
        format->uv_sets++;
    return *order == 0;
}

static gboolean read_format(Cursor *layout, guint64 at, VertexFormat *format, GError **error)
{
    static const guint32 TYPES[] = {SECTION_ELEMENT_TYPES};
    guint32 stride = packed_u32(layout, at + SECTION_STRIDE);
    /* Early exporters name a skin that their vertices lack. */
    const char *order =
        stride == PLAIN_STRIDE ? "PNT0" : packed_string(layout, at + SECTION_PACK_ORDER);
    if (layout->failed)
        return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT, "it does not say what a vertex holds");
    gboolean known = parse_pack_order(order, format);
    for (gsize i = 0; i < G_N_ELEMENTS(TYPES); i++)
        known &= packed_u32(layout, at + SECTION_TYPES + 4 * i) == TYPES[i];
    if (!known)
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "its vertices (%.40s) are stored in a way that no known model has", order);
    if (packed_u32(layout, at + SECTION_REMAP) != 0)
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "it numbers the bones in its own way, which no known model does");
    return stride == format->stride ||
           fail(error, ERA_ERROR, ERA_ERROR_CORRUPT, "its vertices have %u bytes, but %s needs %u",
                stride, order, format->stride);
}

static float half_at(const guint8 *at)
{
    return half_to_float(load_u16(at, ORDER_LITTLE));
}

static Vector vector_at(const guint8 *at)
{
    return (Vector){packed_float_at(at), packed_float_at(at + 4), packed_float_at(at + 8)};
}

static guint bone_or_root(guint bone, guint n_bones)
{
    return bone < n_bones ? bone : 0;
}

/* Four joints, which count the bones from 1, and then four weights. */
static void read_skin(const guint8 *at, guint n_bones, Vertex *vertex)
{
    for (guint i = 0; i < MODEL_INFLUENCES; i++)
        vertex_add_weight(vertex, bone_or_root(at[i] - 1U, n_bones), at[MODEL_INFLUENCES + i]);
    if (!vertex_finish_weights(vertex))
        vertex_add_weight(vertex, bone_or_root(at[0] - 1U, n_bones), 1);
}

static void read_vertex(const guint8 *at, const VertexFormat *format, Vertex *vertex)
{
    vertex->position = (Vector){half_at(at), half_at(at + 2), half_at(at + 4)};
    vertex->normal = vector_unit(vector_at(at + 8), VECTOR_UP);
    Vector tangent = format->tangent ? vector_at(at + format->tangent) : (Vector){0};
    /* The length tells the side: a half or a whole. */
    float length = vector_length(tangent);
    if (length > 0.01F && isfinite(length)) {
        vertex->tangent = vector_scale(tangent, 1 / length);
        vertex->side = length < 0.75F ? 1 : -1;
    }
    for (gsize i = 0; i < 2 * (gsize)format->uv_sets; i++) {
        float value = half_at(at + format->uv + 2 * i);
        vertex->uv[i / 2][i % 2] = isfinite(value) ? value : 0;
    }
}

static gboolean read_vertices(Section *section, const guint8 *at, const VertexFormat *format,
                              guint bone, guint n_bones, GError **error)
{
    section->uv_sets = format->uv_sets;
    section->vertices = g_new0(Vertex, section->n_vertices);
    for (guint i = 0; i < section->n_vertices; i++, at += format->stride) {
        Vertex *vertex = &section->vertices[i];
        read_vertex(at, format, vertex);
        if (format->skin)
            read_skin(at + format->skin, n_bones, vertex);
        else
            vertex_add_weight(vertex, bone_or_root(bone, n_bones), 1);
        if (!vector_within(vertex->position, HALF_MAX))
            return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                        "the position of vertex %u is not a number", i);
    }
    return TRUE;
}

static gboolean read_indices(Section *section, const guint8 *at, GError **error)
{
    section->indices = g_new(guint32, section->n_indices);
    for (gsize i = 0; i < section->n_indices; i++) {
        section->indices[i] = load_u16(at + 2 * i, ORDER_LITTLE);
        if (section->indices[i] >= section->n_vertices)
            return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                        "a triangle uses vertex %u, and there are only %u", section->indices[i],
                        section->n_vertices);
    }
    return TRUE;
}

typedef struct {
    EraModel *model;
    Cursor *layout;
    Cursor vertices;
    Cursor indices;
    guint64 n_vertices; /* so far; sections may share their bytes */
    guint64 n_triangles;
} Reading;

static gboolean read_section(Reading *reading, guint64 at, GError **error)
{
    EraModel *model = reading->model;
    Cursor *layout = reading->layout;
    guint32 n_vertices = packed_u32(layout, at + SECTION_VERTICES);
    guint32 n_triangles = packed_u32(layout, at + SECTION_TRIANGLES);
    VertexFormat format = {0};
    if (n_vertices == 0 || n_triangles == 0)
        return TRUE;
    if (!read_format(layout, at, &format, error))
        return FALSE;
    const guint8 *vertices =
        packed_bytes(&reading->vertices, packed_u32(layout, at + SECTION_VERTEX_OFFSET),
                     (guint64)n_vertices * format.stride);
    const guint8 *indices =
        packed_bytes(&reading->indices, 2 * (guint64)packed_u32(layout, at + SECTION_FIRST_INDEX),
                     6 * (guint64)n_triangles);
    if (!vertices || !indices)
        return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT, "its %s are not all in the file",
                    vertices ? "triangles" : "vertices");
    reading->n_vertices += n_vertices;
    reading->n_triangles += n_triangles;
    if (reading->n_vertices > ERA_MAX_VERTICES || reading->n_triangles > ERA_MAX_TRIANGLES)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "the model has more than %u vertices or %u triangles", ERA_MAX_VERTICES,
                    ERA_MAX_TRIANGLES);

    guint32 accessory = packed_u32(layout, at + SECTION_ACCESSORY);
    Section added = {
        .material = packed_u32(layout, at + SECTION_MATERIAL),
        .mesh = model->separate_meshes && accessory < model->skeleton.n_meshes ? accessory : 0,
        .n_vertices = n_vertices,
        .n_indices = 3 * n_triangles,
    };
    g_array_append_val(model->sections, added);
    Section *section = &g_array_index(model->sections, Section, model->sections->len - 1);
    return read_indices(section, indices, error) &&
           read_vertices(section, vertices, &format, packed_u32(layout, at + SECTION_BONE),
                         model->skeleton.n_bones, error);
}

gboolean sections_read(EraModel *model, Cursor *layout, GBytes *vertices, GBytes *indices,
                       GError **error)
{
    PackedList sections = packed_array(layout, HEADER_SECTIONS, SECTION_SIZE);
    if (layout->failed)
        return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                    "the model is damaged: its list of sections is not all in the file");
    if (sections.count > MAX_SECTIONS)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT, "the model has more than %u sections",
                    MAX_SECTIONS);
    Reading reading = {model, layout, packed_over(vertices), packed_over(indices)};
    for (guint i = 0; i < sections.count; i++) {
        if (!read_section(&reading, packed_item(sections, i), error)) {
            fail_prefix(error, "section %u of the model cannot be read: ", i);
            return FALSE;
        }
    }
    return TRUE;
}
