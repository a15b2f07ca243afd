#include "formats/models/regroup.h"

#include "formats/half.h"

/* What the triangles of one section share comes first. */
enum {
    KEY_MESH,
    KEY_MATERIAL,
    KEY_UV_SETS,
    KEY_BONE,
    KEY_PIECE,
    KEY_INDEX,
    KEY_SIZE
};

typedef struct {
    guint key[KEY_SIZE];
} Entry;

static float round_half(float value)
{
    return half_to_float(half_from_float(value));
}

/* Weights become 255ths that still descend and sum to 1. */
static Vertex round_vertex(Vertex vertex)
{
    Vector position = vertex.position;
    vertex.position =
        (Vector){round_half(position.x), round_half(position.y), round_half(position.z)};
    float left = 255;
    for (guint i = 1; i < MODEL_INFLUENCES; i++) {
        float steps = floorf(vertex.weights[i] * 255 + 0.001F);
        left -= steps;
        vertex.weights[i] = steps / 255;
        vertex.bones[i] = steps > 0 ? vertex.bones[i] : 0;
    }
    vertex.weights[0] = left / 255;
    return vertex;
}

/* NO_BONE unless all of the triangle follows one. */
static int only_bone(const Section *piece, guint index)
{
    guint bone = piece->vertices[piece->indices[index]].bones[0];
    for (guint corner = 0; corner < 3; corner++) {
        const Vertex *vertex = &piece->vertices[piece->indices[index + corner]];
        if (vertex->bones[0] != bone || vertex->weights[1] * 255 + 0.001F >= 1)
            return NO_BONE;
    }
    return (int)bone;
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    const guint *first = ((const Entry *)a)->key;
    const guint *second = ((const Entry *)b)->key;
    guint i = 0;
    while (i < KEY_SIZE - 1 && first[i] == second[i])
        i++;
    return (first[i] > second[i]) - (first[i] < second[i]);
}

/* NULL if they cannot be rigid, and are to be. */
static GArray *list_triangles(const GArray *pieces, gboolean rigid)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (guint p = 0; p < pieces->len; p++) {
        const Section *piece = &g_array_index(pieces, Section, p);
        for (guint i = 0; i < piece->n_indices; i += 3) {
            int bone = rigid ? only_bone(piece, i) : 0;
            if (bone == NO_BONE)
                return NULL;
            Entry entry = {{piece->mesh, piece->material, piece->uv_sets, (guint)bone, p, i}};
            g_array_append_val(entries, entry);
        }
    }
    g_array_sort(entries, compare_entries);
    return g_steal_pointer(&entries);
}

/* Makes a section of the entries from `first` on, and returns the first that did not fit. */
static guint add_section(GArray *sections, const GArray *pieces, const GArray *entries, guint first)
{
    const guint *shared = g_array_index(entries, Entry, first).key;
    GArray *vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    GArray *indices = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    guint next = first;
    for (; next < entries->len && vertices->len + 3 <= SECTION_MAX_VERTICES; next++) {
        const guint *key = g_array_index(entries, Entry, next).key;
        if (memcmp(key, shared, KEY_PIECE * sizeof *key) != 0)
            break;
        const Section *piece = &g_array_index(pieces, Section, key[KEY_PIECE]);
        for (guint corner = 0; corner < 3; corner++) {
            Vertex *vertex = &piece->vertices[piece->indices[key[KEY_INDEX] + corner]];
            guint32 count = GPOINTER_TO_UINT(g_hash_table_lookup(places, vertex));
            if (count == 0) {
                Vertex rounded = round_vertex(*vertex);
                count = g_array_append_val(vertices, rounded)->len;
                g_hash_table_insert(places, vertex, GUINT_TO_POINTER(count));
            }
            guint32 index = count - 1;
            g_array_append_val(indices, index);
        }
    }
    Section section = {shared[KEY_MATERIAL], shared[KEY_MESH], shared[KEY_UV_SETS],
                       .n_vertices = vertices->len, .n_indices = indices->len};
    section.vertices = (Vertex *)(void *)g_array_free(vertices, FALSE);
    section.indices = (guint32 *)(void *)g_array_free(indices, FALSE);
    g_array_append_val(sections, section);
    return next;
}

static GArray *group(const GArray *pieces, gboolean rigid)
{
    g_autoptr(GArray) entries = list_triangles(pieces, rigid);
    GArray *sections = entries ? sections_new() : NULL;
    for (guint next = 0; entries && next < entries->len;)
        next = add_section(sections, pieces, entries, next);
    return sections;
}

GArray *regroup(const GArray *pieces, gboolean *rigid)
{
    g_autoptr(GArray) by_bone = group(pieces, TRUE);
    *rigid = by_bone && by_bone->len <= MODEL_MAX_SECTIONS;
    return *rigid ? g_steal_pointer(&by_bone) : group(pieces, FALSE);
}
