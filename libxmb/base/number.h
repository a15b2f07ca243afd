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
