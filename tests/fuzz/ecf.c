/* A whole ECF file. What can be read of it must survive being written and read again. */
#include "fuzz.h"

#include <xmb/document.h>
#include <xmb/ecf.h>

#define MAX_CHUNKS 8

static void assert_holds(GBytes *file, const XmbChunkSource *sources, guint count)
{
    g_autoptr(XmbEcf) ecf = xmb_ecf_parse(file, NULL);
    g_assert_nonnull(ecf);
    g_assert_cmpuint(xmb_ecf_count(ecf), ==, count);
    for (guint i = 0; i < count; i++) {
        const XmbChunk *chunk = xmb_ecf_chunk(ecf, i);
        g_assert_cmpuint(chunk->id, ==, sources[i].chunk.id);
        g_assert_true(xmb_ecf_chunk_intact(ecf, chunk));
        g_autoptr(GBytes) content = xmb_ecf_chunk_read(ecf, chunk, NULL);
        g_assert_true(content && g_bytes_equal(content, sources[i].content));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(XmbEcf) ecf = xmb_ecf_parse(bytes, &error);
    g_assert_true(!ecf != !error);
    if (!ecf)
        return 0;
    xmb_document_free(xmb_document_parse(bytes, "input", NULL));

    XmbChunkSource sources[MAX_CHUNKS];
    guint count = 0;
    for (guint i = 0; i < xmb_ecf_count(ecf) && count < MAX_CHUNKS; i++) {
        const XmbChunk *chunk = xmb_ecf_chunk(ecf, i);
        g_assert_nonnull(xmb_ecf_find(ecf, chunk->id));
        xmb_ecf_chunk_intact(ecf, chunk);
        sources[count] = (XmbChunkSource){*chunk, xmb_ecf_chunk_read(ecf, chunk, NULL)};
        count += sources[count].content != NULL;
    }
    g_autoptr(GBytes) again =
        xmb_ecf_write(xmb_ecf_kind(ecf), xmb_ecf_extra_size(ecf), sources, count, NULL);
    if (again)
        assert_holds(again, sources, count);
    for (guint i = 0; i < count; i++)
        g_bytes_unref(sources[i].content);
    return 0;
}
