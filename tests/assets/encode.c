/* Pictures become textures: formats, headers, levels, and the way there and back. */
#include "base/cursor.h"
#include "builder.h"
#include "pictures.h"
#include "support.h"
#include "system/folder.h"

#include <math.h>

static guint32 field(const char *path, gsize offset)
{
    return load_u32((const guint8 *)test_read(path) + offset, ORDER_LITTLE);
}

static const EraTexture *level_of(const char *path, guint level)
{
    EraTexture *texture = era_texture_decode_level(test_read_bytes(path), path, level, NULL, NULL);
    g_assert_nonnull(texture);
    return test_keep(texture, (GDestroyNotify)era_texture_free);
}

static void convert(const char *input, const char *output, const char *like, const char *format)
{
    g_autoptr(GError) error = NULL;
    era_asset_convert(input, output, &(EraAssetOptions){TRUE, like, format}, NULL, &error);
    g_assert_no_error(error);
}

static void test_default_formats(void)
{
    write_png("opaque.png", varied_picture(16, 8, FALSE));
    write_png("clear.png", varied_picture(16, 8, TRUE));
    write_png("hull_nm.png", varied_picture(16, 8, FALSE));
    static const char *const CASES[][3] = {
        {"opaque.png", "a_df.ddx", "BC1"},   {"clear.png", "A_DF.DDX", "BC7"},
        {"opaque.png", "a_sp.ddx", "BC1"},   {"clear.png", "a_sp.dds", "BC7"},
        {"opaque.png", "a_nm.ddx", "BC5"},   {"opaque.png", "a_em.ddx", "BC7"},
        {"opaque.png", "a_xf.ddx", "BC7"},   {"opaque.png", "other.ddx", "BC7"},
        {"hull_nm.png", "other.ddx", "BC5"}, {"opaque.png", "Art/UI/a_df.ddx", "32-bit BGRA"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        convert(CASES[i][0], CASES[i][1], NULL, NULL);
        g_assert_cmpstr(read_picture(CASES[i][1])->format, ==, CASES[i][2]);
        g_assert_cmpuint(read_picture(CASES[i][1])->levels, ==, CASES[i][2][0] == 'B' ? 2 : 1);
    }
}

/* The fields that are not 0, as offset and value, and the size of the file. */
static void assert_header(const char *format, gsize size, const guint32 *fields)
{
    erakit(0, "convert", "in.png", "-o", "t.ddx", "--format", format, "--force");
    guint8 expected[148] = "DDS |";
    for (; *fields; fields += 2)
        store_u32(expected + fields[0], fields[1], ORDER_LITTLE);
    store_u32(expected + 12, 16, ORDER_LITTLE);
    store_u32(expected + 16, 64, ORDER_LITTLE);
    store_u32(expected + 76, 32, ORDER_LITTLE);
    gsize length = g_str_equal(format, "bc7") ? 148 : 128;
    assert_same_bytes(test_read("t.ddx"), length, expected, length);
    g_assert_cmpuint(g_bytes_get_size(test_read_bytes("t.ddx")), ==, size);
}

#define THREE_LEVELS 8, 0xA1007, 24, 1, 28, 3, 80, 4, 108, 0x401008

static void test_headers(void)
{
    write_png("in.png", varied_picture(64, 16, FALSE));
    assert_header("bc1", 128 + 672, (const guint32[]){THREE_LEVELS, 20, 512, 84, 0x31545844, 0});
    assert_header("BC3", 128 + 1344, (const guint32[]){THREE_LEVELS, 20, 1024, 84, 0x35545844, 0});
    assert_header("bc5", 128 + 1344, (const guint32[]){THREE_LEVELS, 20, 1024, 84, 0x55354342, 0});
    assert_header(
        "bc7", 148 + 1344,
        (const guint32[]){THREE_LEVELS, 20, 1024, 84, 0x30315844, 128, 98, 132, 3, 140, 1, 0});
    assert_header("bgra", 128 + 4096,
                  (const guint32[]){8, 0x100F, 20, 256, 80, 0x41, 88, 32, 92, 0xFF0000, 96, 0xFF00,
                                    100, 0xFF, 104, 0xFF000000, 108, 0x1000, 0});
}

static void test_pillow_reads_them(void)
{
    if (!have_pillow())
        return;
    static const struct {
        const char *format;
        guint channels;
        double least;
    } CASES[] = {{"bc1", 3, 31}, {"bc3", 4, 32}, {"bc5", 2, 41}, {"bc7", 4, 40}, {"bgra", 4, 99}};
    const EraTexture *picture = varied_picture(60, 44, TRUE);
    write_png("in.png", picture);
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        convert("in.png", "t.ddx", NULL, CASES[i].format);
        g_assert_cmpfloat(psnr(pillow_pixels("t.ddx"), picture->pixels, CASES[i].channels), >=,
                          CASES[i].least);
    }
}

