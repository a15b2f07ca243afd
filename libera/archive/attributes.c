#include "archive/attributes.h"

#include "base/fail.h"
#include "base/number.h"
#include "container/record.h"

#include <era/core.h>

static const char *const METHODS[] = {"Stored", "DeflateRaw", "DeflateStream"};

static const struct {
    const char *name;
    XmbChunkFlags flag;
} FLAGS[] = {
    {"IsContiguous", XMB_CHUNK_CONTIGUOUS},
    {"IsWriteCombined", XMB_CHUNK_WRITE_COMBINED},
    {"IsDeflateStream", XMB_CHUNK_DEFLATE_STREAM},
    {"IsResourceTag", XMB_CHUNK_RESOURCE_TAG},
};

const char *chunk_method_name(XmbMethod method)
{
    return (gsize)method < G_N_ELEMENTS(METHODS) ? METHODS[method] : NULL;
}

gboolean chunk_attribute_fail(const XmbNode *node, const char *file, const char *name,
                              const char *wanted, GError **error)
{
    return fail(error, ERA_ERROR, ERA_ERROR_INVALID, "%s:%u: %s=\"%.80s\" should be %s", file,
                node->line, name, xmb_node_attribute(node, name), wanted);
}

gboolean chunk_attribute_hex(const XmbNode *node, const char *file, const char *name, guint64 most,
                             guint64 *value, GError **error)
{
    const char *text = xmb_node_attribute(node, name);
    if (!text)
        return TRUE;
    text += g_ascii_strncasecmp(text, "0x", 2) == 0 ? 2 : 0;
    if (number_parse_unsigned(text, 16, 0, most, value))
        return TRUE;
    g_autofree char *wanted =
        g_strdup_printf("a hexadecimal number up to %" G_GINT64_MODIFIER "X", most);
    return chunk_attribute_fail(node, file, name, wanted, error);
}

gboolean chunk_attribute_flag(const XmbNode *node, const char *file, const char *name,
                              gboolean *value, GError **error)
{
    const char *text = xmb_node_attribute(node, name);
    *value = text && (g_ascii_strcasecmp(text, "true") == 0 || g_str_equal(text, "1"));
    if (!text || *value || g_ascii_strcasecmp(text, "false") == 0 || g_str_equal(text, "0"))
        return TRUE;
    return chunk_attribute_fail(node, file, name, "true or false", error);
}

static gboolean read_method(const XmbNode *node, const char *file, XmbChunk *chunk, GError **error)
{
    const char *text = xmb_node_attribute(node, "Compression");
    for (gsize i = 0; i < G_N_ELEMENTS(METHODS); i++) {
        if (!text || g_ascii_strcasecmp(text, METHODS[i]) == 0) {
            chunk->method = (guint8)i;
            return TRUE;
        }
    }
    return chunk_attribute_fail(node, file, "Compression", "Stored, DeflateRaw or DeflateStream",
                                error);
}

gboolean chunk_attributes_read(const XmbNode *node, const char *file, XmbChunk *chunk,
                               GError **error)
{
    guint64 align = ECF_DEFAULT_ALIGN;
    if (!read_method(node, file, chunk, error) ||
        !chunk_attribute_hex(node, file, "align", CHUNK_MAX_ALIGN, &align, error))
        return FALSE;
    chunk->align = (guint8)align;
    chunk->flags = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(FLAGS); i++) {
        gboolean set = FALSE;
        if (!chunk_attribute_flag(node, file, FLAGS[i].name, &set, error))
            return FALSE;
        chunk->flags |= (guint16)(set ? FLAGS[i].flag : 0);
    }
    return TRUE;
}

XmbChunk chunk_as_listed(const XmbChunk *chunk)
{
    XmbChunk listed = {.id = chunk->id, .align = ECF_DEFAULT_ALIGN};
    if (chunk->align <= CHUNK_MAX_ALIGN)
        listed.align = chunk->align;
    if (chunk_method_name(chunk->method))
        listed.method = chunk->method;
    for (gsize i = 0; i < G_N_ELEMENTS(FLAGS); i++)
        listed.flags |= (guint16)(chunk->flags & FLAGS[i].flag);
    return listed;
}

void chunk_attributes_write(XmbDocument *document, XmbNode *node, const XmbChunk *chunk)
{
    const XmbChunk listed = chunk_as_listed(chunk);
    if (listed.align != ECF_DEFAULT_ALIGN) {
        char text[4];
        g_snprintf(text, sizeof text, "%X", listed.align);
        xmb_document_add_attribute(document, node, "align", text);
    }
    if (listed.method != XMB_METHOD_STORED)
        xmb_document_add_attribute(document, node, "Compression", METHODS[listed.method]);
    for (gsize i = 0; i < G_N_ELEMENTS(FLAGS); i++)
        if (listed.flags & FLAGS[i].flag)
            xmb_document_add_attribute(document, node, FLAGS[i].name, "true");
}
