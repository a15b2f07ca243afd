/* Handing an address to the program that the system has for it. */
#pragma once

#include <glib.h>

/* It does not wait for that program. */
gboolean launch_uri(const char *uri, GError **error);
