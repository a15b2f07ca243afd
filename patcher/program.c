#include "program.h"

#include "base/fail.h"
#include "system/input.h"

#include <string.h>

Program *program_new(GBytes *bytes, const char *name, GError **error)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    g_autoptr(Program) program = g_new0(Program, 1);
    program->bytes = g_bytes_ref(bytes);
    if (!pe_parse(&program->pe, data, size, error)) {
        fail_prefix(error, "%s: ", name);
        return NULL;
    }
    for (guint i = 0; i < PATCH_COUNT; i++)
        program->sites[i] = patch_locate(i, &program->pe, data);
    return g_steal_pointer(&program);
}

Program *program_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = input_read(path, PROGRAM_MAX_SIZE, error);
    return bytes ? program_new(bytes, path, error) : NULL;
}

void program_free(Program *program)
{
    if (!program)
        return;
    g_bytes_unref(program->bytes);
    pe_clear(&program->pe);
    g_free(program);
}

PatchSet program_patches(const Program *program, PatcherState state)
{
    PatchSet patches = 0;
    for (guint i = 0; i < PATCH_COUNT; i++) {
        if (program->sites[i].state == state)
            patches |= 1U << i;
    }
    return patches;
}

GBytes *program_patch(const Program *program, PatchSet patches)
{
    patches &= program_patches(program, PATCHER_STATE_NOT_APPLIED);
    if (!patches)
        return g_bytes_ref(program->bytes);

    gsize size = g_bytes_get_size(program->bytes);
    guint8 *data = g_memdup2(g_bytes_get_data(program->bytes, NULL), size);
    for (guint i = 0; i < PATCH_COUNT; i++) {
        const PatchSite *site = &program->sites[i];
        if (patches & 1U << i)
            memcpy(data + site->offset, site->bytes, site->size);
    }
    pe_mend_checksum(&program->pe, data, size);
    return g_bytes_new_take(data, size);
}

gboolean program_leads_to(const Program *earlier, const Program *later)
{
    PatchSet applied = program_patches(later, PATCHER_STATE_APPLIED);
    if (applied == program_patches(earlier, PATCHER_STATE_APPLIED))
        return g_bytes_equal(earlier->bytes, later->bytes);

    gsize size = g_bytes_get_size(later->bytes);
    if (g_bytes_get_size(earlier->bytes) != size)
        return FALSE;
    /* PhxGui leaves the checksum as it was, so that field tells nothing. */
    g_autoptr(GBytes) patched = program_patch(earlier, applied);
    const guint8 *a = g_bytes_get_data(patched, NULL);
    const guint8 *b = g_bytes_get_data(later->bytes, NULL);
    gsize after = later->pe.checksum_at + 4;
    return memcmp(a, b, later->pe.checksum_at) == 0 &&
           memcmp(a + after, b + after, size - after) == 0;
}

/* In another version nearly all code has moved. */
gboolean program_was_lengthened(const Program *earlier, const Program *later)
{
    gsize size = 0;
    const guint8 *a = g_bytes_get_data(earlier->bytes, &size);
    const guint8 *b = g_bytes_get_data(later->bytes, NULL);
    if (g_bytes_get_size(later->bytes) <= size)
        return FALSE;
    gsize different = 0;
    for (gsize i = 0; i < size; i++)
        different += a[i] != b[i];
    return different <= size / 100;
}
