/* What the other files need to know of a .ecfdef listing. */
#pragma once

#include <glib.h>

/* The path that era_ecf_pack writes by default. */
char *ecfdef_default_output(const char *listing, GError **error);
