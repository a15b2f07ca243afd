/* Two passes: the first checks every record and adds up what the document will hold, so that a
 * small file that would explode is refused before any of it is made. */
#include <xmb/datatree.h>

#include "base/cursor.h"
#include "base/fail.h"
#include "base/text.h"
#include "layout.h"
#include "value.h"

typedef struct {
    const char *name;
    const TreeType *type;
    const guint8 *data; /* in the data section, or in `word` */
    guint32 size;       /* of a string, without its NUL */
    guint8 word[4];     /* little-endian */
    gboolean last;
    gboolean used;
} Value;

typedef struct {
    guint first_value;
    guint n_values;
    guint first_child;
    guint n_children;
} Node;

typedef struct {
    ByteOrder order;
    Cursor node_table;
    Cursor value_table;
    Cursor names;
    Cursor data;
    guint n_nodes;
    guint n_values;
    Node *nodes;
    Value *values;
    guint64 content;
    XmbDocument *document;
    GByteArray *scratch;
} Reader;

static void reader_clear(Reader *reader)
{
    g_free(reader->nodes);
    g_free(reader->values);
    g_clear_pointer(&reader->scratch, g_byte_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static gboolean fail_corrupt(GError **error, const char *problem)
{
    return fail(error, XMB_ERROR, XMB_ERROR_CORRUPT, "the data tree is damaged: %s", problem);
}

static Cursor take_section(Cursor *file, guint32 size)
{
    return cursor_over(cursor_take(file, size), size, file->order);
}

static gboolean read_header(Reader *reader, const guint8 *data, gsize size, GError **error)
{
    if (size < 2 || (data[0] != TREE_MARK_LITTLE && data[0] != TREE_MARK_BIG) ||
        data[TREE_HEADER_WORDS] != TREE_HEADER_SIZE / 4)
        return fail(error, XMB_ERROR, XMB_ERROR_CORRUPT, "this is not a binary data tree");
    reader->order = data[0] == TREE_MARK_BIG ? ORDER_BIG : ORDER_LITTLE;
    Cursor file = cursor_over(data, size, reader->order);
    cursor_seek(&file, TREE_HEADER_USER_SECTIONS);
    if (cursor_u8(&file) != 0)
        return fail(error, XMB_ERROR, XMB_ERROR_UNSUPPORTED,
                    "the data tree has user sections, which XML cannot hold");

    guint32 sizes[4];
    cursor_seek(&file, TREE_HEADER_SECTION_SIZES);
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++)
        sizes[i] = cursor_u32(&file);
    reader->node_table = take_section(&file, sizes[0]);
    reader->value_table = take_section(&file, sizes[1]);
    reader->names = take_section(&file, sizes[2]);
    if (sizes[3] > 0)
        cursor_seek(&file, align_up(file.at, TREE_DATA_ALIGN));
    reader->data = take_section(&file, sizes[3]);
    if (file.failed)
        return fail_corrupt(error, "it is cut short");

    reader->n_nodes = sizes[0] / TREE_RECORD_SIZE;
    reader->n_values = sizes[1] / TREE_RECORD_SIZE;
    if (reader->n_nodes == 0 || reader->n_nodes > TREE_MAX_INDEX || reader->n_values == 0 ||
        reader->n_values > TREE_MAX_INDEX + 1)
        return fail_corrupt(error, "the number of its nodes or values is impossible");
    return TRUE;
}

static gboolean read_name(Reader *reader, guint16 offset, Value *value, GError **error)
{
    Cursor names = reader->names;
    cursor_seek(&names, offset);
    const guint8 *end =
        cursor_left(&names) ? memchr(names.data + offset, 0, cursor_left(&names)) : NULL;
    if (!end)
        return fail_corrupt(error, "a name lies outside it");
    value->name = (const char *)names.data + offset;
    gsize length = (gsize)(end - (names.data + offset));
    reader->content += length;
    return text_is_ascii(value->name, length) || fail_corrupt(error, "a name is not plain text");
}

/* A string ends at its NUL. Its stated size is no help: a modders' exporter writes 64 for all. */
static guint32 measure_string(Cursor *data, guint unit)
{
    guint32 size = 0;
    for (const guint8 *at; size <= XMB_MAX_DATA_TREE_CONTENT && cursor_left(data) >= unit &&
                           (at = cursor_take(data, unit)) && (at[0] || at[unit - 1]);)
        size += unit;
    return size;
}

static gboolean read_data(Reader *reader, guint flags, Value *value, GError **error)
{
    Cursor data = cursor_over(value->word, sizeof value->word, ORDER_LITTLE);
    guint32 offset = 0;
    value->size = flags >> TREE_SIZE_SHIFT;
    if (!(flags & TREE_FLAG_DIRECT)) {
        data = reader->data;
        offset = load_u32(value->word, ORDER_LITTLE);
    }
    if (value->type->class == TREE_CLASS_STRING) {
        cursor_seek(&data, offset);
        value->size = value->size ? measure_string(&data, value->type->size) : 0;
    } else if (value->size == TREE_LONG_SIZE) {
        cursor_seek(&data, (guint64)offset - 4);
        value->size = cursor_u32(&data);
    }
    cursor_seek(&data, offset);
    value->data = cursor_take(&data, value->size);
    if (data.failed)
        return fail_corrupt(error, "a value lies outside it");
    if (value->type->class != TREE_CLASS_STRING &&
        (value->size == 0 || value->size % value->type->size != 0))
        return fail_corrupt(error, "the size of a value does not fit its type");
    reader->content += value->size;
    return TRUE;
}

static gboolean read_values(Reader *reader, GError **error)
{
    reader->values = g_new0(Value, reader->n_values);
    for (Value *value = reader->values; value < reader->values + reader->n_values; value++) {
        store_u32(value->word, cursor_u32(&reader->value_table), ORDER_LITTLE);
        guint16 name = cursor_u16(&reader->value_table);
        guint flags = cursor_u16(&reader->value_table);
        value->last = (flags & TREE_FLAG_LAST) != 0;
        value->type = tree_type_of_flags(flags);
        if (!value->type)
            return fail_corrupt(error, "a value has an unknown type");
        if (!read_name(reader, name, value, error) ||
            (value->type->class != TREE_CLASS_NONE && !read_data(reader, flags, value, error)))
            return FALSE;
        if (reader->content > XMB_MAX_DATA_TREE_CONTENT)
            return fail(error, XMB_ERROR, XMB_ERROR_LIMIT,
                        "the data tree holds more than 16 MiB of names and values");
    }
    return TRUE;
}

/* Past the table it is a node without a parent. */
static TreeNode node_record(const Reader *reader, guint index)
{
    Cursor table = reader->node_table;
    cursor_seek(&table, (guint64)index * TREE_RECORD_SIZE);
    TreeNode record;
    record.parent = cursor_u16(&table);
    record.first_child = cursor_u16(&table);
    record.first_value = cursor_u16(&table);
    record.n_values = cursor_u8(&table);
    record.n_children = cursor_u8(&table);
    if (table.failed)
        record.parent = TREE_NO_NODE;
    return record;
}

static gboolean claim_values(Reader *reader, const TreeNode *record, Node *node, GError **error)
{
    guint end = (guint)record->first_value + record->n_values;
    while (record->n_values == TREE_MANY && end <= reader->n_values &&
           !reader->values[end - 1].last)
        end++;
    if (record->n_values == 0 || end > reader->n_values)
        return fail_corrupt(error, "a node's values lie outside it");
    node->first_value = record->first_value;
    node->n_values = end - record->first_value;
    for (guint i = node->first_value; i < end; i++) {
        if (reader->values[i].used)
            return fail_corrupt(error, "two nodes share a value");
        reader->values[i].used = TRUE;
    }
    return TRUE;
}

static gboolean read_node(Reader *reader, guint index, guint depth, GError **error)
{
    if (depth > TREE_MAX_DEPTH)
        return fail(error, XMB_ERROR, XMB_ERROR_LIMIT, "the data tree has more than %d levels",
                    TREE_MAX_DEPTH);
    TreeNode record = node_record(reader, index);
    Node *node = &reader->nodes[index];
    if (!claim_values(reader, &record, node, error))
        return FALSE;

    node->first_child = record.first_child;
    for (;; node->n_children++) {
        guint child = node->first_child + node->n_children;
        gboolean counted = node->n_children < record.n_children;
        gboolean belongs = node_record(reader, child).parent == index;
        if (!counted && (record.n_children < TREE_MANY || !belongs))
            return TRUE;
        /* With one parent each, and none for the root, no node is reached twice. */
        if (!belongs)
            return fail_corrupt(error, "a node and its child disagree");
        if (!read_node(reader, child, depth + 1, error))
            return FALSE;
    }
}

static gboolean read_nodes(Reader *reader, GError **error)
{
    if (node_record(reader, 0).parent != TREE_NO_NODE)
        return fail_corrupt(error, "its first node is not the root");
    reader->nodes = g_new0(Node, reader->n_nodes);
    return read_node(reader, 0, 1, error);
}

static void build_value(Reader *reader, const Value *value, XmbNode *element)
{
    GByteArray *bytes = g_byte_array_set_size(reader->scratch, 0);
    g_byte_array_append(bytes, value->data, value->size);
    if (reader->order == ORDER_BIG && value->data != value->word)
        tree_value_swap(value->type, bytes->data, bytes->len);
    if (value->type->class == TREE_CLASS_STRING)
        g_byte_array_append(bytes, (const guint8[2]){0}, value->type->size);
    tree_value_write(reader->document, element, value->type, bytes);
}

static const char *node_name(const Reader *reader, guint index)
{
    return reader->values[reader->nodes[index].first_value].name;
}

/* A child that is itself called Attributes needs an empty list before it, to be told from one. */
static gboolean needs_attribute_list(const Reader *reader, const Node *node)
{
    for (guint i = 0; i < node->n_children; i++) {
        if (g_ascii_strcasecmp(node_name(reader, node->first_child + i), TREE_XML_ATTRIBUTES) == 0)
            return TRUE;
    }
    return node->n_values > 1;
}

static void build_node(Reader *reader, guint index, XmbNode *element)
{
    const Node *node = &reader->nodes[index];
    const Value *values = &reader->values[node->first_value];
    build_value(reader, &values[0], element);
    if (needs_attribute_list(reader, node)) {
        XmbNode *list = xmb_document_append(reader->document, element, TREE_XML_ATTRIBUTES, NULL);
        for (guint i = 1; i < node->n_values; i++)
            build_value(reader, &values[i],
                        xmb_document_append(reader->document, list, values[i].name, NULL));
    }
    for (guint child = node->first_child; child < node->first_child + node->n_children; child++)
        build_node(reader, child,
                   xmb_document_append(reader->document, element, node_name(reader, child), NULL));
}

XmbDocument *xmb_data_tree_parse(GBytes *bytes, const char *name, GError **error)
{
    g_auto(Reader) reader = {0};
    if (!read_header(&reader, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error) ||
        !read_values(&reader, error) || !read_nodes(&reader, error)) {
        fail_prefix(error, "%s: ", name);
        return NULL;
    }
    reader.scratch = g_byte_array_new();
    reader.document = xmb_document_new(node_name(&reader, 0));
    XmbNode *root = xmb_document_root(reader.document);
    if (reader.order == ORDER_BIG)
        xmb_document_add_attribute(reader.document, root, TREE_XML_ORDER, "big");
    build_node(&reader, 0, root);
    return reader.document;
}
