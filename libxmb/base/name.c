#include "base/name.h"

#include "base/fail.h"

#include <string.h>

#define MAX_PART_LENGTH 255
#define MAX_PARTS 256

static gboolean is_device(const char *part, gsize length)
{
    char first = (char)(*part | 0x20);
    if (first != 'a' && first != 'c' && first != 'l' && first != 'n' && first != 'p')
        return FALSE;
    /* Windows takes `nul.txt` and `nul .txt` for the device, too. */
    const char *dot = memchr(part, '.', length);
    length = dot ? (gsize)(dot - part) : length;
    while (length && part[length - 1] == ' ')
        length--;

    static const char *const DEVICES[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    for (gsize i = 0; i < G_N_ELEMENTS(DEVICES); i++)
        if (length == strlen(DEVICES[i]) && first == *DEVICES[i] &&
            g_ascii_strncasecmp(part, DEVICES[i], length) == 0)
            return TRUE;
    if (length < 4 ||
        (g_ascii_strncasecmp(part, "com", 3) != 0 && g_ascii_strncasecmp(part, "lpt", 3) != 0))
        return FALSE;
    /* The superscript digits one to three count as digits. */
    return (length == 4 && g_ascii_isdigit(part[3])) ||
           (length == 5 && part[3] == '\xC2' && strchr("\xB9\xB2\xB3", part[4]));
}

/* Each ends a part: the two slashes, and what Windows forbids. */
static const guint8 ENDS_PART[256] = {
    ['/'] = 1, ['\\'] = 1, [':'] = 1, ['<'] = 1, ['>'] = 1,
    ['"'] = 1, ['|'] = 1,  ['?'] = 1, ['*'] = 1,
};

static gsize part_length(const char *part)
{
    gsize length = 0;
    while ((guchar)part[length] >= ' ' && !ENDS_PART[(guchar)part[length]])
        length++;
    return length;
}

static const char *part_fault(const char *part, gsize length)
{
    char next = part[length];
    if (next == ':')
        return "`:` would name a drive or a stream";
    if (next && next != '/' && next != '\\')
        return "it has a character that Windows does not allow in a name";
    if (length == 0)
        return "it is empty, starts at the root or has an empty part";
    if (length == 2 && part[0] == '.' && part[1] == '.')
        return "`..` would lead out of the folder";
    if (part[length - 1] == '.' || part[length - 1] == ' ')
        return "a part of it ends in a dot or a blank";
    if (is_device(part, length))
        return "Windows keeps that name for a device";
    return length > MAX_PART_LENGTH ? "a part of it is longer than 255 bytes" : NULL;
}

gboolean name_check(const char *name, GError **error)
{
    const char *part = name;
    for (guint count = 1;; count++) {
        gsize length = part_length(part);
        const char *fault =
            count > MAX_PARTS ? "it is more than 256 folders deep" : part_fault(part, length);
        if (fault)
            return fail(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%.300s: unsafe name: %s", name,
                        fault);
        if (!part[length])
            return TRUE;
        part += length + 1;
    }
}

char *name_fold(const char *name)
{
    /* Of a known length and without branches, so that the compiler takes many bytes a step. */
    gsize length = strlen(name);
    char *folded = g_malloc(length + 1);
    guchar seen = 0;
    for (gsize i = 0; i <= length; i++) {
        guchar c = (guchar)name[i];
        seen |= c;
        folded[i] = (char)(c == '/' ? '\\' : c + ((guchar)(c - 'A') < 26 ? 'a' - 'A' : 0));
    }
    if (seen < 0x80 || !g_utf8_validate(folded, -1, NULL))
        return folded;

    /* A character at a time, since g_utf8_strdown follows the locale. */
    GString *wide = g_string_new(NULL);
    for (const char *at = folded; *at; at = g_utf8_next_char(at))
        g_string_append_unichar(wide, g_unichar_tolower(g_utf8_get_char(at)));
    g_free(folded);
    return g_string_free(wide, FALSE);
}

char *name_key(const char *name)
{
    char *key = name_fold(name);
    if (name_has_ending(key, ".xmb"))
        key[strlen(key) - strlen(".xmb")] = '\0';
    return key;
}

gboolean name_has_ending(const char *name, const char *ending)
{
    gsize length = strlen(name);
    gsize wanted = strlen(ending);
    return length >= wanted && g_ascii_strcasecmp(name + length - wanted, ending) == 0;
}

char *name_without_ending(const char *name, const char *ending)
{
    return g_strndup(name, strlen(name) - (name_has_ending(name, ending) ? strlen(ending) : 0));
}

const char *name_last_part(const char *name)
{
    const char *at = name + strlen(name);
    while (at > name && at[-1] != '/' && at[-1] != '\\')
        at--;
    return at;
}
