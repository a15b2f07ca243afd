#include "builder.h"

#include "base/cursor.h"
#include "base/hex.h"
#include "support.h"

#include <libdeflate.h>
#include <xmb/datatree.h>
#include <xmb/ecf.h>

const char FAKE_MATERIALS[] =
    "<Materials>\n"
    "<Material>\n"
    "<Attributes><Name dataType='string'>hull</Name><Ver dataType='uint32'>4</Ver></Attributes>\n"
    "<NameValues><Shine dataType='float'>0.25</Shine></NameValues>\n"
    "<Maps><diffuse>\n"
    "<Attributes><Drift dataType='float' arraySize='3'>0,0.1,-2</Drift></Attributes>\n"
    "<Map><Attributes><Name dataType='string'>\\league\\tank_df</Name></Attributes></Map>\n"
    "</diffuse></Maps>\n"
    "</Material>\n"
    "</Materials>\n";

GBytes *keep_bytes(GBytes *bytes)
{
    g_assert_nonnull(bytes);
    return test_keep(bytes, (GDestroyNotify)g_bytes_unref);
}

void write_bytes(const char *path, GBytes *bytes)
{
    test_write_bytes(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

GByteArray *fake_dds(guint width, guint height, const char *code, guint32 number)
{
    const guint32 words[37] = {
        0x20534444,    124,
        0x1007,        height,
        width,         [19] = 32,
        [20] = 4,      [21] = load_u32((const guint8 *)(code ? code : "DX10"), ORDER_LITTLE),
        [27] = 0x1000, [32] = number,
        [33] = 3,      [35] = 1,
    };
    GByteArray *dds = g_byte_array_set_size(g_byte_array_new(), code ? 128 : 148);
    for (gsize at = 0; at < dds->len; at += 4)
        store_u32(dds->data + at, words[at / 4], ORDER_LITTLE);
    return test_keep(dds, (GDestroyNotify)g_byte_array_unref);
}

GBytes *fake_model(void)
{
    const XmbChunkSource chunks[] = {
        {{.id = 0x703, .align = 4}, keep_bytes(g_bytes_new("bones", 5))},
        {{.id = 0x702, .align = 5, .flags = XMB_CHUNK_CONTIGUOUS},
         keep_bytes(g_bytes_new("vertices", 8))},
        {{.id = XMB_CHUNK_MATERIALS, .align = 2},
         keep_bytes(xmb_data_tree_write(test_parse(FAKE_MATERIALS), "materials", NULL))},
    };
    return keep_bytes(xmb_ecf_write(XMB_ECF_KIND_MODEL, 0, chunks, G_N_ELEMENTS(chunks), NULL));
}

GBytes *fake_menu(gboolean compressed)
{
    /* The stage in 15-bit numbers, the rate, the count, three frames and the end. */
    g_autoptr(GByteArray) body = g_byte_array_new();
    g_assert_true(
        hex_decode("78 00 06 40 00 00 12 C0 00  00 1E  03 00  4000 4000 4000 0000", body));
    guint8 menu[128] = {compressed ? 'C' : 'G', 'F', 'X', 8, (guint8)(8 + body->len)};
    gsize size = body->len;
    memcpy(menu + 8, body->data, size);
    if (compressed) {
        struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(6);
        size = libdeflate_zlib_compress(compressor, body->data, size, menu + 8, sizeof menu - 8);
        libdeflate_free_compressor(compressor);
    }
    return keep_bytes(g_bytes_new(menu, 8 + size));
}

const GPtrArray *sample_assets(const char *ending)
{
    const char *archive = test_sample("game/scenarioshared.era");
    if (!archive)
        return NULL;
    erakit(0, "extract", archive, "-o", "sample", "--only", test_format("*%s", ending));
    GPtrArray *paths = test_keep(g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
    g_auto(GStrv) names = g_strsplit(test_list("sample"), "\n", -1);
    for (char **name = names; *name; name++) {
        if (g_str_has_suffix(*name, ending))
            g_ptr_array_add(paths, (gpointer)test_format("sample/%s", *name));
    }
    return paths;
}
