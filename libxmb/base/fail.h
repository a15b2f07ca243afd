/* Setting an error and failing in one statement: `return fail(error, ...);`
 *
 * An error carries its place and its kind as fields. The place comes from the arguments: a format
 * that starts with "%s: ", "%s:%u: " or "%s:%u:%u: " gives the file, the line and the column. So
 * start a format in that way only with a file.
 *
 * A kind is a literal such as "no-such-map", by which a front end adds its own advice. Without one,
 * an error has the kind of its code. */
#pragma once

#include <glib.h>

/* Like g_set_error, but the message is always valid UTF-8, though a name in it was cut short with
 * `%.60s` or came from a damaged file. `kind` may be NULL. A G_FILE_ERROR has no room for fields,
 * so it always has the kind of its code. */
void fail_set_kind(GError **error, GQuark domain, int code, const char *kind, const char *format,
                   ...) G_GNUC_PRINTF(5, 6);

/* Macros, so that the compiler and the analyser see the value. */
#define fail_set(error, domain, code, ...) fail_set_kind(error, domain, code, NULL, __VA_ARGS__)
#define fail(error, domain, code, ...) (fail_set(error, domain, code, __VA_ARGS__), FALSE)
#define fail_null(error, domain, code, ...) (fail_set(error, domain, code, __VA_ARGS__), NULL)
#define fail_kind(error, domain, code, kind, ...)                                                  \
    (fail_set_kind(error, domain, code, kind, __VA_ARGS__), FALSE)
#define fail_kind_null(error, domain, code, kind, ...)                                             \
    (fail_set_kind(error, domain, code, kind, __VA_ARGS__), NULL)

/* Use this for g_prefix_error. A place at the start of `format` becomes the error's, unless the
 * error has a line already. */
void fail_prefix(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Adds to the end of the message, and keeps the fields. */
void fail_append(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* For the code that defines a domain, or makes notes. */

typedef struct {
    char *file; /* or NULL */
    guint line;
    guint column;
    const char *kind;
    gsize cause; /* where the message goes on after the place */
} FailFields;

/* Formats a message, and puts its place into `fields`. The caller frees it and `fields->file`. */
char *fail_make_message(FailFields *fields, const char *format, va_list arguments)
    G_GNUC_PRINTF(2, 0);
/* Registers a domain whose errors have fields; once. `set_kind` calls fail_init. */
GQuark fail_register_domain(const char *name, GErrorInitFunc set_kind);
/* Gives a new error the kind of its code, out of `count`. */
void fail_init(GError *error, const char *const *kinds, gsize count);
/* NULL for an error of another domain. */
FailFields *fail_fields(const GError *error);
