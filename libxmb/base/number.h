/* Numbers as text, the same in every locale. */
#pragma once

#include <glib.h>

/* Room for any finite double written without an exponent. */
#define NUMBER_TEXT_SIZE 352

/* Each writes the shortest decimal that reads back as the same value, without an exponent and with
 * a NUL after it, and returns its length. What is not finite becomes `NaN`, `Infinity` or
 * `-Infinity`. */
gsize number_format_float(char *out, float value);
gsize number_format_double(char *out, double value);
gsize number_format_integer(char *out, gint64 value);
/* `magnitude` divided by 10 to the power of `decimals`, without trailing zeros or a bare point. */
gsize number_format_scaled(char *out, gboolean negative, guint64 magnitude, guint decimals);

/* Each reads all of `text` as a whole number from `least` to `most`; only the second takes a sign.
 * GLib 2.74's g_ascii_string_to_unsigned and _signed can refuse a good number when another thread
 * runs: they take the errno of a contended lock for a failure. */
gboolean number_parse_unsigned(const char *text, guint base, guint64 least, guint64 most,
                               guint64 *value);
gboolean number_parse_signed(const char *text, gint64 least, gint64 most, gint64 *value);
