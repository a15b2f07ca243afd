/* Hashes for tables whose keys come from files.
 *
 * Anyone can write a million names on which g_str_hash agrees, and a table of those takes hours to
 * fill. These differ from run to run, so never let a result depend on a table's order. */
#pragma once

#include <glib.h>

guint hash_data(const void *data, gsize size);
/* In place of g_str_hash. */
guint hash_string(gconstpointer string);