static EraTexture *stripes(guint32 even, guint32 odd)
{
    EraTexture *picture = flat_picture(8, 8, even);
    for (guint i = 1; i < 64; i += 2)
        set_pixel(picture, i % 8, i / 8, odd);
    return picture;
}

static void test_levels(void)
{
    /* Half of white's light is 188; alpha is no light. */
    write_png("in.png", stripes(0x00000000, 0xFFFFFFFE));
    convert("in.png", "a_df.ddx", NULL, NULL);
    g_assert_cmphex(pixel_at(level_of("a_df.ddx", 1), 2, 2), ==, 0xBCBCBC7F);
    write_png("in.png", stripes(0x00000000, 0xC8C8C8FE));
    convert("in.png", "a_sp.ddx", NULL, NULL);
    g_assert_cmphex(pixel_at(level_of("a_sp.ddx", 1), 2, 2), ==, 0x6464647F);

    /* Between straight up and a right angle to it lies (0.707, 0), and not (0.5, 0). */
    write_png("in.png", stripes(0x808000FF, 0xFF8000FF));
    convert("in.png", "a_nm.ddx", NULL, NULL);
    guint32 normal = pixel_at(level_of("a_nm.ddx", 1), 2, 2);
    g_assert_cmpfloat_with_epsilon(normal >> 24, 127.5 * (1 + sqrt(0.5)), 1);
    g_assert_cmpuint(normal >> 16 & 255, ==, 128);
}

static void assert_refused(const char *input, const char *output, const char *words)
{
    const TestRun *run = erakit(1, "convert", input, "-o", output);
    assert_contains(run->err, test_format("%s: ", input));
    assert_contains(run->err, words);
    g_assert_false(test_exists(output));
}

static void test_refusals(void)
{
    write_png("odd.png", flat_picture(155, 49, 0x102030FF));
    assert_refused("odd.png", "a_df.ddx", "the nearest good size is 156 by 48");
    assert_refused("odd.png", "sky_en.ddx", "is a cube");
    erakit(0, "convert", "odd.png", "-o", "icon.ddx", "--format", "bgra");
    assert_contains(erakit(1, "convert", "odd.png", "-o", "a.ddx", "--format", "dxt9")->err,
                    "only as bc1, bc3, bc5, bc7 or bgra");
    assert_contains(erakit(1, "convert", "odd.png", "-o", "a.ddx", "--like", "odd.png")->err,
                    "odd.png: this is not a texture");
    assert_contains(erakit(1, "convert", "icon.ddx", "-o", "a.png", "--format", "bc1")->err,
                    "needs no pixel format");
    test_write_bytes("cut.png", test_read("odd.png"), 90);
    assert_refused("cut.png", "a.ddx", "cut short");
    test_write_bytes("huge.tga", "\0\0\2\0\0\0\0\0\0\0\0\0\xFF\xFF\xFF\xFF\x20\x08....", 22);
    assert_refused("huge.tga", "a.ddx", "at 65535 by 65535 pixels it is larger than the limit");
    test_write_bytes("hollow.tga", "\0\0\2\0\0\0\0\0\0\0\0\0\0\x20\0\x20\x20\x08....", 22);
    assert_refused("hollow.tga", "a.ddx", "cut short");

    write_png("clear.png", varied_picture(8, 8, TRUE));
    assert_contains(erakit(0, "convert", "clear.png", "-o", "a.ddx", "--format", "bc1")->err,
                    "transparency is left out");
    g_assert_false(read_picture("a.ddx")->has_alpha);
}

