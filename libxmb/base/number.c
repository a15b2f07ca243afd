#include "base/number.h"

#include <math.h>
#include <string.h>

/* The powers of ten that a double holds exactly. */
static const double POWERS[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

gsize number_format_scaled(char *out, gboolean negative, guint64 magnitude, guint decimals)
{
    while (decimals && magnitude % 10 == 0) {
        magnitude /= 10;
        decimals--;
    }
    char digits[NUMBER_TEXT_SIZE];
    guint count = 0;
    do {
        digits[count++] = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude || count <= decimals);

    char *at = out;
    if (negative)
        *at++ = '-';
    while (count) {
        if (count == decimals)
            *at++ = '.';
        *at++ = digits[--count];
    }
    *at = '\0';
    return at - out;
}

gsize number_format_integer(char *out, gint64 value)
{
    return number_format_scaled(out, value < 0, value < 0 ? -(guint64)value : (guint64)value, 0);
}

/* Writes text such as `1.25e+03` without its exponent. */
static gsize spell_out(char *out, gboolean negative, const char *scientific)
{
    guint64 digits = 0;
    gint64 exponent = 1;
    for (; *scientific != 'e'; scientific++) {
        if (g_ascii_isdigit(*scientific)) {
            digits = digits * 10 + (*scientific - '0');
            exponent--;
        }
    }
    exponent += g_ascii_strtoll(scientific + 1, NULL, 10);

    gsize length = number_format_scaled(out, negative, digits, (guint)MAX(-exponent, 0));
    for (; exponent > 0; exponent--)
        out[length++] = '0';
    out[length] = '\0';
    return length;
}

/* Tries more and more digits. Slow, but right for every value. */
static gsize format_by_search(char *out, double value, gboolean single)
{
    if (!isfinite(value))
        return g_strlcpy(out,
                         isnan(value) ? "NaN"
                         : value < 0  ? "-Infinity"
                                      : "Infinity",
                         NUMBER_TEXT_SIZE);
    double magnitude = fabs(value);
    char scientific[G_ASCII_DTOSTR_BUF_SIZE];
    for (int decimals = 0; decimals < 17; decimals++) {
        char format[8];
        g_snprintf(format, sizeof format, "%%.%de", decimals);
        double back =
            g_ascii_strtod(g_ascii_formatd(scientific, sizeof scientific, format, magnitude), NULL);
        if (single ? (float)back == (float)magnitude : back == magnitude)
            break;
    }
    return spell_out(out, signbit(value) != 0, scientific);
}

gsize number_format_float(char *out, float value)
{
    /* Below 2^24 every whole number is a float, so the fewest decimals are the fewest digits. The
     * division of two exact doubles rounds just as reading the decimal would. */
    float magnitude = fabsf(value);
    for (guint decimals = 0; magnitude < 0x1p24F && decimals < G_N_ELEMENTS(POWERS); decimals++) {
        double scaled = magnitude * POWERS[decimals];
        gint64 digits = (gint64)(scaled + 0.5); /* NOLINT(bugprone-incorrect-roundings): checked */
        if ((float)((double)digits / POWERS[decimals]) == magnitude)
            return number_format_scaled(out, signbit(value) != 0, digits, decimals);
        if (scaled > 1e12)
            break;
    }
    return format_by_search(out, value, TRUE);
}

#ifdef __SIZEOF_INT128__
typedef unsigned __int128 Wide;

/* Steele and White's method, for `mantissa` / 2^`shift`: it takes decimals until what is left of
 * the fraction is nearer than half the way to a neighbouring double. */
static gsize format_exactly(char *out, gboolean negative, guint64 mantissa, guint shift)
{
    /* In quarters of the last bit, since below a power of two the neighbour is half as far. */
    const guint bits = shift + 2;
    const Wide one = (Wide)1 << bits;
    Wide rest = (Wide)mantissa << 2;
    Wide above = 2;
    Wide below = mantissa == G_GUINT64_CONSTANT(1) << 52 ? 1 : 2;
    guint64 digits = 0;
    for (guint decimals = 0;; decimals++, rest *= 10, above *= 10, below *= 10) {
        digits = digits * 10 + (guint64)(rest >> bits);
        rest &= one - 1;
        gboolean down = rest < below;
        gboolean up = one - rest < above;
        if (down && up)
            up = 2 * rest > one || (2 * rest == one && digits % 2);
        if (down || up)
            return number_format_scaled(out, negative, digits + up, decimals);
    }
}
#endif

gsize number_format_double(char *out, double value)
{
#ifdef __SIZEOF_INT128__
    /* From 2^-68 to 2^53, where ten times the fraction fits in 128 bits. */
    int exponent = 0;
    double fraction = frexp(fabs(value), &exponent);
    if (isnormal(value) && exponent > -68 && exponent <= 53)
        return format_exactly(out, value < 0, (guint64)(fraction * 0x1p53), 53 - exponent);
#endif
    if (value == 0)
        return number_format_scaled(out, signbit(value) != 0, 0, 0);
    return format_by_search(out, value, FALSE);
}

gboolean number_parse_unsigned(const char *text, guint base, guint64 least, guint64 most,
                               guint64 *value)
{
    guint64 number = 0;
    do {
        guint digit = (guint)g_ascii_xdigit_value(*text);
        if (digit >= base || !g_uint64_checked_mul(&number, number, base) ||
            !g_uint64_checked_add(&number, number, digit))
            return FALSE;
    } while (*++text);
    if (number < least || number > most)
        return FALSE;
    *value = number;
    return TRUE;
}

gboolean number_parse_signed(const char *text, gint64 least, gint64 most, gint64 *value)
{
    gboolean negative = *text == '-';
    guint64 magnitude = 0;
    if (!number_parse_unsigned(text + (negative || *text == '+'), 10, 0,
                               (guint64)G_MAXINT64 + negative, &magnitude))
        return FALSE;
    gint64 number = (gint64)(negative ? -magnitude : magnitude);
    if (number < least || number > most)
        return FALSE;
    *value = number;
    return TRUE;
}
