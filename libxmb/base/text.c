#include "base/text.h"

#include "base/cursor.h"
#include "base/fail.h"

#include <string.h>

#define BOM 0xFEFF

/* Windows-1252 from 0x80 to 0x9F. Its five gaps map to themselves, as Windows has it, so that any
 * bytes survive a round trip. The rest is Latin-1. */
static const guint16 WINDOWS_1252[32] = {
    0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178,
};

gboolean text_is_ascii(const char *text, gsize length)
{
    guint64 seen = 0;
    gsize i = 0;
    /* Four words a step, so that each does not wait for the one before. */
    for (const guint8 *at = (const guint8 *)text; i + 32 <= length; i += 32, at += 32)
        seen |= load_u64(at, ORDER_LITTLE) | load_u64(at + 8, ORDER_LITTLE) |
                load_u64(at + 16, ORDER_LITTLE) | load_u64(at + 24, ORDER_LITTLE);
    for (; i + 8 <= length; i += 8)
        seen |= load_u64((const guint8 *)text + i, ORDER_LITTLE);
    for (; i < length; i++)
        seen |= (guchar)text[i];
    return (seen & G_GUINT64_CONSTANT(0x8080808080808080)) == 0;
}

/* g_utf8_validate stops at a NUL, which is no reason to take a file for another encoding. */
static gboolean is_utf8(const char *text, gsize length)
{
    const char *end = text + length;
    if (text_is_ascii(text, length))
        return TRUE;
    while (!g_utf8_validate_len(text, end - text, &text))
        if (*text++ != '\0')
            return FALSE;
    return TRUE;
}

static TextForm detect(const guint8 *data, gsize size)
{
    if (size >= 2) {
        guint16 first = load_u16(data, ORDER_LITTLE);
        if (first == BOM || (data[0] && !data[1] && size % 2 == 0))
            return (TextForm){TEXT_UTF16_LE, first == BOM};
        first = load_u16(data, ORDER_BIG);
        if (first == BOM || (!data[0] && data[1] && size % 2 == 0))
            return (TextForm){TEXT_UTF16_BE, first == BOM};
    }
    gboolean bom = size >= 3 && memcmp(data, "\xEF\xBB\xBF", 3) == 0;
    return (TextForm){is_utf8((const char *)data, size) ? TEXT_UTF8 : TEXT_WINDOWS_1252, bom};
}

static gboolean decode_utf16(GString *text, Cursor cursor, GError **error)
{
    guint line = 1;
    while (cursor_left(&cursor)) {
        gunichar c = cursor_u16(&cursor);
        if (c >= 0xD800 && c < 0xDC00) {
            gunichar low = cursor_u16(&cursor);
            if (low >= 0xDC00 && low < 0xE000)
                c = 0x10000 + ((c - 0xD800) << 10) + (low - 0xDC00);
        }
        if (cursor.failed || !g_unichar_validate(c))
            return fail(error, G_CONVERT_ERROR, G_CONVERT_ERROR_ILLEGAL_SEQUENCE,
                        "its UTF-16 text is broken on line %u; save it again as UTF-8", line);
        line += c == '\n';
        g_string_append_unichar(text, c);
    }
    return TRUE;
}

static ByteOrder order_of(TextEncoding encoding)
{
    return encoding == TEXT_UTF16_BE ? ORDER_BIG : ORDER_LITTLE;
}

static gboolean is_utf16(TextEncoding encoding)
{
    return encoding == TEXT_UTF16_LE || encoding == TEXT_UTF16_BE;
}

GString *text_decode(const void *data, gsize size, TextForm *form, GError **error)
{
    const guint8 *bytes = size ? data : (const guint8 *)"";
    TextForm found = detect(bytes, size);
    if (form)
        *form = found;
    gsize start = !found.bom ? 0 : is_utf16(found.encoding) ? 2 : 3;
    bytes += start;
    size -= start;

    g_autoptr(GString) text = g_string_sized_new(size);
    if (found.encoding == TEXT_UTF8) {
        g_string_append_len(text, (const char *)bytes, (gssize)size);
    } else if (found.encoding == TEXT_WINDOWS_1252) {
        for (gsize i = 0; i < size; i++)
            g_string_append_unichar(text,
                                    bytes[i] >> 5 == 4 ? WINDOWS_1252[bytes[i] & 31] : bytes[i]);
    } else if (!decode_utf16(text, cursor_over(bytes, size, order_of(found.encoding)), error)) {
        return NULL;
    }
    return g_steal_pointer(&text);
}

static void append_utf16(GString *out, gunichar c, ByteOrder order)
{
    guint8 units[4];
    if (c < 0x10000) {
        store_u16(units, (guint16)c, order);
    } else {
        store_u16(units, (guint16)(0xD800 + ((c - 0x10000) >> 10)), order);
        store_u16(units + 2, (guint16)(0xDC00 + (c & 0x3FF)), order);
    }
    g_string_append_len(out, (const char *)units, c < 0x10000 ? 2 : 4);
}

static gboolean append_windows_1252(GString *out, gunichar c, GError **error)
{
    gunichar byte = c >> 5 == 4 ? G_MAXUINT32 : c;
    for (guint i = 0; c >= 0x80 && i < G_N_ELEMENTS(WINDOWS_1252); i++)
        if (WINDOWS_1252[i] == c)
            byte = 0x80 + i;
    if (byte > 0xFF)
        return fail(error, G_CONVERT_ERROR, G_CONVERT_ERROR_ILLEGAL_SEQUENCE,
                    "its encoding, Windows-1252, has no character U+%04X; save it as UTF-8", c);
    g_string_append_c(out, (char)byte);
    return TRUE;
}

GBytes *text_encode(const char *text, gsize length, TextForm form, GError **error)
{
    g_autoptr(GString) out = g_string_sized_new(length + 3);
    if (form.bom && is_utf16(form.encoding))
        append_utf16(out, BOM, order_of(form.encoding));
    else if (form.bom)
        g_string_append_unichar(out, BOM);

    if (form.encoding == TEXT_UTF8) {
        g_string_append_len(out, text, (gssize)length);
        return g_string_free_to_bytes(g_steal_pointer(&out));
    }
    for (const char *at = text; at < text + length; at = g_utf8_next_char(at)) {
        if (is_utf16(form.encoding))
            append_utf16(out, g_utf8_get_char(at), order_of(form.encoding));
        else if (!append_windows_1252(out, g_utf8_get_char(at), error))
            return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&out));
}

char *text_printable(const char *text, gboolean keep_lines)
{
    GString *out = g_string_sized_new(strlen(text));
    while (*text) {
        gunichar c = g_utf8_get_char_validated(text, -1);
        gboolean layout = c == '\n' || c == '\t' || (c == '\r' && text[1] == '\n');
        /* Characters that reverse the text's direction can disguise a name as well. */
        gboolean reverses = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        if (!g_unichar_validate(c) || reverses ||
            (g_unichar_iscntrl(c) && !(keep_lines && layout))) {
            g_string_append_printf(out, "\\x%02X", (guchar)*text++);
        } else {
            g_string_append_unichar(out, c);
            text = g_utf8_next_char(text);
        }
    }
    return g_string_free(out, FALSE);
}

gsize text_cut_length(const char *text, gsize most)
{
    gsize length = strnlen(text, most);
    while (length > 0 && ((guchar)text[length] & 0xC0U) == 0x80U)
        length--;
    return length;
}

int text_compare_elements(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

int text_compare_keys(gconstpointer a, gconstpointer b, gpointer unused)
{
    return strcmp(a, b);
}
