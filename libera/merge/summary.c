#include "merge/summary.h"

#include "base/text.h"

#include <string.h>

enum {
    LONGEST_VALUE = 200,
    LEAD_IN = 40,
};

char *summary_value_against(const char *value, const char *other)
{
    gsize common = 0;
    while (other && value[common] && value[common] == other[common])
        common++;
    gsize from = common > LONGEST_VALUE - LEAD_IN ? text_cut_length(value, common - LEAD_IN) : 0;
    gsize to = from + text_cut_length(value + from, LONGEST_VALUE);

    g_autofree char *part = g_strndup(value + from, to - from);
    g_autofree char *shown = text_printable(part, FALSE);
    gboolean faint = !*value || *value == ' ' || (!value[to] && value[to - 1] == ' ');
    const char *quote = faint ? "\"" : "";
    return g_strconcat(quote, from ? "..." : "", shown, value[to] ? "..." : "", quote, NULL);
}

char *summary_size(guint64 size)
{
    return g_strdup_printf("%" G_GUINT64_FORMAT " byte%s", size, size == 1 ? "" : "s");
}
