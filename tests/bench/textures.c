/* Making textures: a large one in each format, and BC7 on real pictures beside bc7enc's figures. */
#include "bench.h"
#include "formats/textures/bc7-encode.h"
#include "formats/textures/picture.h"
#include "system/input.h"
#include "system/os.h"
#include "system/output.h"

#include <sys/resource.h>

#define SIDE 2048
#define MOST_SECONDS 2.0
#define RUNS 5

/* With noise in every block, so that the encoder can spare none its later modes. */
static void generate_picture(const char *path)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    guint8 *pixels = g_malloc((gsize)SIDE * SIDE * 4);
    for (gsize i = 0; i < (gsize)SIDE * SIDE * 4; i++) {
        gsize x = i / 4 % SIDE;
        gsize y = i / 4 / SIDE;
        gsize slope = (x * (i % 4 + 1) / 7 + y / 3) % 200;
        pixels[i] = i % 4 == 3 ? 255 : (guint8)(slope + g_rand_int(rand) % 32);
    }
    g_autoptr(EraTexture) picture = picture_new(SIDE, SIDE, pixels, "invented");
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = picture_write_png(picture, path, NULL, &error);
    if (png)
        output_save_bytes(path, png, OUTPUT_DEFAULT, &error);
    must(error);
}

static void measure_large(gboolean *met)
{
    generate_picture("large.png");
    g_print("\n%-30s %8s %8s %8s %8s\n", "2048 x 2048 with its levels", "ms", "cpu ms", "bound",
            "MiB");
    static const char *const FORMATS[] = {"bc1", "bc3", "bc5", "bc7"};
    for (gsize i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        Measure took =
            measure(3, "convert", "large.png", "-o", "out/large.ddx", "--format", FORMATS[i]);
        g_print("%-30s %8.0f %8.0f %8.0f %8.0f%s\n", FORMATS[i], took.wall * 1000, took.cpu * 1000,
                MOST_SECONDS * 1000, took.peak, verdict(took.wall < MOST_SECONDS, met));
    }
}

static double children_cpu(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* The processor time of gzip on an archive, by which speeds compare between machines. */
static double measure_yardstick(void)
{
    static const char ROOT[] = SAMPLES "/game/root.era";
    const char *argv[] = {"gzip", "-6", "-c", ROOT, NULL};
    double times[RUNS];
    for (guint run = 0; run < RUNS; run++) {
        double start = children_cpu();
        g_autoptr(GError) error = NULL;
        g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL,
                     NULL, NULL, NULL, NULL, NULL, &error);
        must(error);
        times[run] = children_cpu() - start;
    }
    return median(times, RUNS);
}

/* The picture's pixels, block after block. */
static Pixel *read_blocks(const char *name, gsize *count)
{
    g_autofree char *path = g_strdup_printf(SAMPLES "/pictures/%s.png", name);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = input_read(path, ERA_MAX_ASSET_SIZE, &error);
    g_autoptr(EraTexture) picture = file ? picture_read(file, path, &error) : NULL;
    must(error);
    g_assert(picture);
    const Pixel *source = g_bytes_get_data(picture->pixels, NULL);
    gsize width = picture->width;
    *count = width * picture->height / BLOCK_PIXELS;
    Pixel *blocks = g_new(Pixel, *count * BLOCK_PIXELS);
    for (gsize i = 0; i < *count * BLOCK_PIXELS; i++) {
        gsize x = i % width;
        gsize y = i / width;
        memcpy(blocks[y / 4 * 4 * width + x / 4 * BLOCK_PIXELS + y % 4 * 4 + x % 4], source[i], 4);
    }
    return blocks;
}

static double megapixels_a_second(const Bc7Search *search, const Pixel *pixels, gsize count,
                                  guint8 *blocks)
{
    double times[RUNS];
    for (guint run = 0; run < RUNS; run++) {
        double start = cpu_now();
        bc7_encode_with(search, pixels, count, blocks);
        times[run] = cpu_now() - start;
    }
    return (double)count * BLOCK_PIXELS / 1e6 / median(times, RUNS);
}

static double decibels(const Pixel *pixels, const guint8 *blocks, gsize count, guint channels)
{
    double squares = 0;
    for (gsize i = 0; i < count; i++, pixels += BLOCK_PIXELS) {
        Pixel decoded[BLOCK_PIXELS];
        block_decode_bc7(blocks + 16 * i, decoded);
        for (guint k = 0; k < BLOCK_PIXELS * channels; k++) {
            int miss = decoded[k / channels][k % channels] - pixels[k / channels][k % channels];
            squares += miss * miss;
        }
    }
    return 10 * log10(255.0 * 255 * (double)count * BLOCK_PIXELS * channels / squares);
}

static void measure_bc7(gboolean *met)
{
    /* bc7enc's default with linear weights: decibels, and megapixels a yardstick. */
    static const struct {
        const char *name;
        guint channels;
        double quality;
        double speed;
    } PICTURES[] = {
        {"barracks_df", 3, 43.33, 0.75},
        {"scorpion_df", 3, 50.96, 0.82},
        {"medal_ui", 4, 42.40, 0.90},
        {"boss_op", 3, 50.34, 3.44},
    };
    double yardstick = measure_yardstick();
    g_print("\nBC7 on one thread (%s); a yardstick is %.2f s\n%-14s %7s %7s %7s %9s %9s %9s\n",
            bc7_search(0)->name, yardstick, "Picture", "dB", "bc7enc", "MP/s", "x bc7enc",
            "portable", "x bc7enc");
    for (gsize i = 0; i < G_N_ELEMENTS(PICTURES); i++) {
        gsize count = 0;
        g_autofree Pixel *blocks = read_blocks(PICTURES[i].name, &count);
        const Pixel *pixels = (const Pixel *)blocks;
        g_autofree guint8 *encoded = g_malloc(count * 16);
        double portable = megapixels_a_second(&bc7_search_portable, pixels, count, encoded);
        double speed = megapixels_a_second(bc7_search(0), pixels, count, encoded);
        double quality = decibels(pixels, encoded, count, PICTURES[i].channels);
        double theirs = PICTURES[i].speed / yardstick;
        g_print("%-14s %7.2f %7.2f %7.1f %9.1f %9.1f %9.1f%s\n", PICTURES[i].name, quality,
                PICTURES[i].quality, speed, speed / theirs, portable, portable / theirs,
                verdict(quality >= PICTURES[i].quality && speed >= 2 * theirs, met));
    }
}

gboolean bench_textures(void)
{
    g_print("\n== Textures\n");
    gboolean met = TRUE;
    measure_large(&met);
    if (os_kind(SAMPLES "/pictures") == OS_FOLDER)
        measure_bc7(&met);
    else
        g_print("BC7 is skipped: the samples of the real game are absent.\n");
    return met;
}
