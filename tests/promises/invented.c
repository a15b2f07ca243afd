#include "invented.h"

#include "base/cursor.h"
#include "support.h"

#include <xmb/datatree.h>
#include <xmb/ecf.h>

const char INVENTED_MATERIALS[] =
    "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n"
    "<Materials>\n"
    "\t<Material>\n"
    "\t\t<Attributes>\n"
    "\t\t\t<Name dataType=\"string\">hull</Name>\n"
    "\t\t\t<Ver dataType=\"uint32\">4</Ver>\n"
    "\t\t</Attributes>\n"
    "\t\t<SpecPower dataType=\"float\">1.15</SpecPower>\n"
    "\t\t<Opacity dataType=\"uint8\">255</Opacity>\n"
    "\t\t<Channel dataType=\"int16\">-2</Channel>\n"
    "\t\t<UVWVel dataType=\"float\" alignment=\"16\" arraySize=\"3\">0,0.5,1</UVWVel>\n"
    "\t</Material>\n"
    "</Materials>\n";

static GBytes *keep(GBytes *bytes)
{
    g_assert_nonnull(bytes);
    return test_keep(bytes, (GDestroyNotify)g_bytes_unref);
}

GBytes *invented_tree(const char *materials)
{
    return keep(xmb_data_tree_write(test_parse(materials), "materials", NULL));
}

GBytes *invented_model(void)
{
    const XmbChunkSource chunks[] = {
        {{.id = 0x700, .align = 4}, keep(g_bytes_new_static("vertices", strlen("vertices")))},
        {{.id = XMB_CHUNK_MATERIALS, .align = 2}, invented_tree(INVENTED_MATERIALS)},
    };
    return keep(xmb_ecf_write(XMB_ECF_KIND_MODEL, 0, chunks, G_N_ELEMENTS(chunks), NULL));
}

GBytes *invented_texture(const char *format)
{
    enum {
        WORDS = 37 + 8 * 8
    };
    guint32 words[WORDS] = {0x20534444, 124, 0x1007, 8, 8, [19] = 32, [27] = 0x1000};
    static const guint32 BGRA[] = {0x41, 0, 32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000};
    const guint32 coded[G_N_ELEMENTS(BGRA)] = {
        4, format ? load_u32((const guint8 *)format, ORDER_LITTLE) : 0};
    memcpy(words + 20, format ? coded : BGRA, sizeof BGRA);
    /* The same pixels each time, so that two worlds can be compared. */
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (guint i = 32; i < WORDS; i++)
        words[i] = g_rand_int(rand);
    static const guint32 BC7[] = {98, 3, 0, 1, 0};
    if (g_strcmp0(format, "DX10") == 0)
        memcpy(words + 32, BC7, sizeof BC7);

    for (guint i = 0; i < WORDS; i++)
        words[i] = GUINT32_TO_LE(words[i]);
    return keep(g_bytes_new(words, sizeof words));
}

GBytes *invented_menu(void)
{
    /* A stage of 550 by 400 pixels, at 29.5 frames a second, with one empty frame. */
    static const char MENU[] =
        "GFX\x08\x19\0\0\0\x78\0\x05\x5F\0\0\x0F\xA0\0\x80\x1D\x01\0\x40\0\0";
    return keep(g_bytes_new_static(MENU, sizeof MENU));
}
