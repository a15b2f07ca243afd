/* The record of the files that a mod took from an extraction or an archive. */
#include "fuzz.h"

#include "mod/from.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GTree) record = from_record_parse(bytes, "input", NULL);
    g_autoptr(GBytes) written = record ? from_record_format(record, NULL) : NULL;
    return 0;
}
