#include <xmb/core.h>

#include <string.h>

G_DEFINE_QUARK(xmb_error, xmb_error)

const char *xmb_version(void)
{
    return ERAKIT_VERSION;
}

/* Reads `:NUMBER` at `*at` and steps over it. Gives 0, and stays, if that is not there. */
static guint take_number(const char **at)
{
    if (**at != ':' || !g_ascii_isdigit((*at)[1]))
        return 0;
    char *end = NULL;
    guint64 number = g_ascii_strtoull(*at + 1, &end, 10);
    *at = end;
    return (guint)MIN(number, G_MAXUINT);
}

char *xmb_message_locate(const char *message, guint *line, guint *column)
{
    const char *end = strstr(message, ": ");
    for (const char *colon = strchr(message, ':'); end && colon < end;
         colon = strchr(colon + 1, ':')) {
        const char *at = colon;
        *line = take_number(&at);
        *column = take_number(&at);
        if (*line && at == end)
            return g_strndup(message, colon - message);
    }
    *line = *column = 0;
    return NULL;
}
