/* Setting an error and failing in one statement: `return fail(error, ...);` */
#pragma once

#include <glib.h>

/* Like g_set_error, but the message is always valid UTF-8, though a name in it was cut short with
 * `%.60s` or came from a damaged file. */
void fail_set(GError **error, GQuark domain, int code, const char *format, ...) G_GNUC_PRINTF(4, 5);

/* Macros, so that the compiler and the analyser see the value. */
#define fail(error, domain, code, ...) (fail_set(error, domain, code, __VA_ARGS__), FALSE)
#define fail_null(error, domain, code, ...) (fail_set(error, domain, code, __VA_ARGS__), NULL)
