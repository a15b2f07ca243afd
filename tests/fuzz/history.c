/* A step of a mod's history. */
#include "fuzz.h"

#include "edit/step.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(Step) step = step_parse(bytes, "input", NULL);
    for (guint i = 0; step && i < step->files->len; i++)
        g_bytes_unref(step_restore(&g_array_index(step->files, StepFile, i), bytes, NULL));
    return 0;
}
