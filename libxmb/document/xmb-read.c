/* An XMB file as a tree. */
#include <xmb/ecf.h>

#include "base/fail.h"
#include "document/binary.h"
#include "document/private.h"
#include "document/xml.h"

typedef struct {
    const guint8 *items;
    guint32 count;
} List;

typedef struct {
    XmbDocument *document;
    const BinaryLayout *layout;
    const guint8 *body;
    gsize size;
    List nodes;
    guint8 *visited; /* one for each node */
    ValueReader *values;
    guint64 list_bytes;   /* of all attribute lists so far */
    guint64 xml_size;     /* the least that the XML so far takes */
    guint64 copied_bytes; /* of all texts that had to be trimmed */
    guint32 line;
} Reader;

static gboolean fail_damaged(GError **error, const char *why)
{
    return fail(error, XMB_ERROR, XMB_ERROR_CORRUPT, "this XMB is damaged: %s", why);
}

static inline gboolean read_list(const Reader *reader, const guint8 *at, gsize item_size,
                                 List *list)
{
    const BinaryLayout *layout = reader->layout;
    *list = (List){.items = reader->body, .count = load_u32(at, layout->order)};
    if (list->count == 0)
        return TRUE;
    at += layout->list_offset;
    guint64 offset =
        layout->list_offset == 8 ? load_u64(at, layout->order) : load_u32(at, layout->order);
    if (offset > reader->size || (guint64)list->count * item_size > reader->size - offset)
        return FALSE;
    list->items += offset;
    return TRUE;
}

/* A small file can use one huge string a million times, so the sum is watched as it grows. */
static inline Value *read_value(Reader *reader, const guint8 *at, GError **error)
{
    Value *value = value_read(reader->values, load_u32(at, reader->layout->order));
    if (!value) {
        fail_damaged(error, "a value has an unknown type or lies outside the file");
        return NULL;
    }
    reader->xml_size += value->length + 2;
    if (reader->xml_size > XMB_MAX_DOCUMENT_SIZE)
        return fail_null(error, XMB_ERROR, XMB_ERROR_LIMIT,
                         "as XML it would be larger than the limit of 256 MiB");
    return value;
}

static inline const Value *read_name(Reader *reader, const guint8 *at, GError **error)
{
    Value *name = read_value(reader, at, error);
    if (name && !name->is_name)
        name->is_name = xml_check_name(name->text, error);
    return name && name->is_name ? name : NULL;
}

static gboolean read_attributes(Reader *reader, const guint8 *record, XmbNode *node, GError **error)
{
    List list;
    if (!read_list(reader, record + reader->layout->node_attributes, 8, &list))
        return fail_damaged(error, "a list of attributes does not fit in the file");
    if (list.count == 0)
        return TRUE;
    reader->list_bytes += (guint64)list.count * 8;
    if (reader->list_bytes > reader->size)
        return fail_damaged(error, "its elements share their attributes");

    document_reserve_attributes(reader->document, node, list.count);
    for (gsize i = 0; i < list.count; i++) {
        const Value *name = read_name(reader, list.items + 8 * i, error);
        if (!name)
            return FALSE;
        node->attributes[i].name = name->text;
        const Value *value = read_value(reader, list.items + 8 * i + 4, error);
        if (!value)
            return FALSE;
        node->attributes[i].value = value->text;
    }
    return list.count < 2 || xml_check_repeats(node, error);
}

/* XML cannot keep blanks around an element's text, so they never count. */
static gboolean set_text(Reader *reader, XmbNode *node, const Value *value, GError **error)
{
    const char *start = value->text;
    const char *end = start + value->length;
    reader->line += value->line_breaks;
    for (; start < end && xml_is_space(*start); start++)
        reader->line -= *start == '\n';
    for (; start < end && xml_is_space(end[-1]); end--)
        reader->line -= end[-1] == '\n';

    reader->copied_bytes += *end ? end - start : 0;
    if (reader->copied_bytes > 4 * (guint64)reader->size)
        return fail_damaged(error, "it repeats a huge text that ends in blanks");
    node->text = *end ? arena_copy(&reader->document->arena, start, end - start) : start;
    return TRUE;
}