static void test_kinds_of_picture(void)
{
    if (!have_pillow())
        return;
    const EraTexture *picture = varied_picture(32, 12, TRUE);
    write_png("in.png", picture);
    const char *const argv[] = {PYTHON, test_source("tests/assets/save-as.py"), NULL};
    g_assert_cmpstr(test_spawn(argv, NULL)->err, ==, "");
    static const struct {
        const char *name;
        guint channels;
        double least;
    } CASES[] = {
        {"alpha.tga", 4, 99},   {"alpha-packed.tga", 4, 99}, {"opaque.tga", 3, 99},
        {"opaque.bmp", 3, 99},  {"opaque.jpg", 3, 40},       {"progressive.jpg", 3, 40},
        {"palette.png", 3, 40}, {"linear.png", 4, 99},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const char *path = test_format("saved/%s", CASES[i].name);
        convert(path, "t.ddx", NULL, "bgra");
        g_assert_cmpfloat(psnr(read_picture("t.ddx")->pixels, picture->pixels, CASES[i].channels),
                          >=, CASES[i].least);
        gsize size = g_bytes_get_size(test_read_bytes(path));
        test_write_bytes(CASES[i].name, test_read(path), size - size / 8);
        assert_refused(CASES[i].name, "cut.ddx", "cut short");
    }
    g_assert_cmphex(pixel_at(read_picture("saved/deep.png"), 3, 3), ==, 0x808080FF);
    assert_json(erakit(0, "info", "saved/opaque.bmp", "--json"), "kind", "bmp");
}

/* Random bytes of `size` for each of 16 by 16 pixels, and their smaller levels. */
static void write_random_texture(GByteArray *dds, gsize size)
{
    store_u32(dds->data + 28, 3, ORDER_LITTLE);
    for (gsize i = 0; i < size * 21 / 16; i++)
        g_byte_array_append(dds, &(guint8){(guint8)g_rand_int(test_rand())}, 1);
    test_write_bytes("like.ddx", dds->data, dds->len);
}

/* One block is painted over, and must take the paint while all else stays as it was. */
static void assert_repaints(GByteArray *dds, gsize size, guint32 paint, guint32 expected)
{
    write_random_texture(dds, size);
    convert("like.ddx", "t.png", NULL, NULL);
    convert("t.png", "t.ddx", "like.ddx", NULL);
    assert_same_file("t.ddx", "like.ddx");

    EraTexture *picture = (EraTexture *)read_picture("t.png");
    for (guint i = 0; i < 16; i++)
        set_pixel(picture, 4 + i % 4, 8 + i / 4, paint);
    write_png("t.png", picture);
    convert("t.png", "t.ddx", "like.ddx", NULL);
    for (guint i = 0; i < 16; i++)
        set_pixel(picture, 4 + i % 4, 8 + i / 4, expected);
    const EraTexture *result = read_picture("t.ddx");
    g_assert_cmpstr(result->format, ==, read_picture("like.ddx")->format);
    g_assert_cmpuint(result->levels, ==, 3);
    g_assert_cmphex(pixel_at(result, 5, 9), ==, expected);
    g_assert_true(g_bytes_equal(result->pixels, picture->pixels));
}

