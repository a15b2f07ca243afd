#include "base/fail.h"

#include <string.h>

/* GLib keeps the fields of an extended error just before it, in whole pairs of words. */
#define ALIGNMENT (2 * sizeof(gsize))
#define FIELDS_SIZE ((sizeof(FailFields) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT)

/* Each library has its own copy of this file, so the domains are known by their names. */
static gboolean has_fields(GQuark domain)
{
    static const char *const DOMAINS[] = {"xmb_error", "era_error", "patcher_error", NULL};
    return g_strv_contains(DOMAINS, g_quark_to_string(domain));
}

FailFields *fail_fields(const GError *error)
{
    return has_fields(error->domain) ? G_STRUCT_MEMBER_P(error, -(gssize)FIELDS_SIZE) : NULL;
}

static void copy_fields(const GError *from, GError *to)
{
    FailFields *fields = fail_fields(to);
    *fields = *fail_fields(from);
    fields->file = g_strdup(fields->file);
}

static void clear_fields(GError *error)
{
    g_free(fail_fields(error)->file);
}

GQuark fail_register_domain(const char *name, GErrorInitFunc set_kind)
{
    return g_error_domain_register(name, sizeof(FailFields), set_kind, copy_fields, clear_fields);
}

void fail_init(GError *error, const char *const *kinds, gsize count)
{
    *fail_fields(error) =
        (FailFields){.kind = (gsize)error->code < count ? kinds[error->code] : "failed"};
}

static void take_place(FailFields *fields, const char *format, va_list arguments)
{
    static const char *const PLACES[] = {"%s: ", "%s:%u: ", "%s:%u:%u: "};
    for (gsize numbers = 0; numbers < G_N_ELEMENTS(PLACES); numbers++) {
        if (!g_str_has_prefix(format, PLACES[numbers]))
            continue;
        const char *file = va_arg(arguments, const char *);
        fields->file = g_utf8_make_valid(file ? file : "(null)", -1);
        fields->line = numbers > 0 ? va_arg(arguments, guint) : 0;
        fields->column = numbers > 1 ? va_arg(arguments, guint) : 0;
        g_autofree char *place =
            g_strdup_printf(PLACES[numbers], fields->file, fields->line, fields->column);
        fields->cause = strlen(place);
    }
}

char *fail_make_message(FailFields *fields, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    take_place(fields, format, copy);
    va_end(copy);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    return g_utf8_make_valid(message, -1);
}

/* Takes `place->file`. */
static void set_place(FailFields *fields, FailFields *place)
{
    g_free(fields->file);
    place->kind = fields->kind;
    *fields = *place;
}

void fail_set_kind(GError **error, GQuark domain, int code, const char *kind, const char *format,
                   ...)
{
    if (!error)
        return;
    FailFields place = {0};
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = fail_make_message(&place, format, arguments);
    va_end(arguments);
    GError *made = g_error_new_literal(domain, code, message);
    FailFields *fields = fail_fields(made);
    if (fields)
        set_place(fields, &place);
    else
        g_free(place.file);
    if (fields && kind)
        fields->kind = kind;
    g_propagate_error(error, made);
}

void fail_prefix(GError **error, const char *format, ...)
{
    if (!error || !*error)
        return;
    FailFields place = {0};
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *prefix = fail_make_message(&place, format, arguments);
    va_end(arguments);
    g_prefix_error_literal(error, prefix);
    FailFields *fields = fail_fields(*error);
    if (fields && place.file && !fields->line) {
        set_place(fields, &place);
        return;
    }
    if (fields && fields->file)
        fields->cause += strlen(prefix);
    g_free(place.file);
}

void fail_append(GError **error, const char *format, ...)
{
    if (!error || !*error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *rest = g_utf8_make_valid(raw, -1);
    g_autofree char *start = (*error)->message;
    (*error)->message = g_strconcat(start, rest, NULL);
}
