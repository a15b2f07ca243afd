/* The tree of nodes, and the names that Blender gives them. */
#include "formats/models/gltf/import.h"

#include "base/fail.h"
#include "base/number.h"

#define MAX_NODES 100000U
#define BLENDER_NAME_LENGTH 63

char *import_bare_name(const char *name, guint *number)
{
    const char *dot = strrchr(name, '.');
    guint64 value = 0;
    gboolean numbered =
        dot && strlen(dot) == 4 && number_parse_unsigned(dot + 1, 10, 1, 999, &value);
    *number = numbered ? (guint)value : 0;
    return numbered ? g_strndup(name, (gsize)(dot - name)) : g_strdup(name);
}

static int find_occurrence(const char *const *names, const char *name, guint earlier)
{
    for (int i = 0; names[i]; i++) {
        if (strncmp(names[i], name, BLENDER_NAME_LENGTH) == 0 && earlier-- == 0)
            return i;
    }
    return -1;
}

int import_find_name(const char *const *names, const char *name, guint earlier)
{
    guint number = 0;
    g_autofree char *bare = import_bare_name(name, &number);
    int found = find_occurrence(names, name, earlier);
    return found >= 0 || number == 0 ? found : find_occurrence(names, bare, number);
}

Node *import_node(const Import *import, const json_t *index)
{
    return gltf_item(import->file, "nodes", index) ? &import->nodes[json_integer_value(index)]
                                                   : NULL;
}

static gboolean read_local(const json_t *json, Matrix *local)
{
    float t[3] = {0}, r[4] = {0, 0, 0, 1}, s[3] = {1, 1, 1}, matrix[16] = {0};
    if (!gltf_get_numbers(json, "translation", t, 3) || !gltf_get_numbers(json, "rotation", r, 4) ||
        !gltf_get_numbers(json, "scale", s, 3) || !gltf_get_numbers(json, "matrix", matrix, 16))
        return FALSE;
    *local = matrix_mirror(
        json_object_get(json, "matrix")
            ? matrix_from_floats(matrix)
            : matrix_compose((Vector){t[0], t[1], t[2]}, (Quaternion){r[0], r[1], r[2], r[3]},
                             (const float[]){s[0], 0, 0, 0, s[1], 0, 0, 0, s[2]}));
    return TRUE;
}

static gboolean link_nodes(Import *import)
{
    const json_t *all = json_object_get(import->file->root, "nodes");
    for (guint i = 0; i < import->n_nodes; i++) {
        Node *node = &import->nodes[i];
        node->json = json_array_get(all, i);
        node->name = gltf_text(node->json, "name");
        const json_t *children = json_object_get(node->json, "children");
        for (size_t c = 0; c < json_array_size(children); c++) {
            Node *child = import_node(import, json_array_get(children, c));
            if (!child || child->parent)
                return FALSE;
            child->parent = node;
        }
    }
    return TRUE;
}

static void mark_scene(Import *import)
{
    const json_t *root = import->file->root;
    const json_t *scene = gltf_item(import->file, "scenes", json_object_get(root, "scene"));
    scene = scene ? scene : json_array_get(json_object_get(root, "scenes"), 0);
    const json_t *tops = json_object_get(scene, "nodes");
    for (size_t i = 0; i < json_array_size(tops); i++) {
        Node *node = import_node(import, json_array_get(tops, i));
        if (node)
            node->in_scene = TRUE;
    }
    for (guint i = 0; !scene && i < import->n_nodes; i++)
        import->nodes[i].in_scene = TRUE;
}

/* Parents first. Nodes that hold each other are never reached. */
static gboolean place_nodes(Import *import)
{
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    for (guint i = 0; i < import->n_nodes; i++) {
        if (!import->nodes[i].parent)
            g_ptr_array_add(order, &import->nodes[i]);
    }
    for (guint i = 0; i < order->len; i++) {
        Node *node = order->pdata[i];
        if (!read_local(node->json, &node->world))
            return FALSE;
        if (node->parent) {
            node->world = matrix_multiply(node->parent->world, node->world);
            node->holder = node->parent->holder;
            node->in_scene |= node->parent->in_scene;
        }
        if (g_str_has_prefix(node->name, GLTF_ATTACHED))
            node->holder = node;
        const json_t *children = json_object_get(node->json, "children");
        for (size_t c = 0; c < json_array_size(children); c++)
            g_ptr_array_add(order, import_node(import, json_array_get(children, c)));
    }
    return order->len == import->n_nodes;
}

/* A file may hold a whole unit. The donor's name tells whether one of its attachments is meant. */
static void choose_holder(Import *import)
{
    g_autofree char *stem = art_stem(import->request->donor_name);
    g_autofree char *short_stem = gltf_short_stem(stem);
    g_autofree char *attached = g_strconcat(GLTF_ATTACHED, short_stem, NULL);
    g_autofree char *own = g_strconcat(short_stem, GLTF_SKELETON, NULL);
    guint least = G_MAXUINT;
    for (guint i = 0; i < import->n_nodes; i++) {
        const Node *node = &import->nodes[i];
        guint number = 0;
        g_autofree char *bare = import_bare_name(node->name, &number);
        if (node->in_scene && g_ascii_strcasecmp(bare, own) == 0) {
            import->holder = NULL;
            return;
        }
        if (node->in_scene && number < least && g_ascii_strcasecmp(bare, attached) == 0) {
            import->holder = node->holder;
            least = number;
        }
    }
}

gboolean import_nodes(Import *import, GError **error)
{
    size_t count = json_array_size(json_object_get(import->file->root, "nodes"));
    if (count > MAX_NODES)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT, "%s: it has more than %u objects and bones",
                    import->file->name, MAX_NODES);
    import->n_nodes = (guint)count;
    import->nodes = g_new0(Node, count);
    mark_scene(import);
    if (!link_nodes(import) || !place_nodes(import))
        return gltf_fail_damaged(import->file, "its nodes are no tree, or have no place", error);
    if (import->request->donor)
        choose_holder(import);
    import->to_model = import->holder ? matrix_invert(import->holder->world) : MATRIX_IDENTITY;
    return TRUE;
}