static gboolean read_node(Reader *reader, guint32 index, XmbNode *parent, guint depth,
                          GError **error)
{
    const BinaryLayout *layout = reader->layout;
    if (index >= reader->nodes.count)
        return fail_damaged(error, "an element has a child that does not exist");
    if (reader->visited[index]++)
        return fail_damaged(error, "an element has two parents or lies inside itself");
    if (depth > XMB_MAX_DEPTH)
        return fail(error, XMB_ERROR, XMB_ERROR_LIMIT, "elements nest more than %d levels deep",
                    XMB_MAX_DEPTH);

    const guint8 *record = reader->nodes.items + (gsize)index * layout->node_size;
    const Value *name = read_name(reader, record + 4, error);
    if (!name)
        return FALSE;
    XmbNode *node = document_add_node(reader->document, parent, name->text);
    node->line = ++reader->line;
    if (!read_attributes(reader, record, node, error))
        return FALSE;

    List children;
    if (!read_list(reader, record + layout->node_children, 4, &children))
        return fail_damaged(error, "a list of children does not fit in the file");
    for (gsize i = 0; i < children.count; i++)
        if (!read_node(reader, load_u32(children.items + 4 * i, layout->order), node, depth + 1,
                       error))
            return FALSE;

    const Value *text = read_value(reader, record + 8, error);
    if (!text || !set_text(reader, node, text, error))
        return FALSE;
    /* The end tag has a line of its own, unless text stands before it. */
    reader->line += children.count && !*node->text;
    return TRUE;
}

static XmbDocument *read_body(const guint8 *body, gsize size, GError **error)
{
    gboolean big = size >= 4 && load_u32(body, ORDER_BIG) == BINARY_MAGIC;
    const BinaryLayout *layout = binary_layout_of(big ? XMB_FORMAT_XMB_X360 : XMB_FORMAT_XMB);
    Reader reader = {.layout = layout, .body = body, .size = size, .line = 1};
    List pool = {0};
    const char *fault = NULL;
    if (size < layout->header_size || load_u32(body, layout->order) != BINARY_MAGIC)
        fault = "its document has no header";
    else if (!read_list(&reader, body + layout->header_nodes, layout->node_size, &reader.nodes))
        fault = "its elements do not fit in the file";
    else if (!read_list(&reader, body + layout->header_pool, 1, &pool))
        fault = "its values do not fit in the file";
    else if (reader.nodes.count == 0)
        fault = "it has no element";
    if (fault) {
        fail_damaged(error, fault);
        return NULL;
    }

    g_autoptr(XmbDocument) document = document_new(layout->format);
    g_autoptr(ValueReader) values = value_reader_new(&document->arena, pool.items,
                                                     MIN(pool.count, MAX_POOL_SIZE), layout->order);
    g_autofree guint8 *visited = g_malloc0(reader.nodes.count);
    reader.document = document;
    reader.values = values;
    reader.visited = visited;
    if (!read_node(&reader, 0, NULL, 1, error))
        return NULL;
    document->names_checked = TRUE;
    return g_steal_pointer(&document);
}

XmbDocument *binary_read(GBytes *file, GError **error)
{
    g_autoptr(XmbEcf) ecf = xmb_ecf_parse(file, error);
    if (!ecf)
        return NULL;
    if (xmb_ecf_kind(ecf) != XMB_ECF_KIND_XMB)
        return fail_null(error, XMB_ERROR, XMB_ERROR_UNSUPPORTED,
                         "it is neither XML nor XMB, but another kind of ECF file (%08X)",
                         xmb_ecf_kind(ecf));
    const XmbChunk *chunk = xmb_ecf_find(ecf, BINARY_CHUNK_ID);
    if (!chunk || !xmb_ecf_chunk_intact(ecf, chunk)) {
        fail_damaged(error, chunk ? "its checksum is wrong" : "it holds no document");
        return NULL;
    }
    g_autoptr(GBytes) body = xmb_ecf_chunk_read(ecf, chunk, error);
    return body ? read_body(g_bytes_get_data(body, NULL), g_bytes_get_size(body), error) : NULL;
}
