#include "base/text.h"

#include "base/cursor.h"
#include "base/fail.h"

#include <string.h>

#define BOM 0xFEFF

static const struct {
    const char *name;
    const char *bom;
} ENCODINGS[] = {
    [TEXT_UTF8] = {"UTF-8", "\xEF\xBB\xBF"},
    [TEXT_UTF16_LE] = {"UTF-16LE", "\xFF\xFE"},
    [TEXT_UTF16_BE] = {"UTF-16BE", "\xFE\xFF"},
    /* An editor that knows no better adds such bytes to a UTF-8 file, and keeps its BOM. */
    [TEXT_WINDOWS_1252] = {"Windows-1252", "\xEF\xBB\xBF"},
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

/* Windows maps the five unused bytes of Windows-1252 to the control characters of their numbers, so
 * that a comment in another code page does no harm. iconv refuses them. */
static gboolean is_unused_byte(gunichar c)
{
    return c == 0x81 || c == 0x8D || c == 0x8F || c == 0x90 || c == 0x9D;
}

/* Appends the text at `*at` in another encoding, and leaves `*at` at the first character that will
 * not convert. Fails only where the system lacks the encoding. */
static gboolean convert(GString *out, TextEncoding to, TextEncoding from, const char **at,
                        const char *end, GError **error)
{
    gsize left = end - *at;
    if (to == from) {
        g_string_append_len(out, *at, (gssize)left);
        *at = end;
        return TRUE;
    }
    GIConv converter = g_iconv_open(ENCODINGS[to].name, ENCODINGS[from].name);
    if (GPOINTER_TO_SIZE(converter) == G_MAXSIZE)
        return fail(error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION,
                    "this system cannot convert %s to %s", ENCODINGS[from].name,
                    ENCODINGS[to].name);
    gsize room = 3 * left;
    g_string_set_size(out, out->len + room);
    char *next = out->str + out->len - room;
    while (g_iconv(converter, (char **)at, &left, &next, &room) == G_MAXSIZE) {
        gboolean reading = from == TEXT_WINDOWS_1252;
        gunichar c = reading ? (guchar) * *at : to == TEXT_WINDOWS_1252 ? g_utf8_get_char(*at) : 0;
        if (!is_unused_byte(c))
            break;
        if (reading)
            next += g_unichar_to_utf8(c, next);
        else
            *next++ = (char)c;
        *at += reading ? 1 : 2;
        left = end - *at;
        room = out->str + out->len - next;
    }
    g_iconv_close(converter);
    g_string_truncate(out, next - out->str);
    return TRUE;
}

GString *text_decode(const void *data, gsize size, TextForm *form, GError **error)
{
    const char *at = size ? data : "";
    const char *end = at + size;
    TextForm found = detect((const guint8 *)at, size);
    if (form)
        *form = found;
    at += found.bom ? strlen(ENCODINGS[found.encoding].bom) : 0;

    g_autoptr(GString) text = g_string_sized_new(size);
    if (!convert(text, TEXT_UTF8, found.encoding, &at, end, error))
        return NULL;
    if (at == end)
        return g_steal_pointer(&text);
    guint line = 1;
    for (gsize i = 0; i < text->len; i++)
        line += text->str[i] == '\n';
    return fail_null(error, G_CONVERT_ERROR, G_CONVERT_ERROR_ILLEGAL_SEQUENCE,
                     "its UTF-16 text is broken on line %u; save it again as UTF-8", line);
}

GBytes *text_encode(const char *text, gsize length, TextForm form, GError **error)
{
    g_autoptr(GString) out = g_string_new(form.bom ? ENCODINGS[form.encoding].bom : "");
    const char *end = text + length;
    if (!convert(out, form.encoding, TEXT_UTF8, &text, end, error))
        return NULL;
    if (text < end)
        return fail_null(error, G_CONVERT_ERROR, G_CONVERT_ERROR_ILLEGAL_SEQUENCE,
                         "its encoding, %s, has no character U+%04X; save it as UTF-8",
                         ENCODINGS[form.encoding].name, g_utf8_get_char(text));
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
