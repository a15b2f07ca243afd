/* A tree as an XMB file. */
#include "base/fail.h"
#include "container/ecf.h"
#include "document/binary.h"
#include "document/private.h"

#define LIST_ALIGNMENT 8
#define POOL_ALIGNMENT 16
#define END_ALIGNMENT 4
#define CHUNK_ALIGN_POWER 4
/* Three times as fast as level 6, and the files are within a few percent of the game's own. */
#define PACK_LEVEL 1

typedef struct {
    const BinaryLayout *layout;
    ValueWriter *values;
    guint8 *body;
    guint32 n_nodes;
    gsize lists_end;
} Writer;

static void write_list(const Writer *writer, guint8 *at, gsize count, gsize offset)
{
    const BinaryLayout *layout = writer->layout;
    store_u32(at, (guint32)count, layout->order);
    /* The wider offset is little-endian, so its upper half stays zero. */
    store_u32(at + layout->list_offset, count ? (guint32)offset : BINARY_NONE, layout->order);
}

static guint8 *add_list(Writer *writer, guint8 *at, gsize count, gsize item_size)
{
    gsize offset = writer->lists_end;
    write_list(writer, at, count, offset);
    writer->lists_end += align_up(count * item_size, LIST_ALIGNMENT);
    return writer->body + offset;
}

static gsize count_children(const XmbNode *node)
{
    gsize count = 0;
    for (const XmbNode *child = node->first_child; child; child = child->next)
        count++;
    return count;
}

static guint32 write_node(Writer *writer, const XmbNode *node, guint32 parent)
{
    const BinaryLayout *layout = writer->layout;
    ByteOrder order = layout->order;
    guint32 index = writer->n_nodes++;
    guint8 *record = writer->body + layout->header_size + (gsize)index * layout->node_size;
    store_u32(record, parent, order);
    store_u32(record + 4, value_write_name(writer->values, node->name), order);
    store_u32(record + 8, value_write(writer->values, node->text), order);

    guint8 *at = add_list(writer, record + layout->node_attributes, node->n_attributes, 8);
    for (guint32 i = 0; i < node->n_attributes; i++, at += 8) {
        store_u32(at, value_write_name(writer->values, node->attributes[i].name), order);
        store_u32(at + 4, value_write(writer->values, node->attributes[i].value), order);
    }
    at = add_list(writer, record + layout->node_children, count_children(node), 4);
    for (const XmbNode *child = node->first_child; child; child = child->next, at += 4)
        store_u32(at, write_node(writer, child, index), order);
    return index;
}

static gboolean check_size(guint64 size, GError **error)
{
    return size <= XMB_MAX_DOCUMENT_SIZE ||
           fail(error, XMB_ERROR, XMB_ERROR_LIMIT,
                "as XMB it would be larger than the limit of 256 MiB");
}

/* Counts the element and all below it. */
static void measure(const XmbNode *node, guint64 *n_nodes, guint64 *lists_size)
{
    gsize children = 0;
    for (const XmbNode *child = node->first_child; child; child = child->next, children++)
        measure(child, n_nodes, lists_size);
    ++*n_nodes;
    *lists_size += (guint64)node->n_attributes * 8 + align_up(children * 4, LIST_ALIGNMENT);
}

static GBytes *write_body(const XmbNode *root, const BinaryLayout *layout, GError **error)
{
    guint64 n_nodes = 0;
    guint64 lists_size = 0;
    measure(root, &n_nodes, &lists_size);
    guint64 lists_start =
        align_up(layout->header_size + n_nodes * layout->node_size, LIST_ALIGNMENT);
    guint64 pool_start = align_up(lists_start + lists_size, POOL_ALIGNMENT);
    if (!check_size(pool_start, error))
        return NULL;

    g_autofree guint8 *body = g_malloc0(pool_start);
    g_autoptr(ValueWriter) values = value_writer_new(layout->order);
    Writer writer = {.layout = layout, .values = values, .body = body, .lists_end = lists_start};
    write_node(&writer, root, BINARY_NONE);
    const GByteArray *pool = value_writer_pool(values, error);
    if (!pool || !check_size(pool_start + pool->len, error))
        return NULL;
    store_u32(body, BINARY_MAGIC, layout->order);
    write_list(&writer, body + layout->header_nodes, n_nodes, layout->header_size);
    write_list(&writer, body + layout->header_pool, pool->len, pool_start);

    gsize size = align_up(pool_start + pool->len, END_ALIGNMENT);
    body = g_realloc(body, size);
    memset(body + size - END_ALIGNMENT, 0, END_ALIGNMENT);
    memcpy(body + pool_start, pool->data, pool->len);
    return g_bytes_new_take(g_steal_pointer(&body), size);
}

GBytes *binary_write(const XmbDocument *document, XmbFormat format, GError **error)
{
    g_autoptr(GBytes) body = write_body(document->root, binary_layout_of(format), error);
    if (!body)
        return NULL;
    const XmbChunkSource source = {
        {.id = BINARY_CHUNK_ID, .align = CHUNK_ALIGN_POWER, .flags = XMB_CHUNK_DEFLATE_STREAM},
        body,
    };
    return ecf_write(XMB_ECF_KIND_XMB, 0, &source, 1, PACK_LEVEL, error);
}
