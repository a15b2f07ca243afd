/* Text files as people save them. */
#pragma once

#include <glib.h>

typedef enum {
    TEXT_UTF8, /* ASCII too */
    TEXT_UTF16_LE,
    TEXT_UTF16_BE,
    TEXT_WINDOWS_1252,
} TextEncoding;

typedef struct {
    TextEncoding encoding;
    gboolean bom;
} TextForm;

/* Tells the encoding by content: a BOM, else UTF-16's zeros, else valid UTF-8, else Windows-1252.
 * Returns the text as UTF-8, without the BOM and with its line ends as they are. Fails, with a
 * G_CONVERT_ERROR, for broken UTF-16. The text may hold NULs. */
GString *text_decode(const void *data, gsize size, TextForm *form, GError **error);

/* The reverse: decoding and encoding gives the same bytes. Fails, with a G_CONVERT_ERROR, for a
 * character that Windows-1252 lacks. */
GBytes *text_encode(const char *text, gsize length, TextForm form, GError **error);

gboolean text_is_ascii(const char *text, gsize length);

/* Valid UTF-8 that is safe on a terminal: control characters and stray bytes become `\x1B` and the
 * like. Line breaks and tabs stay only with `keep_lines`. */
char *text_printable(const char *text, gboolean keep_lines);

/* How many bytes of `text` are left if it is cut after at most `most`, between two characters. It
 * takes no longer for a huge text. */
gsize text_cut_length(const char *text, gsize most);

/* By bytes: for g_ptr_array_sort of strings, and for a GTree whose keys are strings. */
int text_compare_elements(gconstpointer a, gconstpointer b);
int text_compare_keys(gconstpointer a, gconstpointer b, gpointer unused);
