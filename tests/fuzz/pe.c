/* The input is a Windows program, such as one from tests/patcher/pe-builder.h. */
#include "fuzz.h"

#include "patcher/program.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    g_autoptr(Program) program = program_new(input, "fuzz", NULL);
    if (!program)
        return 0;
    g_free(pe_version(&program->pe, g_bytes_get_data(input, NULL)));
    g_autoptr(GBytes) bytes = program_patch(program, (1U << PATCH_COUNT) - 1);
    g_assert(g_bytes_get_size(bytes) == size);
    g_autoptr(Program) patched = program_new(bytes, "fuzz", NULL);
    if (patched)
        program_leads_to(program, patched);
    return 0;
}
