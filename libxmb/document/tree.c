/* The tree: making, changing and walking it. */
#include "document/private.h"

XmbDocument *document_new(XmbFormat format)
{
    XmbDocument *document = g_new0(XmbDocument, 1);
    document->format = format;
    return document;
}

XmbDocument *xmb_document_new(const char *root_name)
{
    XmbDocument *document = document_new(XMB_FORMAT_XML);
    document_add_node(document, NULL, arena_strdup(&document->arena, root_name));
    return document;
}

void xmb_document_free(XmbDocument *document)
{
    if (document)
        arena_clear(&document->arena);
    g_free(document);
}

XmbNode *xmb_document_root(const XmbDocument *document)
{
    return document->root;
}

XmbFormat xmb_document_format(const XmbDocument *document)
{
    return document->format;
}

const char *xmb_document_warning(const XmbDocument *document, guint *line)
{
    if (line)
        *line = document->warning_line;
    return document->warning;
}

const XmbEndTag *xmb_document_misnamed_end_tag(const XmbDocument *document, guint index)
{
    return index < document->n_end_tags ? &document->end_tags[index] : NULL;
}

/* The room is the count rounded up to a power of two, so a node need not record it. */
static gsize attribute_room(guint32 count)
{
    return count <= 2 ? count : (gsize)1 << g_bit_storage(count - 1);
}

void document_reserve_attributes(XmbDocument *document, XmbNode *node, guint32 count)
{
    node->n_attributes = count;
    if (count)
        node->attributes =
            arena_alloc(&document->arena, attribute_room(count) * sizeof(XmbAttribute));
}

void xmb_document_add_attribute(XmbDocument *document, XmbNode *node, const char *name,
                                const char *value)
{
    guint32 count = node->n_attributes++;
    if (count == attribute_room(count)) {
        const XmbAttribute *before = node->attributes;
        document_reserve_attributes(document, node, count + 1);
        for (guint32 i = 0; i < count; i++)
            node->attributes[i] = before[i];
    }
    node->attributes[count] =
        (XmbAttribute){arena_strdup(&document->arena, name), arena_strdup(&document->arena, value)};
    document->names_checked = FALSE;
    document->text_length = 0;
}

void xmb_document_set_text(XmbDocument *document, XmbNode *node, const char *text)
{
    node->text = text && *text ? arena_strdup(&document->arena, text) : "";
    document->text_length = 0;
}

XmbNode *xmb_document_append(XmbDocument *document, XmbNode *parent, const char *name,
                             const char *text)
{
    g_return_val_if_fail(parent != NULL, NULL);
    XmbNode *node = document_add_node(document, parent, arena_strdup(&document->arena, name));
    xmb_document_set_text(document, node, text);
    document->names_checked = FALSE;
    return node;
}

XmbNode *xmb_document_append_copy(XmbDocument *document, XmbNode *parent, const XmbNode *source)
{
    XmbNode *copy = xmb_document_append(document, parent, source->name, source->text);
    for (guint32 i = 0; i < source->n_attributes; i++)
        xmb_document_add_attribute(document, copy, source->attributes[i].name,
                                   source->attributes[i].value);
    for (const XmbNode *child = source->first_child; child; child = child->next)
        xmb_document_append_copy(document, copy, child);
    return copy;
}

/* Most names differ in their first letter, which spares the call. */
static inline gboolean same_name(const char *a, const char *b)
{
    return (*a | 0x20) == (*b | 0x20) && g_ascii_strcasecmp(a, b) == 0;
}

static XmbNode *first_named(XmbNode *node, const char *name)
{
    while (node && !same_name(node->name, name))
        node = node->next;
    return node;
}

XmbNode *xmb_node_child(const XmbNode *node, const char *name)
{
    return node ? first_named(node->first_child, name) : NULL;
}

XmbNode *xmb_node_next(const XmbNode *node, const char *name)
{
    return node ? first_named(node->next, name) : NULL;
}

const char *xmb_node_attribute(const XmbNode *node, const char *name)
{
    for (guint32 i = 0; node && i < node->n_attributes; i++)
        if (same_name(node->attributes[i].name, name))
            return node->attributes[i].value;
    return NULL;
}

XmbNode *xmb_node_walk(const XmbNode *node, const XmbNode *top)
{
    if (node && node->first_child)
        return node->first_child;
    for (; node && node != top; node = node->parent)
        if (node->next)
            return node->next;
    return NULL;
}
