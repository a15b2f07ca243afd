/* Textures: known pixels, and a comparison with Pillow, which is an independent decoder. */
#include "base/cursor.h"
#include "base/hex.h"
#include "builder.h"
#include "pictures.h"
#include "support.h"

#include <era/assets.h>
#include <stdlib.h>
#include <xmb/ecf.h>

static GBytes *as_bytes(const GByteArray *dds)
{
    return keep_bytes(g_bytes_new(dds->data, dds->len));
}

static const EraTexture *decode(GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    EraTexture *texture = era_texture_decode(bytes, "t.ddx", NULL, &error);
    g_assert_no_error(error);
    return test_keep(texture, (GDestroyNotify)era_texture_free);
}

static GByteArray *with_hex(GByteArray *dds, const char *hex)
{
    g_assert_true(hex_decode(hex, dds));
    return dds;
}

static GByteArray *with_random(GByteArray *dds, gsize count)
{
    while (count-- > 0)
        g_byte_array_append(dds, &(guint8){(guint8)g_rand_int(test_rand())}, 1);
    return dds;
}

/* `format` is the header's flags, the bits of a pixel and the four masks. */
static GByteArray *masked_dds(guint width, guint height, const guint32 *format)
{
    GByteArray *dds = fake_dds(width, height, "\0\0\0", 0);
    store_u32(dds->data + 80, format[0], ORDER_LITTLE);
    for (gsize i = 0; i < 5; i++)
        store_u32(dds->data + 88 + 4 * i, format[1 + i], ORDER_LITTLE);
    return dds;
}

static void assert_pixels(const GByteArray *dds, const char *format, const char *hex)
{
    const EraTexture *texture = decode(as_bytes(dds));
    g_autoptr(GString) pixels = g_string_new(NULL);
    hex_encode(g_bytes_get_data(texture->pixels, NULL), g_bytes_get_size(texture->pixels), pixels);
    g_assert_cmpstr(pixels->str, ==, hex);
    g_assert_cmpstr(texture->format, ==, format);
}