static void test_like(void)
{
    assert_repaints(fake_dds(16, 16, "DXT1", 0), 128, 0xFF00FF10, 0);
    assert_repaints(fake_dds(16, 16, "DXT3", 0), 256, 0xFF00FF44, 0xFF00FF44);
    assert_repaints(fake_dds(16, 16, "DXT5", 0), 256, 0xFF00FF45, 0xFF00FF45);
    assert_repaints(fake_dds(16, 16, "ATI1", 0), 128, 0x717171FF, 0x717171FF);
    assert_repaints(fake_dds(16, 16, "BC5S", 0), 256, 0x808000FF, 0x8080FFFF);
    assert_repaints(fake_dds(16, 16, "q\0\0", 0), 2048, 0x01BCFE40, 0x01BCFE40);
    assert_repaints(fake_dds(16, 16, NULL, 85), 512, 0xFF0084FF, 0xFF0084FF);
    assert_repaints(fake_dds(16, 16, NULL, 61), 256, 0x00FF00FF, 0x959595FF);
    g_assert_cmphex(field("t.ddx", 80), ==, 0x20000);
    assert_repaints(fake_dds(16, 16, NULL, 99), 256, 0x12345678, 0x12345678);
    g_assert_cmpuint(field("t.ddx", 128), ==, 98);

    /* A texture is only copied, until a format is asked for. */
    erakit(0, "convert", "t.ddx", "-o", "bc3.dds", "--format", "bc3");
    erakit(0, "convert", "bc3.dds", "-o", "again.ddx", "--like", "t.ddx");
    g_assert_cmpstr(read_picture("bc3.dds")->format, ==, "BC3");
    g_assert_cmpstr(read_picture("again.ddx")->format, ==, "BC7");
    test_make_game("game");
    erakit(0, "convert", "t.png", "-o", "n.ddx", "--like", "art/league/league_nm.ddx", "--game",
           "game");
    g_assert_cmpstr(read_picture("n.ddx")->format, ==, "BC5");
}

static void test_like_a_cube(void)
{
    GByteArray *cube = fake_dds(16, 16, "q\0\0", 0);
    store_u32(cube->data + 112, 0xFE00, ORDER_LITTLE);
    write_random_texture(cube, (gsize)6 * 2048);
    const EraTexture *picture = varied_picture(48, 8, FALSE);
    write_png("six.png", picture);
    convert("six.png", "t.ddx", "like.ddx", NULL);
    g_assert_cmphex(field("t.ddx", 112), ==, 0xFE00);
    g_assert_cmpuint(g_bytes_get_size(test_read_bytes("t.ddx")), ==, 128 + 6 * (64 + 16) * 8);
    g_assert_true(g_bytes_equal(read_picture("t.ddx")->pixels, picture->pixels));
    write_png("one.png", varied_picture(8, 8, FALSE));
    assert_contains(erakit(1, "convert", "one.png", "-o", "u.ddx", "--like", "like.ddx")->err,
                    "the nearest good size is 48 by 8");
}

/* By its format alone, so that every block is made anew. */
static guint check_samples_in(const char *path)
{
    g_autoptr(Folder) folder = folder_new(path);
    g_autoptr(GPtrArray) names = folder_list(folder, NULL, NULL);
    guint count = 0;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *file = folder_find(folder, names->pdata[i], NULL);
        if (!g_str_has_suffix(file, ".ddx"))
            continue;
        const EraTexture *original = read_picture(file);
        convert(file, "t.png", NULL, NULL);
        convert("t.png", "t.ddx", file, NULL);
        assert_same_file("t.ddx", file);
        convert("t.png", "t.ddx", NULL, original->format[0] == 'B' ? original->format : "bgra");
        guint channels = g_str_equal(original->format, "BC5") ? 2 : original->has_alpha ? 4 : 3;
        double quality = psnr(read_picture("t.ddx")->pixels, original->pixels, channels);
        g_test_message("%s, %s: %.1f dB", file, original->format, quality);
        g_assert_cmpfloat(quality, >=, 38);
        /* Its levels and its header are then the game's own. */
        if (original->levels > 1)
            assert_same_bytes(test_read("t.ddx"), 128, test_read(file), 128);
        count++;
    }
    return count;
}

static void test_samples(void)
{
    const char *textures = test_sample("textures");
    if (textures)
        g_assert_cmpuint(check_samples_in(textures) + check_samples_in(test_sample("models")), >=,
                         20);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/encode/default-formats", test_default_formats);
    test_add("/encode/headers", test_headers);
    test_add("/encode/pillow-reads-them", test_pillow_reads_them);
    test_add("/encode/levels", test_levels);
    test_add("/encode/refusals", test_refusals);
    test_add("/encode/kinds-of-picture", test_kinds_of_picture);
    test_add("/encode/like", test_like);
    test_add("/encode/like-a-cube", test_like_a_cube);
    test_add("/encode/samples", test_samples);
    return g_test_run();
}
