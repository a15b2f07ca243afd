#include "seeds-pictures.h"

#include "base/hex.h"

#include <stb_image_write.h>
#include <xmb/ecf.h>

static void append(void *file, void *data, int size)
{
    g_byte_array_append(file, data, (guint)size);
}

void seed_picture(GPtrArray *seeds)
{
    guint8 pixels[8 * 4 * 4];
    for (gsize i = 0; i < sizeof pixels; i++)
        pixels[i] = (guint8)(i / 8 * 37 + i % 4 * 50);
    for (int channels = 1; channels <= 4; channels++) {
        GByteArray *files[4];
        for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
            files[i] = g_byte_array_new();
        stbi_write_png_to_func(append, files[0], 8, 4, channels, pixels, 0);
        stbi_write_tga_to_func(append, files[1], 8, 4, channels, pixels);
        stbi_write_bmp_to_func(append, files[2], 8, 4, channels, pixels);
        stbi_write_jpg_to_func(append, files[3], 8, 4, channels, pixels, 25 * channels);
        for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
            g_ptr_array_add(seeds, g_byte_array_free_to_bytes(files[i]));
    }
}

/* It starts with `hex`, and the rest of its `size` counts up. */
static XmbChunkSource chunk_of(guint id, const char *hex, guint size)
{
    GByteArray *content = g_byte_array_new();
    g_assert_true(hex_decode(hex, content));
    while (content->len < size)
        g_byte_array_append(content, &(guint8){(guint8)content->len}, 1);
    return (XmbChunkSource){{.id = id}, g_byte_array_free_to_bytes(content)};
}

/* Four tiles a side, with both the heights and the paint. */
void seed_terrain(GPtrArray *seeds)
{
    const XmbChunkSource chunks[] = {
        chunk_of(0x1111, "00000004 00000004 40800000 00000000 00000005 00000008", 32),
        chunk_of(0x2222, "7C00 7E00", 128),
        chunk_of(0x4444, "0000", 16),
        chunk_of(0x6666, "00000020 00000008 00000008 00000001", 48),
    };
    g_ptr_array_add(seeds, xmb_ecf_write(0x77826, 0, chunks, G_N_ELEMENTS(chunks), NULL));
    for (gsize i = 0; i < G_N_ELEMENTS(chunks); i++)
        g_bytes_unref(chunks[i].content);
}
