/* Setting an error and failing in one statement: `return fail(error, ...);` */
#pragma once

#include <glib.h>

/* Macros, so that the compiler and the analyser see the value. */
#define fail(error, domain, code, ...) (g_set_error(error, domain, code, __VA_ARGS__), FALSE)
#define fail_null(error, domain, code, ...) (g_set_error(error, domain, code, __VA_ARGS__), NULL)
