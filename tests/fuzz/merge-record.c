/* The record of sources in a merged folder. */
#include "fuzz.h"

#include "game/merge-record.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    merge_record_free(merge_record_parse(bytes, "input", NULL));
    return 0;
}
