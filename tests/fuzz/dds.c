/* The input is a DDS texture. */
#include "fuzz.h"

#include <era/assets.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    g_autoptr(EraTexture) texture = era_texture_decode(input, "fuzz", NULL, NULL);
    g_assert(!texture ||
             g_bytes_get_size(texture->pixels) == (gsize)texture->width * texture->height * 4);
    return 0;
}
