/* The input is a GFX or SWF menu. */
#include "fuzz.h"

#include <era/assets.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    era_scaleform_free(era_scaleform_read(input, "fuzz", NULL));
    g_bytes_unref(era_asset_convert_bytes(input, "fuzz", ".bin", NULL, NULL));
    return 0;
}
