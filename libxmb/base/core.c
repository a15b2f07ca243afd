#include <xmb/core.h>

#include "base/fail.h"

#include <string.h>

static void set_kind(GError *error)
{
    static const char *const KINDS[] = {
        [XMB_ERROR_CORRUPT] = "corrupt", [XMB_ERROR_MALFORMED] = "malformed",
        [XMB_ERROR_LIMIT] = "limit",     [XMB_ERROR_UNSUPPORTED] = "unsupported",
        [XMB_ERROR_INVALID] = "invalid", [XMB_ERROR_NO_MATCH] = "no-match",
    };
    fail_init(error, KINDS, G_N_ELEMENTS(KINDS));
}

GQuark xmb_error_quark(void)
{
    static gsize quark;
    if (g_once_init_enter(&quark))
        g_once_init_leave(&quark, fail_register_domain("xmb_error", set_kind));
    return (GQuark)quark;
}

static const char *file_error_kind(int code)
{
    switch (code) {
    case G_FILE_ERROR_EXIST:
        return "exists";
    case G_FILE_ERROR_NOENT:
        return "no-such-file";
    case G_FILE_ERROR_NOTDIR:
        return "not-a-folder";
    case G_FILE_ERROR_ISDIR:
        return "not-a-file";
    case G_FILE_ERROR_NOSPC:
        return "disk-full";
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
    case G_FILE_ERROR_ROFS:
        return "not-allowed";
    case G_FILE_ERROR_TXTBSY:
        return "in-use";
    default:
        return "failed";
    }
}

const char *xmb_error_kind(const GError *error)
{
    const FailFields *fields = fail_fields(error);
    return fields                          ? fields->kind
           : error->domain == G_FILE_ERROR ? file_error_kind(error->code)
                                           : "failed";
}

/* G_FILE_ERROR is GLib's domain and has no room for fields, but each of ours starts with its path.
 * That may hold ": " itself, as in `Halo Wars: Definitive Edition/root.era`. */
static const char *find_path_end(const GError *error)
{
    const char *end = error->domain == G_FILE_ERROR ? strstr(error->message, ": ") : NULL;
    for (const char *next; end && (next = strstr(end + 2, ": ")); end = next)
        if (!memchr(end, G_DIR_SEPARATOR, next - end))
            break;
    return end;
}

char *xmb_error_locate(const GError *error, guint *line, guint *column)
{
    const FailFields *fields = fail_fields(error);
    if (line)
        *line = fields ? fields->line : 0;
    if (column)
        *column = fields ? fields->column : 0;
    if (fields)
        return g_strdup(fields->file);
    const char *end = find_path_end(error);
    return end ? g_strndup(error->message, end - error->message) : NULL;
}

const char *xmb_error_cause(const GError *error)
{
    const FailFields *fields = fail_fields(error);
    if (fields)
        return error->message + strnlen(error->message, fields->cause);
    const char *end = find_path_end(error);
    return end ? end + 2 : error->message;
}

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
