#include "merge/summary.h"

#include "base/number.h"
#include "base/text.h"

#include <string.h>
#include <xmb/document.h>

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

char *summary_for_players(const char *value)
{
    g_autofree char *line = g_strndup(value, text_cut_length(value, (gsize)2 * LONGEST_VALUE));
    char shortest[NUMBER_TEXT_SIZE];
    number_format_float(shortest,
                        (float)CLAMP(g_ascii_strtod(line, NULL), -G_MAXFLOAT, G_MAXFLOAT));
    if (strlen(shortest) < strlen(line) && xmb_value_same(shortest, line))
        return g_strdup(shortest);
    return summary_value_against(g_strdelimit(line, "\r\n\t", ' '), NULL);
}
