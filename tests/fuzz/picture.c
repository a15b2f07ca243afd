/* The input is a PNG, TGA, JPEG or BMP picture. A small one must survive being made a texture. */
#include "fuzz.h"

#include "formats/textures/encode.h"
#include "formats/textures/picture.h"

#define MOST_ENCODED_PIXELS 256

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(EraTexture) picture = picture_read(input, "fuzz", &error);
    g_assert(!picture != !error);
    if (!picture || (gsize)picture->width * picture->height > MOST_ENCODED_PIXELS)
        return 0;
    g_autoptr(GBytes) plain =
        texture_encode(picture, &(TextureRequest){"fuzz", .format = "bgra"}, NULL, NULL);
    g_autoptr(EraTexture) back = era_texture_decode(plain, "fuzz", NULL, NULL);
    g_assert(g_bytes_equal(back->pixels, picture->pixels));
    g_autoptr(GBytes) packed =
        texture_encode(picture, &(TextureRequest){"fuzz", .format = "bc7"}, NULL, NULL);
    g_assert(!packed == (picture->width % 4 != 0 || picture->height % 4 != 0));
    return 0;
}
