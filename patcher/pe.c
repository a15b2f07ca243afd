#include "pe.h"

#include "base/cursor.h"
#include "base/fail.h"
#include "patch-state.h"

enum {
    DOS_HEADER_POINTER = 0x3C,
    MACHINE_X64 = 0x8664,
    MAGIC_32_BIT = 0x10B,
    MAGIC_64_BIT = 0x20B,
    /* From the start of the optional header. */
    OPTIONAL_CHECKSUM = 64,
    OPTIONAL_DIRECTORY_COUNT = 108,
    OPTIONAL_DIRECTORIES = 112,
    DIRECTORY_RESOURCES = 2,
    DIRECTORY_CERTIFICATES = 4,
    SECTION_EXECUTABLE = 0x20000000,
};

typedef struct {
    guint32 address;
    guint32 size;
} Directory;

static gboolean fail_not_pe(GError **error)
{
    return fail(error, PATCHER_ERROR, PATCHER_ERROR_NOT_PE,
                "this is not a Windows program; choose xgameFinal.exe in the game's folder");
}

static gboolean fail_corrupt(GError **error, const char *problem)
{
    return fail(error, PATCHER_ERROR, PATCHER_ERROR_CORRUPT,
                "%s; let Steam verify the game's files to get a whole one", problem);
}

static gboolean fail_cut_short(GError **error)
{
    return fail_corrupt(error, "the program is cut short");
}

static gboolean fail_unsupported(GError **error, const char *kind)
{
    return fail(error, PATCHER_ERROR, PATCHER_ERROR_UNSUPPORTED,
                "this is %s; the patches are for the Definitive Edition's 64-bit xgameFinal.exe",
                kind);
}

/* Leaves the cursor after the "PE" mark. */
static gboolean find_header(Cursor *file, GError **error)
{
    if (file->size >= 4 && memcmp(file->data, "XEX", 3) == 0)
        return fail_unsupported(error, "an Xbox 360 program (.xex)");
    if (file->size < 2 || memcmp(file->data, "MZ", 2) != 0)
        return fail_not_pe(error);
    cursor_seek(file, DOS_HEADER_POINTER);
    cursor_seek(file, cursor_u32(file));
    const guint8 *mark = cursor_take(file, 4);
    if (!mark)
        return fail_cut_short(error);
    return memcmp(mark, "PE\0\0", 4) == 0 || fail_not_pe(error);
}

/* One that the header does not have is empty. */
static Directory read_directory(Cursor optional, guint index)
{
    Directory directory = {0};
    cursor_seek(&optional, OPTIONAL_DIRECTORY_COUNT);
    if (index < cursor_u32(&optional)) {
        cursor_seek(&optional, OPTIONAL_DIRECTORIES + 8 * index);
        directory.address = cursor_u32(&optional);
        directory.size = cursor_u32(&optional);
    }
    return directory;
}

static gboolean read_sections(Pe *pe, Cursor *file, guint count, Directory resources,
                              GError **error)
{
    guint64 code_size = 0;
    for (guint i = 0; i < count; i++) {
        cursor_take(file, 12); /* the name, and the size in memory */
        guint32 address = cursor_u32(file);
        guint32 size = cursor_u32(file);
        guint32 start = cursor_u32(file);
        cursor_take(file, 12); /* relocations and line numbers */
        guint32 flags = cursor_u32(file);
        if (file->failed || (size > 0 && (guint64)start + size > file->size))
            return fail_cut_short(error);
        if (size == 0)
            continue;

        PeRange range = {start, start + size};
        if (flags & SECTION_EXECUTABLE) {
            g_array_append_val(pe->code, range);
            code_size += size;
        }
        if (resources.size > 0 && resources.address - address < size)
            pe->resources = range;
    }
    /* Thousands of sections over the same bytes would each be searched. */
    return code_size <= file->size || fail_corrupt(error, "the program's sections overlap");
}

gboolean pe_parse(Pe *pe, const guint8 *data, gsize size, GError **error)
{
    Cursor file = cursor_over(data, size, ORDER_LITTLE);
    if (!find_header(&file, error))
        return FALSE;

    guint16 machine = cursor_u16(&file);
    guint16 n_sections = cursor_u16(&file);
    cursor_take(&file, 12); /* the time and the symbol table */
    guint16 optional_size = cursor_u16(&file);
    cursor_u16(&file);
    pe->checksum_at = (guint32)file.at + OPTIONAL_CHECKSUM;
    Cursor optional = cursor_over(cursor_take(&file, optional_size), optional_size, ORDER_LITTLE);
    if (file.failed)
        return fail_cut_short(error);

    guint16 magic = cursor_u16(&optional);
    if (magic == MAGIC_32_BIT)
        return fail_unsupported(error, "a 32-bit program");
    if (magic != MAGIC_64_BIT || optional_size < OPTIONAL_DIRECTORIES)
        return fail_corrupt(error, "the program's header is damaged");
    if (machine != MACHINE_X64)
        return fail_unsupported(error, "a program for another kind of processor");

    /* Certificates end the file, outside all sections, and their address is a file offset. */
    Directory certificates = read_directory(optional, DIRECTORY_CERTIFICATES);
    if (certificates.size > 0 && (guint64)certificates.address + certificates.size > size)
        return fail_cut_short(error);

    pe->code = g_array_new(FALSE, FALSE, sizeof(PeRange));
    return read_sections(pe, &file, n_sections, read_directory(optional, DIRECTORY_RESOURCES),
                         error);
}

void pe_clear(Pe *pe)
{
    g_clear_pointer(&pe->code, g_array_unref);
}

char *pe_version(const Pe *pe, const guint8 *data)
{
    /* The block's name in UTF-16, padding, and the mark of its fixed part. Looking for these spares
     * a walk through the resource tree. */
    static const char key[] =
        "V\0S\0_\0V\0E\0R\0S\0I\0O\0N\0_\0I\0N\0F\0O\0\0\0\0\0\xBD\x04\xEF\xFE";
    const gsize length = sizeof key - 1;
    for (gsize at = pe->resources.start; at + length + 12 <= pe->resources.end; at += 2) {
        if (data[at] != 'V' || memcmp(data + at, key, length) != 0)
            continue;
        guint32 high = load_u32(data + at + length + 4, ORDER_LITTLE);
        guint32 low = load_u32(data + at + length + 8, ORDER_LITTLE);
        return g_strdup_printf("%u.%u.%u.%u", high >> 16, high & 0xFFFF, low >> 16, low & 0xFFFF);
    }
    return NULL;
}

void pe_mend_checksum(const Pe *pe, guint8 *data, gsize size)
{
    guint8 *field = data + pe->checksum_at;
    if (load_u32(field, ORDER_LITTLE) == 0)
        return;
    store_u32(field, 0, ORDER_LITTLE);
    guint64 sum = size % 2 ? data[size - 1] : 0;
    for (gsize at = 0; at + 2 <= size; at += 2)
        sum += load_u16(data + at, ORDER_LITTLE);
    while (sum > 0xFFFF)
        sum = (sum & 0xFFFF) + (sum >> 16);
    store_u32(field, (guint32)(sum + size), ORDER_LITTLE);
}
