/* Lays a tree out as the game's own tools do, so that an unchanged one gives the same bytes: nodes
 * from a stack, then values and names in the order of the nodes, and equal data once. */
#include <xmb/datatree.h>

#include "base/cursor.h"
#include "base/fail.h"
#include "base/hash.h"
#include "base/text.h"
#include "layout.h"
#include "value.h"

typedef struct {
    const XmbNode *element;
    TreeNode record;
} Node;

typedef struct {
    const char *file;
    ByteOrder order;
    GArray *nodes;
    GByteArray *values;
    GByteArray *names;
    GByteArray *data;
    GHashTable *name_offsets;
    GTree *data_offsets;
    guint64 content;
} Writer;

static void writer_clear(Writer *writer)
{
    g_array_unref(writer->nodes);
    g_byte_array_unref(writer->values);
    g_byte_array_unref(writer->names);
    g_byte_array_unref(writer->data);
    g_hash_table_unref(writer->name_offsets);
    g_tree_unref(writer->data_offsets);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Writer, writer_clear)

static gboolean blame(const Writer *writer, const XmbNode *element, GError **error)
{
    fail_prefix(error, "%s:%u: <%s>: ", writer->file, element->line, element->name);
    return FALSE;
}

static gboolean fail_at(const Writer *writer, const XmbNode *element, XmbError code,
                        const char *problem, GError **error)
{
    g_set_error_literal(error, XMB_ERROR, (int)code, problem);
    return blame(writer, element, error);
}

static const XmbNode *attribute_list(const XmbNode *element)
{
    return xmb_node_child(element, TREE_XML_ATTRIBUTES);
}

/* Any other XML attribute would be dropped without a word. */
static gboolean check_xml_attributes(const Writer *writer, const XmbNode *element, GError **error)
{
    static const char *const known[] = {"dataType", "arraySize", "alignment", "encoding",
                                        TREE_XML_ORDER};
    for (guint i = 0; i < element->n_attributes; i++) {
        const char *name = element->attributes[i].name;
        gboolean is_known = FALSE;
        for (guint k = 0; k < G_N_ELEMENTS(known); k++)
            is_known |= g_ascii_strcasecmp(name, known[k]) == 0;
        if (!is_known) {
            fail_set(error, XMB_ERROR, XMB_ERROR_INVALID,
                     "\"%s\" has no type; write it as an element inside <Attributes>", name);
            return blame(writer, element, error);
        }
    }
    return TRUE;
}

static gboolean add_name(Writer *writer, const XmbNode *element, guint *offset, GError **error)
{
    gpointer known = NULL;
    if (g_hash_table_lookup_extended(writer->name_offsets, element->name, NULL, &known)) {
        *offset = GPOINTER_TO_UINT(known);
        return TRUE;
    }
    if (!text_is_ascii(element->name, strlen(element->name)))
        return fail_at(writer, element, XMB_ERROR_INVALID, "a name takes only ASCII letters",
                       error);
    *offset = writer->names->len;
    if (*offset > TREE_MAX_INDEX)
        return fail_at(writer, element, XMB_ERROR_LIMIT,
                       "a data tree holds at most 64 KiB of different names", error);
    g_hash_table_insert(writer->name_offsets, (gpointer)element->name, GUINT_TO_POINTER(*offset));
    g_byte_array_append(writer->names, (const guint8 *)element->name,
                        (guint)strlen(element->name) + 1);
    return TRUE;
}

static void pad(GByteArray *bytes, guint multiple)
{
    while (bytes->len % multiple != 0)
        g_byte_array_append(bytes, (const guint8[1]){0}, 1);
}

static int compare_bytes(gconstpointer a, gconstpointer b, gpointer data)
{
    return g_bytes_compare(a, b);
}