/* The first row of one block, worked out from each format's rules. */
static void test_known_blocks(void)
{
    const struct {
        const char *format;
        const char *code;
        guint32 number;
        const char *block;
        const char *pixels;
    } cases[] = {
        {"BC1", "DXT1", 0, "00F8 1F00 E4000000", "FF0000FF0000FFFFAA0055FF5500AAFF"},
        {"BC1", NULL, 72, "1F00 00F8 E4000000", "0000FFFFFF0000FF7F007FFF00000000"},
        {"BC2", "DXT3", 0, "10F8000000000000 1F00 00F8 E4000000",
         "0000FF00FF0000115500AA88AA0055FF"},
        {"BC3", "DXT5", 0, "4600 880E00000000 E007 0000 00000000",
         "00FF004600FF000000FF003C00FF000A"},
        {"BC4", "BC4U", 0, "0A3C 900F00000000", "0A0A0AFF141414FF000000FFFFFFFFFF"},
        {"BC4 signed", NULL, 81, "7F81 080000000000", "FFFFFFFF010101FFFFFFFFFFFFFFFFFF"},
        {"BC5", "BC5U", 0, "80FF 080000000000 8080 000000000000",
         "8080FFFFFF8080FF8080FFFF8080FFFF"},
        {"BC7", NULL, 98, "00FFFFFFFFFFFFFF FFFFFFFFFFFFFFFF", "00000000000000000000000000000000"},
        {"BC7", NULL, 99, "C03F000000 00FEFF F0 00000000000000",
         "FF0101FF000000FEFF0101FFFF0101FF"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_pixels(with_hex(fake_dds(4, 1, cases[i].code, cases[i].number), cases[i].block),
                      cases[i].format, cases[i].pixels);
}

static void test_uncompressed(void)
{
    const struct {
        const char *name;
        guint32 format[6];
        const char *bytes;
        const char *pixels;
    } cases[] = {
        {"32-bit BGRA", {0x41, 32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000}, "01020304", "03020104"},
        {"32-bit BGR", {0x40, 32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000}, "01020304", "030201FF"},
        {"24-bit BGR", {0x40, 24, 0xFF0000, 0xFF00, 0xFF, 0}, "010203", "030201FF"},
        {"16-bit BGR 565", {0x40, 16, 0xF800, 0x7E0, 0x1F, 0}, "10F8", "FF0084FF"},
        {"16-bit BGRA 4444", {0x41, 16, 0xF00, 0xF0, 0xF, 0xF000}, "2143", "33221144"},
        {"8-bit grey", {0x20000, 8, 0xFF, 0, 0, 0}, "7B", "7B7B7BFF"},
        {"8-bit alpha", {0x2, 8, 0, 0, 0, 0xFF}, "7B", "0000007B"},
        {"uncompressed",
         {0x41, 32, 0x3FF, 0xFFC00, 0x3FF00000, 0xC0000000},
         "FF030040",
         "FF000055"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_pixels(with_hex(masked_dds(1, 1, cases[i].format), cases[i].bytes), cases[i].name,
                      cases[i].pixels);
    assert_pixels(with_hex(fake_dds(1, 2, NULL, 28), "01020304 05060708"), "32-bit RGBA",
                  "0102030405060708");
    g_assert_true(decode(as_bytes(with_hex(fake_dds(1, 1, NULL, 87), "000000FE")))->has_alpha);
    g_assert_false(decode(as_bytes(with_hex(fake_dds(1, 1, NULL, 88), "000000FE")))->has_alpha);
}

static void test_half_floats(void)
{
    /* 0.5 in linear light is 188 in sRGB. Then 4, -1, and an alpha of 0.25. */
    assert_pixels(with_hex(fake_dds(1, 1, "q\0\0", 0), "0038 0044 00BC 0034"), "half-float RGBA",
                  "BCFF0040");
    assert_pixels(with_hex(fake_dds(1, 1, NULL, 10), "007E 007C 0100 003C"), "half-float RGBA",
                  "00FF00FF");
}

/* Each face is 2 by 2 grey pixels, followed by its own smaller level. */
static void test_cube(void)
{
    GByteArray *dds = masked_dds(2, 2, (const guint32[]){0x20000, 8, 0xFF, 0, 0, 0});
    store_u32(dds->data + 28, 2, ORDER_LITTLE);
    store_u32(dds->data + 112, 0xFE00, ORDER_LITTLE);
    with_hex(dds, "1011121318 2021222328 3031323338 4041424348 5051525358 6061626368");
    const EraTexture *cube = decode(as_bytes(dds));
    g_assert_true(cube->faces == 6 && cube->width == 12 && cube->height == 2 && cube->levels == 2);
    g_assert_cmphex(pixel_at(cube, 3, 0), ==, 0x212121FF);
    g_assert_cmphex(pixel_at(cube, 10, 1), ==, 0x626262FF);
    g_autoptr(EraTexture) small = era_texture_decode_small(as_bytes(dds), "t", 1, NULL, NULL);
    g_assert_cmphex(pixel_at(small, 4, 0), ==, 0x585858FF);
    g_assert_null(era_texture_decode_level(as_bytes(dds), "t", 2, NULL, NULL));

    write_bytes("t.ddx", as_bytes(dds));
    const TestRun *run = erakit(0, "info", "t.ddx", "--json");
    assert_json(run, "faces", "6");
    assert_json(run, "width", "2");
    assert_json(run, "pixel_format", "8-bit grey");
    g_assert_cmpuint(decode(as_bytes(g_byte_array_set_size(dds, dds->len - 1)))->levels, ==, 1);
    g_assert_null(
        era_texture_decode(as_bytes(g_byte_array_set_size(dds, dds->len - 1)), "t", NULL, NULL));
}

static void assert_refused(GBytes *bytes, const char *words)
{
    write_bytes("t.ddx", bytes);
    const TestRun *run = erakit(1, "convert", "t.ddx", "-o", "t.png");
    assert_contains(run->err, "t.ddx: ");
    assert_contains(run->err, words);
    g_assert_false(test_exists("t.png"));
}

static void test_refusals(void)
{
    assert_refused(keep_bytes(g_bytes_new("", 0)), "is empty");
    assert_refused(as_bytes(with_random(fake_dds(5, 5, "DXT1", 0), 31)), "cut short");
    assert_refused(as_bytes(g_byte_array_set_size(fake_dds(4, 4, NULL, 98), 140)), "cut short");
    assert_refused(as_bytes(with_random(fake_dds(0, 4, "DXT1", 0), 8)), "no width");
    assert_refused(as_bytes(with_random(fake_dds(G_MAXUINT32, G_MAXUINT32, "DXT1", 0), 8)),
                   "limit");
    assert_refused(as_bytes(with_random(fake_dds(4, 4, NULL, 95), 16)), "DXGI format 95");
    assert_refused(keep_bytes(xmb_ecf_write(XMB_ECF_KIND_X360_TEXTURE, 0, NULL, 0, NULL)),
                   "Xbox 360 texture");
    assert_contains(erakit(1, "convert", "t.ddx", "-o", "t.dds")->err, "Xbox 360 texture");
    assert_refused(as_bytes(fake_dds(4, 4, NULL, 98)), "header without pixels");
    assert_contains(erakit(0, "convert", "t.ddx", "-o", "t.dds")->err, "header without pixels");
}

static void test_convert(void)
{
    write_bytes("t.ddx", as_bytes(with_random(fake_dds(8, 8, "DXT5", 0), 64)));
    erakit(0, "convert", "t.ddx", "-o", "out/t.DDS");
    erakit(0, "convert", "out/t.DDS", "-o", "back.ddx");
    assert_same_file("back.ddx", "t.ddx");
    assert_json(erakit(0, "convert", "t.ddx", "-o", "t.png", "--json"), "path", "t.png");
    const TestRun *run = erakit_with_input(0, test_read_bytes("t.ddx"), "convert", "-", "-o", "-");
    g_assert_true(
        g_bytes_equal(keep_bytes(g_bytes_new(run->out, run->out_size)), test_read_bytes("t.png")));
    assert_contains(erakit(1, "convert", "t.ddx", "-o", "t.jpg")->err, ".png or .dds");
    assert_contains(erakit(1, "convert", "t.png", "-o", "u.jpg")->err, ".ddx or .dds");
    erakit(2, "convert", "t.ddx");
}

/* Pillow reads both the texture and our PNG of it, so that is checked too. */
static void compare_with_pillow(const GPtrArray *textures)
{
    g_autoptr(GPtrArray) argv = g_ptr_array_new_null_terminated(2, NULL, TRUE);
    g_ptr_array_add(argv, (gpointer)PYTHON);
    g_ptr_array_add(argv, (gpointer)test_source("tests/assets/pillow.py"));
    for (guint i = 0; i < textures->len; i++) {
        GBytes *texture = textures->pdata[i];
        write_for_pillow(test_format("%u.dds", i), texture);
        g_assert_true(era_asset_save(texture, "t", test_format("%u.png", i), NULL, NULL, NULL));
        g_ptr_array_add(argv, (gpointer)test_format("%u.dds", i));
        g_ptr_array_add(argv, (gpointer)test_format("%u.png", i));
    }
    g_assert_cmpstr(test_spawn((const char *const *)argv->pdata, NULL)->err, ==, "");

    for (guint i = 0; i < textures->len; i++) {
        const EraTexture *texture = decode(textures->pdata[i]);
        g_assert_true(
            g_bytes_equal(texture->pixels, test_read_bytes(test_format("%u.png.rgba", i))));
        gsize size = 0;
        const guint8 *theirs =
            g_bytes_get_data(test_read_bytes(test_format("%u.dds.rgba", i)), &size);
        const guint8 *ours = g_bytes_get_data(texture->pixels, NULL);
        g_assert_cmpuint(size, ==, g_bytes_get_size(texture->pixels));
        gboolean no_blue = g_str_has_prefix(texture->format, "BC5");
        int worst = 0;
        for (gsize at = 0; at < size; at++)
            worst = MAX(worst, no_blue && at % 4 == 2 ? 0 : abs(ours[at] - theirs[at]));
        g_test_message("%s, %u by %u: off by at most %d", texture->format, texture->width,
                       texture->height, worst);
        g_assert_cmpint(worst, <=, 1);
    }
}

/* 1,024 random blocks of one mode. The six bits after the mode count up, so that each partition,
 * rotation and selector comes 16 times. */
static GByteArray *random_bc7(guint mode)
{
    GByteArray *dds = with_random(fake_dds(128, 128, NULL, 98), (gsize)1024 * 16);
    for (gsize i = 0; i < 1024; i++) {
        guint8 *block = dds->data + 148 + i * 16;
        guint32 rest = load_u32(block, ORDER_LITTLE) << 7 | (guint32)(i % 64) << 1 | 1;
        store_u32(block, rest << mode, ORDER_LITTLE);
    }
    return dds;
}

static void test_generated_against_pillow(void)
{
    if (!have_pillow())
        return;
    g_autoptr(GPtrArray) textures = g_ptr_array_new();
    for (guint mode = 0; mode < 8; mode++)
        g_ptr_array_add(textures, as_bytes(random_bc7(mode)));
    /* A size that is no multiple of four, and large enough for several threads. */
    const char *const codes[] = {"DXT1", "DXT3", "DXT5", "ATI1", "BC5U"};
    for (guint i = 0; i < G_N_ELEMENTS(codes); i++)
        g_ptr_array_add(
            textures, as_bytes(with_random(fake_dds(301, 223, codes[i], 0), (gsize)76 * 56 * 16)));
    compare_with_pillow(textures);
}

static void test_samples_against_pillow(void)
{
    const GPtrArray *paths = have_pillow() ? sample_assets(".ddx") : NULL;
    if (!paths)
        return;
    g_autoptr(GPtrArray) textures = g_ptr_array_new();
    for (guint i = 0; i < paths->len; i++) {
        GBytes *bytes = test_read_bytes(paths->pdata[i]);
        if (g_bytes_get_size(bytes) == 128)
            assert_refused(bytes, "header without pixels");
        else
            g_ptr_array_add(textures, bytes);
    }
    g_assert_cmpuint(textures->len, ==, 23);
    compare_with_pillow(textures);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/textures/known-blocks", test_known_blocks);
    test_add("/textures/uncompressed", test_uncompressed);
    test_add("/textures/half-floats", test_half_floats);
    test_add("/textures/cube", test_cube);
    test_add("/textures/refusals", test_refusals);
    test_add("/textures/convert", test_convert);
    test_add("/textures/generated-against-pillow", test_generated_against_pillow);
    test_add("/textures/samples-against-pillow", test_samples_against_pillow);
    return g_test_run();
}
