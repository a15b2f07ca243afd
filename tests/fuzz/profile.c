/* A profile: a stored set of mods. */
#include "fuzz.h"

#include "play/stored.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    stored_free(stored_parse(bytes, "input", NULL));
    return 0;
}