/* Returns the offset of the value in the data section. */
static guint32 add_data(Writer *writer, const TreeType *type, GByteArray *value)
{
    if (writer->order == ORDER_BIG)
        tree_value_swap(type, value->data, value->len);
    guint align = type->class == TREE_CLASS_STRING ? type->size : MAX(type->size, 4);
    g_autoptr(GBytes) key = g_bytes_new(value->data, value->len);
    gpointer known = NULL;
    if (g_tree_lookup_extended(writer->data_offsets, key, NULL, &known) &&
        GPOINTER_TO_UINT(known) % align == 0)
        return GPOINTER_TO_UINT(known);

    if (value->len >= TREE_LONG_SIZE) {
        g_byte_array_append(writer->data, (const guint8[4]){0}, 4);
        pad(writer->data, MAX(align, 4));
        store_u32(writer->data->data + writer->data->len - 4, value->len, writer->order);
    }
    pad(writer->data, align);
    guint32 offset = writer->data->len;
    g_byte_array_append(writer->data, value->data, value->len);
    g_tree_insert(writer->data_offsets, g_steal_pointer(&key), GUINT_TO_POINTER(offset));
    return offset;
}

/* A negative number fills the whole u32, so that it is right at whatever width it is read. */
static guint32 direct_value(const TreeType *type, const GByteArray *value)
{
    gboolean negative = !type->is_unsigned && value->data[value->len - 1] >= 0x80;
    guint8 bytes[4];
    memset(bytes, negative ? 0xFF : 0, sizeof bytes);
    memcpy(bytes, value->data, value->len);
    return load_u32(bytes, ORDER_LITTLE);
}

static gboolean add_value(Writer *writer, const XmbNode *element, gboolean last, GError **error)
{
    guint name = 0;
    if (!check_xml_attributes(writer, element, error) || !add_name(writer, element, &name, error))
        return FALSE;
    g_autoptr(GByteArray) value = g_byte_array_new();
    const TreeType *type = tree_value_read(element, value, error);
    if (!type)
        return blame(writer, element, error);
    writer->content += strlen(element->name) + value->len;
    if (writer->content > XMB_MAX_DATA_TREE_CONTENT ||
        writer->values->len / TREE_RECORD_SIZE > TREE_MAX_INDEX)
        return fail_at(writer, element, XMB_ERROR_LIMIT,
                       "a data tree holds at most 65,536 values, and 16 MiB", error);

    guint flags = tree_type_flags(type) | (last ? TREE_FLAG_LAST : 0) |
                  MIN(value->len, TREE_LONG_SIZE) << TREE_SIZE_SHIFT;
    guint32 word = 0;
    if (value->len == type->size && type->size <= 4 && type->class != TREE_CLASS_STRING) {
        flags |= TREE_FLAG_DIRECT;
        word = direct_value(type, value);
    } else if (value->len > 0) {
        word = add_data(writer, type, value);
    }
    guint8 record[TREE_RECORD_SIZE];
    store_u32(record, word, writer->order);
    store_u16(record + 4, (guint16)name, writer->order);
    store_u16(record + 6, (guint16)flags, writer->order);
    g_byte_array_append(writer->values, record, sizeof record);
    return TRUE;
}

static gboolean add_values(Writer *writer, Node *node, GError **error)
{
    const XmbNode *list = attribute_list(node->element);
    if (list && (*list->text || list->n_attributes > 0))
        return fail_at(writer, list, XMB_ERROR_INVALID, "this list cannot have a value", error);
    const XmbNode *item = list ? list->first_child : NULL;
    guint first = writer->values->len / TREE_RECORD_SIZE;
    if (!add_value(writer, node->element, !item, error))
        return FALSE;
    for (; item; item = item->next) {
        if (item->first_child)
            return fail_at(writer, item, XMB_ERROR_INVALID, "an attribute cannot hold elements",
                           error);
        if (!add_value(writer, item, !item->next, error))
            return FALSE;
    }
    node->record.first_value = (guint16)first;
    node->record.n_values = (guint8)MIN(writer->values->len / TREE_RECORD_SIZE - first, TREE_MANY);
    return TRUE;
}

static gboolean add_node(Writer *writer, const XmbNode *element, guint parent, GError **error)
{
    if (writer->nodes->len >= TREE_MAX_INDEX)
        return fail_at(writer, element, XMB_ERROR_LIMIT, "a data tree holds at most 65,535 nodes",
                       error);
    Node node = {element, {.parent = (guint16)parent, .first_child = TREE_NO_NODE}};
    g_array_append_val(writer->nodes, node);
    return TRUE;
}

