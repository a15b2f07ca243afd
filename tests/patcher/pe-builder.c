#include "pe-builder.h"

#include "base/cursor.h"
#include "base/hex.h"
#include "support.h"

/* Sections lie this much further on in memory than in the file. */
#define ADDRESS_SHIFT 0x10000

void fake_exe_put(GByteArray *exe, guint offset, const char *hex)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_assert_true(hex_decode(hex, bytes));
    g_assert_cmpuint(offset + bytes->len, <=, exe->len);
    memcpy(exe->data + offset, bytes->data, bytes->len);
}

static void put_u32(GByteArray *exe, guint offset, guint32 value)
{
    store_u32(exe->data + offset, value, ORDER_LITTLE);
}

static void put_section(GByteArray *exe, guint index, const char *name, guint start, guint end,
                        guint32 flags)
{
    guint at = FAKE_SECTIONS + 40 * index;
    g_strlcpy((char *)exe->data + at, name, 8);
    put_u32(exe, at + 8, end - start);
    put_u32(exe, at + 12, start + ADDRESS_SHIFT);
    put_u32(exe, at + 16, end - start);
    put_u32(exe, at + 20, start);
    put_u32(exe, at + 36, flags);
}

static void put_headers(GByteArray *exe)
{
    const guint optional = FAKE_PE_HEADER + 24;
    fake_exe_put(exe, 0, "4D 5A");
    put_u32(exe, 0x3C, FAKE_PE_HEADER);
    fake_exe_put(exe, FAKE_PE_HEADER, "50 45 00 00  64 86  03 00"); /* x64, three sections */
    fake_exe_put(exe, FAKE_PE_HEADER + 20, "F0 00  22 00  0B 02");
    put_u32(exe, optional + 108, 16);
    put_u32(exe, optional + 112 + 2 * 8, FAKE_RESOURCES + ADDRESS_SHIFT);
    put_u32(exe, optional + 112 + 2 * 8 + 4, FAKE_SIZE - FAKE_RESOURCES);
    put_section(exe, 0, ".text", FAKE_CODE, FAKE_DATA, 0x60000020);
    put_section(exe, 1, ".rdata", FAKE_DATA, FAKE_RESOURCES, 0x40000040);
    put_section(exe, 2, ".rsrc", FAKE_RESOURCES, FAKE_SIZE, 0x40000040);
}

/* mov eax, result; pop rdi; pop r14; pop rbx; ret */
static void put_return(GByteArray *exe, guint offset, guint8 result)
{
    fake_exe_put(exe, offset, "B8 00 00 00 00  5F  41 5E  5B  C3");
    exe->data[offset + 1] = result;
}

/* A function that really runs, in Windows' calling convention. Its jumps have the lengths that give
 * the bytes which the game's known versions get. */
static void put_check_function(GByteArray *exe)
{
    const guint branch = FAKE_SIGNATURE + 18 + 0xF9;
    fake_exe_put(exe, FAKE_SIGNATURE + 5 - 0x45, "C3");
    /* push rbx; push r14; push rdi; mov r14, rcx; xor ebx, ebx */
    fake_exe_put(exe, FAKE_CHECK_FUNCTION, "53  41 56  57  49 89 CE  31 DB");
    /* call the `ret` above; nop; mov edi, ebx; cmp ebx, [r14 + 0x20]; jae branch */
    fake_exe_put(exe, FAKE_SIGNATURE, "E8 BB FF FF FF  90  8B FB  41 3B 5E 20  0F 83 F9 00 00 00");
    put_return(exe, FAKE_SIGNATURE + 18, FAKE_CHECKED);
    fake_exe_put(exe, branch, "75 0E"); /* jnz, which is never taken after an equal cmp */
    put_return(exe, branch + 2, FAKE_REJECTED);
    put_return(exe, branch + 2 + 0x0E, FAKE_ACCEPTED);
}

static void put_version(GByteArray *exe, guint16 build)
{
    const guint block = FAKE_RESOURCES + 0x58;
    const char *key = "VS_VERSION_INFO";
    for (guint i = 0; key[i]; i++)
        exe->data[block + 6 + 2 * i] = (guint8)key[i];
    put_u32(exe, block + 40, 0xFEEF04BD);
    put_u32(exe, block + 44, 0x10000);
    put_u32(exe, block + 48, 1U << 16 | build);
}

GByteArray *fake_exe_new(guint16 build)
{
    GByteArray *exe = g_byte_array_new_take(g_malloc0(FAKE_SIZE), FAKE_SIZE);
    put_headers(exe);
    memset(exe->data + FAKE_CODE, 0xCC, FAKE_DATA - FAKE_CODE);
    put_u32(exe, FAKE_CODE, build);
    put_check_function(exe);
    fake_exe_put(exe, FAKE_PARTICLES, "FF C3 3B D9 72 C0 81 F9 00 02 00 00 75 10 E9 A9 00 00 00");
    fake_exe_put(exe, FAKE_PARTICLES + 0xBC, "48 8D 0D 11 22 33 00");
    fake_exe_put(exe, FAKE_TICKER,
                 "48 8B 8B 98 01 00 00 48 85 C9 74 15 E8 44 55 66 00 "
                 "48 8B 8B 98 01 00 00 48 83 C1 70");
    memcpy(exe->data + FAKE_DATA, exe->data + FAKE_CODE, FAKE_DATA - FAKE_CODE);
    put_version(exe, build);
    return exe;
}

void fake_exe_write(const char *path, guint16 build)
{
    g_autoptr(GByteArray) exe = fake_exe_new(build);
    test_write_bytes(path, exe->data, exe->len);
}
