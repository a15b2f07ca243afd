/* Bytes as hexadecimal text. */
#pragma once

#include <glib.h>

static inline void hex_encode(const guint8 *data, gsize size, GString *text)
{
    for (gsize i = 0; i < size; i++) {
        g_string_append_c(text, "0123456789ABCDEF"[data[i] >> 4]);
        g_string_append_c(text, "0123456789ABCDEF"[data[i] & 15]);
    }
}

/* Appends the bytes. Blanks and line breaks may stand between them. */
static inline gboolean hex_decode(const char *text, GByteArray *bytes)
{
    for (; *text; text++) {
        if (g_ascii_isspace(*text))
            continue;
        if (!g_ascii_isxdigit(text[0]) || !g_ascii_isxdigit(text[1]))
            return FALSE;
        guint8 byte = (guint8)(g_ascii_xdigit_value(text[0]) * 16 + g_ascii_xdigit_value(text[1]));
        g_byte_array_append(bytes, &byte, 1);
        text++;
    }
    return TRUE;
}
