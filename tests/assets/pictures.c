#include "pictures.h"

#include "base/cursor.h"
#include "builder.h"
#include "formats/textures/picture.h"
#include "support.h"

#include <math.h>

#define TILES 64
#define PADDED 72
#define PAINT_SIDE 256

static EraTexture *keep(EraTexture *picture)
{
    g_assert_nonnull(picture);
    return test_keep(picture, (GDestroyNotify)era_texture_free);
}

static guint8 *pixel_of(const EraTexture *picture, guint x, guint y)
{
    g_assert_true(x < picture->width && y < picture->height);
    return (guint8 *)g_bytes_get_data(picture->pixels, NULL) + ((gsize)y * picture->width + x) * 4;
}

guint32 pixel_at(const EraTexture *picture, guint x, guint y)
{
    return load_u32(pixel_of(picture, x, y), ORDER_BIG);
}

void set_pixel(EraTexture *picture, guint x, guint y, guint32 colour)
{
    store_u32(pixel_of(picture, x, y), colour, ORDER_BIG);
    picture->has_alpha |= (colour & 255) != 255;
}

EraTexture *flat_picture(guint width, guint height, guint32 colour)
{
    gsize count = (gsize)width * height;
    guint8 *pixels = g_malloc(count * 4);
    for (gsize i = 0; i < count; i++)
        store_u32(pixels + 4 * i, colour, ORDER_BIG);
    return keep(picture_new(width, height, pixels, "invented"));
}

EraTexture *varied_picture(guint width, guint height, gboolean transparent)
{
    EraTexture *picture = flat_picture(width, height, 0x336699FF);
    for (guint y = 0; y < height; y++) {
        for (guint x = 0; x < width - width / 8; x++) {
            guint noise = (guint)g_rand_int_range(test_rand(), 0, 7);
            guint red = x * 200 / width + noise;
            guint green = (x + 2 * y) % 23 < 9 ? 60 + noise : 130 + y * 100 / height;
            guint blue = (x / 11 + y / 7) % 2 * 40 + 80 + noise;
            guint alpha = transparent && y < height / 2 ? (x + y) * 255 / (width + height) : 255;
            set_pixel(picture, x, y, red << 24 | green << 16 | blue << 8 | alpha);
        }
    }
    return picture;
}

void write_png(const char *path, const EraTexture *picture)
{
    write_bytes(path, keep_bytes(picture_write_png(picture, path, NULL, NULL)));
}

const EraTexture *read_picture(const char *path)
{
    GBytes *bytes = test_read_bytes(path);
    return keep(picture_type(bytes) ? picture_read(bytes, path, NULL)
                                    : era_texture_decode(bytes, path, NULL, NULL));
}

gboolean have_pillow(void)
{
#ifndef G_OS_WIN32
    if (test_exists(PYTHON) &&
        test_spawn((const char *const[]){PYTHON, "-c", "import PIL", NULL}, NULL)->status == 0)
        return TRUE;
#endif
    g_test_skip("Debian's python3-pil cannot run here");
    return FALSE;
}

void write_for_pillow(const char *path, GBytes *texture)
{
    gsize size = g_bytes_get_size(texture);
    g_autofree guint8 *copy = g_memdup2(g_bytes_get_data(texture, NULL), size);
    if (memcmp(copy + 84, "BC5U", 4) == 0)
        store_u32(copy + 84, load_u32((const guint8 *)"ATI2", ORDER_BIG), ORDER_BIG);
    test_write_bytes(path, copy, size);
}

GBytes *pillow_pixels(const char *path)
{
    write_for_pillow("pillow.dds", test_read_bytes(path));
    const char *const argv[] = {PYTHON, test_source("tests/assets/pillow.py"), "pillow.dds", NULL};
    g_assert_cmpstr(test_spawn(argv, NULL)->err, ==, "");
    return test_read_bytes("pillow.dds.rgba");
}

double psnr(GBytes *a, GBytes *b, guint channels)
{
    gsize size = 0;
    const guint8 *first = g_bytes_get_data(a, &size);
    const guint8 *second = g_bytes_get_data(b, NULL);
    g_assert_cmpuint(size, ==, g_bytes_get_size(b));
    double squares = 0;
    for (gsize i = 0; i < size; i++)
        squares += i % 4 < channels ? (first[i] - second[i]) * (first[i] - second[i]) : 0;
    return squares > 0 ? 10 * log10(255.0 * 255 * (double)size / 4 * channels / squares) : 99;
}

static XmbChunkSource chunk_of(guint id, const void *data, gsize size)
{
    return (XmbChunkSource){{.id = id}, keep_bytes(g_bytes_new(data, size))};
}

static GBytes *terrain_file(const XmbChunkSource *chunks, guint count)
{
    return keep_bytes(xmb_ecf_write(0x77826, 0, chunks, count, NULL));
}

GBytes *fake_terrain(void)
{
    const guint32 four = 0x40800000;
    const guint32 fields[] = {4, TILES, four, 0, TILES + 1, PADDED, four, 1};
    guint8 header[sizeof fields];
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
        store_u32(header + 4 * i, fields[i], ORDER_BIG);
    guint8 heights[PADDED / 8][PADDED / 8][8][8][2] = {0};
    for (guint z = 32; z <= TILES; z++) {
        for (guint x = 48; x <= TILES; x++)
            store_u16(heights[z / 8][x / 8][z % 8][x % 8], 0x5100, ORDER_BIG);
    }
    guint8 obstructions[TILES][TILES] = {0};
    for (guint x = 0; x < 8; x++)
        memset(&obstructions[x][48], 1, TILES - 48);
    const XmbChunkSource chunks[] = {chunk_of(0x1111, header, sizeof header),
                                     chunk_of(0x2222, heights, sizeof heights),
                                     chunk_of(0x4444, obstructions, sizeof obstructions)};
    return terrain_file(chunks, G_N_ELEMENTS(chunks));
}

GBytes *fake_terrain_paint(void)
{
    guint8 paint[16 + PAINT_SIDE * PAINT_SIDE / 2] = {0};
    const guint32 fields[] = {sizeof paint - 16, PAINT_SIDE, PAINT_SIDE, 1};
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
        store_u32(paint + 4 * i, fields[i], ORDER_BIG);
    guint8 *block = paint + 16;
    for (guint x = 0; x < PAINT_SIDE; x += 4) {
        for (guint z = 0; z < PAINT_SIDE; z += 4, block += 8)
            store_u16(block, x < 64 ? 0xF800 : z < 64 ? 0x001F : 0x07E0, ORDER_LITTLE);
    }
    const XmbChunkSource chunks[] = {chunk_of(0x1111, "\0\0\0\4", 4),
                                     chunk_of(0x6666, paint, sizeof paint)};
    return terrain_file(chunks, G_N_ELEMENTS(chunks));
}
