#include "forge.h"

#include "base/cursor.h"
#include "support.h"

#include <xmb/ecf.h>

GByteArray *forge_body(const char *xml, XmbFormat format)
{
    g_autoptr(GBytes) file = xmb_document_write(test_parse(xml), format, NULL);
    g_autoptr(XmbEcf) ecf = xmb_ecf_parse(file, NULL);
    GBytes *body = xmb_ecf_chunk_read(ecf, xmb_ecf_chunk(ecf, 0), NULL);
    return test_keep(g_bytes_unref_to_array(body), (GDestroyNotify)g_byte_array_unref);
}

GBytes *forge_file(const GByteArray *body)
{
    g_autoptr(GBytes) content = g_bytes_new(body->data, body->len);
    const XmbChunkSource source = {{.id = 0xA9C96500, .flags = XMB_CHUNK_DEFLATE_STREAM}, content};
    return test_keep(xmb_ecf_write(XMB_ECF_KIND_XMB, 0, &source, 1, NULL),
                     (GDestroyNotify)g_bytes_unref);
}

guint32 forge_get(const GByteArray *body, gsize offset)
{
    return load_u32(body->data + offset, ORDER_LITTLE);
}

void forge_set(GByteArray *body, gsize offset, guint32 value)
{
    store_u32(body->data + offset, value, ORDER_LITTLE);
}
