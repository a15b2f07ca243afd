/* The unpacked document of an XMB, which this target wraps, so that no compression hides it. */
#include "fuzz.h"
#include "oracle.h"

#include "document/binary.h"

#include <xmb/ecf.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) body = g_bytes_new_static(data, size);
    const XmbChunkSource source = {{.id = BINARY_CHUNK_ID, .method = XMB_METHOD_STORED}, body};
    g_autoptr(GBytes) file = xmb_ecf_write(XMB_ECF_KIND_XMB, 0, &source, 1, NULL);

    g_autoptr(GError) error = NULL;
    g_autoptr(XmbDocument) document = xmb_document_parse(file, "input", &error);
    g_assert_true(!document != !error);
    if (document)
        oracle_round_trip(document);
    else
        g_assert_true(g_str_has_prefix(error->message, "input: "));
    return 0;
}
