/* The input is a DDS texture. A small one is painted on and written again in its own format. */
#include "fuzz.h"

#include "formats/textures/encode.h"

#define MOST_ENCODED_PIXELS 256

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    g_autoptr(EraTexture) texture = era_texture_decode(input, "fuzz", NULL, NULL);
    if (!texture)
        return 0;
    gsize count = (gsize)texture->width * texture->height;
    g_assert(g_bytes_get_size(texture->pixels) == count * 4);
    g_autoptr(EraTexture) smallest =
        era_texture_decode_level(input, "fuzz", texture->levels - 1, NULL, NULL);
    g_assert(smallest);
    if (count > MOST_ENCODED_PIXELS)
        return 0;
    *(guint8 *)g_bytes_get_data(texture->pixels, NULL) ^= 0x80;
    g_autoptr(GBytes) written =
        texture_encode(texture, &(TextureRequest){"fuzz", NULL, input, "fuzz"}, NULL, NULL);
    g_autoptr(EraTexture) back = era_texture_decode(written, "fuzz", NULL, NULL);
    g_assert(back && back->width == texture->width && back->faces == texture->faces);
    return 0;
}
