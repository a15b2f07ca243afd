#include "merge/summary.h"

#include "base/text.h"

#include <string.h>

enum {
    LONGEST_VALUE = 200,
    LEAD_IN = 40,
};

static gsize character_start(const char *text, gsize at)
{
    while (at > 0 && ((guchar)text[at] & 0xC0U) == 0x80U)
        at--;
    return at;
}

char *summary_value_against(const char *value, const char *other)
{
    gsize common = 0;
    while (other && value[common] && value[common] == other[common])
        common++;
    gsize from = common > LONGEST_VALUE - LEAD_IN ? character_start(value, common - LEAD_IN) : 0;
    gsize to = character_start(value, from + strnlen(value + from, LONGEST_VALUE));

    g_autofree char *part = g_strndup(value + from, to - from);
    g_autofree char *shown = text_printable(part, FALSE);
    gboolean faint = !*value || *value == ' ' || (!value[to] && value[to - 1] == ' ');
    const char *quote = faint ? "\"" : "";
    return g_strconcat(quote, from ? "..." : "", shown, value[to] ? "..." : "", quote, NULL);
}

char *summary_value(const char *value)
{
    return summary_value_against(value, NULL);
}

char *summary_size(guint64 size)
{
    return g_strdup_printf("%" G_GUINT64_FORMAT " byte%s", size, size == 1 ? "" : "s");
}