/* Gives the children of a node their places, and goes on from the last of them. */
static gboolean add_children(Writer *writer, guint index, guint depth, GError **error)
{
    Node node = g_array_index(writer->nodes, Node, index);
    if (depth > TREE_MAX_DEPTH)
        return fail_at(writer, node.element, XMB_ERROR_LIMIT, "the elements nest too deep", error);
    const XmbNode *list = attribute_list(node.element);
    guint first = writer->nodes->len;
    for (const XmbNode *child = node.element->first_child; child; child = child->next) {
        if (child != list && !add_node(writer, child, index, error))
            return FALSE;
    }
    guint count = writer->nodes->len - first;
    node.record.first_child = count ? (guint16)first : TREE_NO_NODE;
    node.record.n_children = (guint8)MIN(count, TREE_MANY);
    g_array_index(writer->nodes, Node, index) = node;

    while (count-- > 0) {
        if (!add_children(writer, first + count, depth + 1, error))
            return FALSE;
    }
    return TRUE;
}

static GBytes *assemble(const Writer *writer)
{
    GByteArray *tree = g_byte_array_new();
    guint8 header[TREE_HEADER_SIZE] = {
        writer->order == ORDER_BIG ? TREE_MARK_BIG : TREE_MARK_LITTLE, TREE_HEADER_SIZE / 4};
    const guint32 sizes[] = {writer->nodes->len * TREE_RECORD_SIZE, writer->values->len,
                             writer->names->len, writer->data->len};
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++)
        store_u32(header + TREE_HEADER_SECTION_SIZES + 4 * i, sizes[i], writer->order);
    g_byte_array_append(tree, header, sizeof header);

    for (guint i = 0; i < writer->nodes->len; i++) {
        const TreeNode *node = &g_array_index(writer->nodes, Node, i).record;
        guint8 record[TREE_RECORD_SIZE] = {[6] = node->n_values, [7] = node->n_children};
        store_u16(record, node->parent, writer->order);
        store_u16(record + 2, node->first_child, writer->order);
        store_u16(record + 4, node->first_value, writer->order);
        g_byte_array_append(tree, record, sizeof record);
    }
    g_byte_array_append(tree, writer->values->data, writer->values->len);
    g_byte_array_append(tree, writer->names->data, writer->names->len);
    if (writer->data->len > 0) {
        pad(tree, TREE_DATA_ALIGN);
        g_byte_array_append(tree, writer->data->data, writer->data->len);
    }
    store_u32(tree->data + TREE_HEADER_BODY_SIZE, tree->len - TREE_HEADER_SIZE, writer->order);
    tree_seal(tree->data, tree->len);
    return g_byte_array_free_to_bytes(tree);
}

static gboolean read_order(Writer *writer, const XmbNode *root, GError **error)
{
    const char *order = xmb_node_attribute(root, TREE_XML_ORDER);
    if (!order || g_ascii_strcasecmp(order, "little") == 0)
        return TRUE;
    writer->order = ORDER_BIG;
    return g_ascii_strcasecmp(order, "big") == 0 ||
           fail_at(writer, root, XMB_ERROR_INVALID, "byteOrder is either big or little", error);
}

GBytes *xmb_data_tree_write(const XmbDocument *document, const char *name, GError **error)
{
    g_auto(Writer) writer = {
        .file = name,
        .order = ORDER_LITTLE,
        .nodes = g_array_new(FALSE, FALSE, sizeof(Node)),
        .values = g_byte_array_new(),
        .names = g_byte_array_new(),
        .data = g_byte_array_new(),
        .name_offsets = g_hash_table_new(hash_string, g_str_equal),
        .data_offsets = g_tree_new_full(compare_bytes, NULL, (GDestroyNotify)g_bytes_unref, NULL),
    };
    const XmbNode *root = xmb_document_root(document);
    if (!read_order(&writer, root, error) || !add_node(&writer, root, TREE_NO_NODE, error) ||
        !add_children(&writer, 0, 1, error))
        return NULL;
    for (guint i = 0; i < writer.nodes->len; i++) {
        if (!add_values(&writer, &g_array_index(writer.nodes, Node, i), error))
            return NULL;
    }
    return assemble(&writer);
}
