/* The BC7 encoder: the same bytes everywhere, and its quality as Pillow decodes it. */
#include "builder.h"
#include "formats/textures/bc7-encode.h"
#include "pictures.h"
#include "support.h"

#define BLOCKS 600

/* Each block has up to four colours with some noise, laid out at random or in stripes. */
static void random_block(Pixel *block, gboolean opaque)
{
    GRand *rand = test_rand();
    guint32 colours[4];
    for (guint i = 0; i < 4; i++)
        colours[i] = g_rand_int(rand);
    int count = g_rand_int_range(rand, 1, 5);
    int noise = 1 << g_rand_int_range(rand, 0, 6);
    int stripes = g_rand_int_range(rand, 0, 3);
    for (int i = 0; i < BLOCK_PIXELS; i++) {
        int pick = stripes == 0 ? g_rand_int_range(rand, 0, 4) : stripes == 1 ? i % 4 : i / 4;
        for (guint c = 0; c < 4; c++) {
            int value =
                (int)(colours[pick * count / 4] >> 8 * c & 255) + g_rand_int_range(rand, 0, noise);
            block[i][c] = c == 3 && opaque ? 255 : (guint8)MIN(value, 255);
        }
    }
}

static void test_versions_agree(void)
{
    static Pixel pixels[BLOCKS][BLOCK_PIXELS];
    static guint8 expected[BLOCKS][16];
    static guint8 blocks[BLOCKS][16];
    for (guint i = 0; i < BLOCKS; i++)
        random_block(pixels[i], i % 3 != 0);
    /* One at a time, so that no block has a neighbour. */
    guint modes = 0;
    for (guint i = 0; i < BLOCKS; i++) {
        bc7_encode_with(&bc7_search_portable, (const Pixel *)pixels[i], 1, expected[i]);
        modes |= expected[i][0] & -expected[i][0];
        Pixel decoded[BLOCK_PIXELS];
        block_decode_bc7(expected[i], decoded);
        for (guint k = 0; k < BLOCK_PIXELS && i % 3 != 0; k++)
            g_assert_cmpuint(decoded[k][3], ==, 255);
    }
    g_assert_cmphex(modes, ==, 0xFF);
    for (guint version = 0; bc7_search(version); version++) {
        g_test_message("%s", bc7_search(version)->name);
        bc7_encode_with(bc7_search(version), (const Pixel *)pixels, BLOCKS, (guint8 *)blocks);
        assert_same_bytes(blocks, sizeof blocks, expected, sizeof expected);
    }
}

static void test_one_colour_is_exact(void)
{
    for (guint value = 0; value < 256; value++) {
        const EraTexture *flat = flat_picture(4, 4, value * 0x01000001 | (255 - value) << 16);
        guint8 block[16];
        Pixel decoded[BLOCK_PIXELS];
        block_encode_bc7(g_bytes_get_data(flat->pixels, NULL), 1, block);
        block_decode_bc7(block, decoded);
        assert_same_bytes(decoded, sizeof decoded, g_bytes_get_data(flat->pixels, NULL), 64);
    }
}

static void test_threads(void)
{
    write_png("in.png", varied_picture(256, 300, TRUE));
    erakit(0, "convert", "in.png", "-o", "one.ddx", "--jobs", "1");
    erakit(0, "convert", "in.png", "-o", "many.ddx", "--jobs", "5");
    assert_same_file("one.ddx", "many.ddx");
}

/* The bounds are what bc7enc's default reaches, and for the other formats stb_dxt on its own. */
static void test_samples(void)
{
    static const struct {
        const char *picture;
        const char *format;
        guint channels;
        double least;
    } CASES[] = {
        {"barracks_df", "bc7", 3, 43.33}, {"scorpion_df", "bc7", 3, 50.96},
        {"medal_ui", "bc7", 4, 42.40},    {"boss_op", "bc7", 3, 50.34},
        {"barracks_df", "bc1", 3, 35.45}, {"scorpion_df", "bc1", 3, 41.61},
        {"medal_ui", "bc3", 4, 36.35},    {"barracks_nm", "bc5", 2, 41.25},
    };
    const char *folder = have_pillow() ? test_sample("pictures") : NULL;
    for (gsize i = 0; folder && i < G_N_ELEMENTS(CASES); i++) {
        const char *path = test_format("%s/%s.png", folder, CASES[i].picture);
        erakit(0, "convert", path, "-o", "art/ui/t.ddx", "--format", CASES[i].format, "--force");
        double quality =
            psnr(pillow_pixels("art/ui/t.ddx"), read_picture(path)->pixels, CASES[i].channels);
        g_test_message("%s as %s: %.3f dB", CASES[i].picture, CASES[i].format, quality);
        /* They are given to two places. */
        g_assert_cmpfloat(round(quality * 100), >=, round(CASES[i].least * 100));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/bc7/versions-agree", test_versions_agree);
    test_add("/bc7/one-colour-is-exact", test_one_colour_is_exact);
    test_add("/bc7/threads", test_threads);
    test_add("/bc7/samples", test_samples);
    return g_test_run();
}
